#include "validation/codes.h"

#include "corpus/scan.h"
#include "read/lines.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr int kNeitherRole = 2;
// A person's code is their entity_id. Those of names that fit nobody follow below these.
constexpr int kWriter = -1;
constexpr int kUnknown = -2;

template <typename Enum>
std::optional<int> code_of(std::optional<Enum> value) {
  return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<int> code_of(const std::optional<Polarity>& polarity) {
  return polarity ? std::optional(static_cast<int>(polarity->likeliest())) : std::nullopt;
}

std::optional<int> parse_role(std::string_view word) {
  if (is_one_of(word, {"agent", "a"})) return static_cast<int>(Role::agent);
  if (is_one_of(word, {"patient", "p"})) return static_cast<int>(Role::patient);
  if (is_one_of(word, {"neither", "none", "n"})) return kNeitherRole;
  return std::nullopt;
}

std::optional<int> parse_sign(std::string_view word) {
  if (is_one_of(word, {"low", "negative", "-1", "−1"})) return static_cast<int>(Sign::negative);
  if (is_one_of(word, {"neither", "neutral", "0"})) return static_cast<int>(Sign::neutral);
  if (is_one_of(word, {"high", "positive", "1", "+1"})) return static_cast<int>(Sign::positive);
  return std::nullopt;
}

std::optional<int> parse_status(std::string_view word) {
  const std::span<const std::string_view> names = labels(Status{});
  const auto found = std::ranges::find_if(
      names, [&](std::string_view name) { return word == name || word == name.substr(0, 1); });
  return found == names.end() ? std::nullopt : std::optional<int>(found - names.begin());
}

}  // namespace

std::span<const CodedColumn> coded_columns() {
  static constexpr std::array<CodedColumn, 8> kColumns = {{
      {Asked::role, "role", "agent, patient or neither"},
      {Asked::gender, "gender", "female, male, neutral, group or unknown"},
      {Asked::sentiment, "sentiment", "negative, neither or positive", CodeScale::interval},
      {Asked::power, "power", "low, neither or high", CodeScale::interval},
      {Asked::agency, "agency", "low, neither or high", CodeScale::interval},
      {Asked::status, "status", "happened, alleged, possible or negated"},
      {Asked::speaker, "speaker", "the name of whoever says it, or writer, self or unknown"},
      {Asked::identity, "identity", "the person's name, or unknown"},
  }};
  return kColumns;
}

Codebook::Codebook(const Corpus& corpus, std::span<const ValidationItem> items)
    : corpus_(corpus), search_(corpus) {
  Selection selection = {.documents = std::vector(corpus.documents().size(), false)};
  for (const ValidationItem& item : items) {
    selection.documents[index_of(item.document)] = true;
    sentiments_[{item.document, item.head_start}];
  }
  scan<MentionRow>(corpus, selection, {"head_start", "sentiment_negative", "sentiment_positive"},
                   [&](DocumentId document, std::span<const MentionRow> rows) {
                     for (const MentionRow& row : rows) {
                       if (const auto wanted = sentiments_.find({document, row.head_start});
                           wanted != sentiments_.end())
                         wanted->second = row.sentiment().likeliest();
                     }
                   });
}

std::optional<int> Codebook::answer(Asked asked, const ValidationItem& item) const {
  switch (asked) {
    case Asked::role:
      return static_cast<int>(item.role);
    case Asked::gender:
      return static_cast<int>(item.gender);
    case Asked::sentiment:
      return code_of(sentiments_.at({item.document, item.head_start}));
    case Asked::power:
      return code_of(item.power);
    case Asked::agency:
      return code_of(item.agency);
    case Asked::status:
      return code_of(item.saying.status);
    case Asked::speaker:
      return item.saying.voice == Voice::writer ? kWriter : code_of(item.saying.speaker).value_or(kUnknown);
    case Asked::identity:
      return static_cast<int>(item.person);
  }
  return std::nullopt;
}

std::optional<int> Codebook::parse(Asked asked, const ValidationItem& item, std::string_view cell) {
  const std::string word = fold(cell);
  if (asked == Asked::role) return parse_role(word);
  if (asked == Asked::gender) return code_of(parse_gender(cell));
  if (asked == Asked::status) return parse_status(word);
  if (asked != Asked::speaker && asked != Asked::identity) return parse_sign(word);
  if (word == "unknown") return kUnknown;
  if (asked == Asked::identity) return person_code(word, item, item.person);
  if (is_one_of(word, {"writer", "narrator"})) return kWriter;
  return word == "self" ? static_cast<int>(item.person) : person_code(word, item, item.saying.speaker);
}

// A name stands for the one in the document whom it fits. One that fits several confirms connote's choice
// among them.
int Codebook::person_code(const std::string& name, const ValidationItem& item,
                          std::optional<IdentityId> expected) {
  const std::vector<IdentityId> matches = search_.matching(name);
  const auto fits = [&](IdentityId id) {
    const Identity& one = corpus_.identity(id);
    const std::string phrase = fold(one.name);
    return one.named ? std::ranges::binary_search(matches, id)
                     : phrase == name || phrase.ends_with(' ' + name);
  };
  if (expected && fits(*expected)) return static_cast<int>(*expected);
  const std::span<const IdentityId> cast = corpus_.identities_in(corpus_.document(item.document));
  if (const auto found = std::ranges::find_if(cast, fits); found != cast.end())
    return static_cast<int>(*found);
  return strangers_.try_emplace(name, kUnknown - 1 - static_cast<int>(strangers_.size())).first->second;
}

}  // namespace connote
