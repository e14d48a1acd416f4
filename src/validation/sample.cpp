#include <fmt/format.h>

#include <map>

#include "corpus/excerpts.h"
#include "corpus/scan.h"

#include "connote/error.h"
#include "stats/random.h"
#include "text/digest.h"
#include "text/wording.h"
#include "validation/codes.h"
#include "validation/items.h"

namespace connote {
namespace {

// In code points. A name or a speaker is often some sentences back.
constexpr std::uint32_t kContextBefore = 500;
constexpr std::uint32_t kContextAfter = 100;

// The sentence with its verb as **verb** and its person as [[person]].
std::string marked(const ValidationItem& item, const Excerpt& excerpt) {
  const OffsetIndex offsets(excerpt.text);
  const auto bytes = [&](CodePointSpan span) {
    return offsets.bytes({span.begin - excerpt.span.begin, span.end - excerpt.span.begin});
  };
  const ByteSpan verb = bytes(item.verb);
  const ByteSpan mention = bytes(item.mention);
  const std::multimap<std::uint32_t, std::string_view, std::greater<>> marks = {
      {mention.begin, "[["}, {verb.begin, "**"}, {verb.end, "**"}, {mention.end, "]]"}};
  std::string text = excerpt.text;
  for (const auto& [at, mark] : marks) text.insert(at, mark);
  return text;
}

std::vector<std::string> marked_excerpts(const Corpus& corpus, std::span<const ValidationItem> items,
                                         std::uint32_t before, std::uint32_t after) {
  const std::vector<Excerpt> excerpts = read_excerpts(
      corpus, column_of(items, [&](const ValidationItem& item) {
        const std::uint32_t begin = std::min(item.verb.begin, item.mention.begin);
        const std::uint32_t end = std::max(item.verb.end, item.mention.end);
        return TextPlace{
            item.document,
            {begin - std::min(begin, before), std::min(end + after, corpus.document(item.document).length)}};
      }));
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (std::size_t at = 0; at < items.size(); ++at) texts.push_back(marked(items[at], excerpts[at]));
  return texts;
}

// Those that the study's own scores take.
bool is_scored(const Corpus& corpus, const EventRow& row) {
  return corpus.settings().method == Method::paper ? row.direct : !corpus.is_first_format() || !row.negated;
}

// As evenly as the strata allow: what a small one cannot give, the others make up.
std::array<std::size_t, kStrata> quotas(const std::array<std::vector<ValidationItem>, kStrata>& strata,
                                        std::size_t size) {
  std::array<std::size_t, kStrata> quota{};
  for (bool grew = true; grew;) {
    grew = false;
    for (std::size_t at = 0; at < kStrata && size > 0; ++at) {
      if (quota[at] == strata[at].size()) continue;
      ++quota[at];
      --size;
      grew = true;
    }
  }
  return quota;
}

}  // namespace

std::string item_name(std::uint64_t key) { return fmt::format("k{:016x}", key); }

std::vector<std::string> for_each_item(const Corpus& corpus, const Filters& filters,
                                       const std::function<void(const ValidationItem&)>& visit) {
  const Selection selection = select(corpus, filters);
  const Columns columns = {"verb_end",        "start",          "end",
                           "head_start",      "role",           "negated",
                           "direct",          "power_negative", "power_positive",
                           "agency_negative", "agency_positive"};
  scan_with_speech<EventRow>(
      corpus, selection, columns, [&](DocumentId document, auto rows, const Voices& speech) {
        for (const EventRow& row : rows) {
          const IdentityId id = corpus.identity_of(document, row.local_id);
          const Identity& person = corpus.identity(id);
          if (!person.named || person.type != EntityType::person || !is_scored(corpus, row)) continue;
          if (!selection.has(id) || !selection.has_place(corpus.document(document), row.verb_start)) continue;
          const Saying saying = speech.of(document, row);
          if (!selection.has(saying)) continue;
          const std::uint64_t key =
              Digest()
                  .add(row.doc_id)
                  .add(fmt::format("{} {} {}", row.verb_start, row.start, label(row.role)))
                  .value();
          visit({key,
                 document,
                 {row.verb_start, row.verb_end},
                 {row.start, row.end},
                 row.role,
                 person.gender,
                 id,
                 row.head_start,
                 saying,
                 row.power(),
                 row.agency()});
        }
      });
  return selection.notes;
}

Table sample_sheet(const Corpus& corpus, const ValidateOptions& options) {
  std::array<std::vector<ValidationItem>, kStrata> strata;
  std::vector<std::string> notes = for_each_item(
      corpus, options.filters, [&](const ValidationItem& item) { strata[item.stratum()].push_back(item); });
  Random random(options.seed);
  std::vector<ValidationItem> items;
  const std::array<std::size_t, kStrata> quota = quotas(strata, options.size);
  for (std::size_t at = 0; at < kStrata; ++at) {
    for (const std::size_t drawn : random.sample(strata[at].size(), quota[at]))
      items.push_back(strata[at][drawn]);
  }
  if (items.empty()) throw InputError("There is no event of a named person to sample.");
  if (items.size() < options.size)
    notes.push_back(fmt::format("There are only {} events, so the sheet has them all.", items.size()));
  random.shuffle(items);
  const std::vector<std::optional<std::string_view>> blank(items.size());
  TableBuilder table;
  table.add("item", items, [](const ValidationItem& item) { return item_name(item.key); })
      .add("sentence", marked_excerpts(corpus, items, 0, 0));
  std::vector<std::string> instructions;
  for (const CodedColumn& column : coded_columns()) {
    if (!column.is_in(corpus)) continue;
    table.add(column.name, blank);
    instructions.push_back(fmt::format("`{}` ({})", column.name, column.choices));
  }
  notes.push_back(
      fmt::format("For the [[person]] and the **verb** of each sentence, fill in any of {}. Then give each "
                  "coder's copy to ⟨codes⟩.",
                  listed(instructions)));
  return table
      .add("doc_id", items, [&](const ValidationItem& item) { return corpus.document(item.document).doc_id; })
      .add("passage", marked_excerpts(corpus, items, kContextBefore, kContextAfter))
      .finish(std::move(notes));
}

}  // namespace connote
