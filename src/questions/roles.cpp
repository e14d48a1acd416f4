#include "questions/roles.h"

#include <bit>

#include "corpus/scan.h"
#include "read/lines.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr std::size_t kMostUsesRead = 20;
constexpr std::ptrdiff_t kMostWordsAround = 3;
// Such as the party in "Ann Lee (D)".
constexpr std::size_t kLongestLetters = 2;

struct Use {
  IdentityId person{};
  DocumentId document{};
  CodePointSpan span;
};

template <typename Counts, typename Size>
auto commonest(Counts& counts, Size size) {
  return std::ranges::max_element(counts, {}, [&](const auto& entry) { return size(entry.second); });
}

// Reading a title takes its whole shard, so a large study gives them from every so many shards, the same ones
// for everyone who has enough there.
std::vector<Use> in_few_shards(const Corpus& corpus, const std::vector<Use>& uses) {
  for (std::size_t step = std::bit_floor(corpus.shards().size() / kMostUsesRead); step > 1; step /= 2) {
    std::vector<Use> taken = uses;
    std::erase_if(taken, [&](const Use& use) { return corpus.document(use.document).shard % step != 0; });
    if (taken.size() >= kMostUsesRead) return taken;
  }
  return uses;
}

// Some uses of each person's commonest apposition.
std::map<DocumentId, std::vector<Use>> find_uses(const Corpus& corpus, const Selection& selection,
                                                 const std::map<IdentityId, std::string>& people) {
  std::map<IdentityId, std::map<std::string, std::vector<Use>>> by_word;
  Selection own = {.documents = selection.documents,
                   .rows_of = std::vector<bool>(corpus.identities().size())};
  for (const auto& [person, role] : people) own.rows_of[index_of(person)] = true;
  scan<DescriptorRow>(
      corpus, own, {"start", "end", "lemma", "relation", "local_id"},
      [&](DocumentId document, std::span<const DescriptorRow> rows) {
        for (const DescriptorRow& row : rows) {
          const IdentityId person = corpus.identity_of(document, row.local_id);
          if (row.relation == DescriptorRelation::apposition && row.lemma.size() > kLongestLetters &&
              people.contains(person))
            by_word[person][std::string(row.lemma)].push_back({person, document, {row.start, row.end}});
        }
      });
  std::map<DocumentId, std::vector<Use>> uses;
  for (auto& [person, words] : by_word) {
    const std::vector<Use> usual = in_few_shards(corpus, commonest(words, std::ranges::size)->second);
    const std::size_t step = usual.size() / kMostUsesRead + 1;
    for (std::size_t at = 0; at < usual.size(); at += step) uses[usual[at].document].push_back(usual[at]);
  }
  return uses;
}

bool is_noun(const TokenRow& token) {
  return token.word_class == WordClass::noun || token.word_class == WordClass::proper_noun;
}

// With the nouns and adjectives before it, and a short "of" phrase after it.
CodePointSpan whole_title(CodePointSpan word, std::span<const TokenRow> tokens) {
  const auto head = std::ranges::lower_bound(tokens, word.begin, {}, &TokenRow::start);
  if (head == tokens.end()) return word;
  auto first = head;
  while (first != tokens.begin() && head - first < kMostWordsAround && first[-1].end + 1 >= first->start &&
         (is_noun(first[-1]) || first[-1].word_class == WordClass::adjective))
    --first;
  auto last = head;
  if (last + 1 != tokens.end() && fold(last[1].lemma) == "general") ++last;
  if (tokens.end() - head > 2 && head[1].lemma == "of" && is_noun(head[2])) {
    last += 2;
    // In a title before a name, what follows is the name.
    const bool precedes_name = head->word_class == WordClass::proper_noun;
    while (!precedes_name && last + 1 != tokens.end() && last - head <= kMostWordsAround && is_noun(last[1]))
      ++last;
  }
  return {first->start, last->end};
}

}  // namespace

std::map<IdentityId, std::string> roles_of(const Corpus& corpus, const Selection& selection,
                                           std::span<const IdentityId> people) {
  std::map<IdentityId, std::string> roles;
  for (const IdentityId person : people) roles[person];
  std::map<DocumentId, std::vector<Use>> uses = find_uses(corpus, selection, roles);
  Selection used = {.documents = std::vector(corpus.documents().size(), false)};
  for (const auto& [document, own] : uses) used.documents[index_of(document)] = true;
  scan<TokenRow>(corpus, used, {}, [&](DocumentId document, std::span<const TokenRow> tokens) {
    for (Use& use : uses[document]) use.span = whole_title(use.span, tokens);
  });
  std::map<IdentityId, std::map<std::string, std::size_t>> titles;
  scan<DocumentRow>(corpus, used, {"text"}, [&](DocumentId document, std::span<const DocumentRow> rows) {
    const OffsetIndex offsets(rows[0].text);
    for (const Use& use : uses[document])
      ++titles[use.person][squeeze(offsets.bytes(use.span).in(rows[0].text))];
  });
  for (auto& [person, own] : titles) roles[person] = commonest(own, std::identity())->first;
  return roles;
}

}  // namespace connote
