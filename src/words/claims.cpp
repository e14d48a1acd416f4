#include "words/claims.h"

#include <algorithm>

#include "corpus/excerpts.h"
#include "corpus/scan.h"
#include "text/words.h"

namespace connote {
namespace {

template <typename Row, typename ClaimOf>
Rows<Claim> claims_from(const Corpus& corpus, const Shard& shard, const Columns& columns, ClaimOf claim_of) {
  const Rows<Row> read = read_corrected<Row>(corpus, shard, columns);
  Rows<Claim> claims{.storage = read.storage};
  for (const Row& row : read.rows) {
    if (const std::optional<Claim> claim = claim_of(row)) claims.rows.push_back(*claim);
  }
  return claims;
}

// Which of a text's words are one subject's, and by which claim.
class Marks {
 public:
  explicit Marks(const SourceText& text)
      : segmentation_(text.segmentation), offsets_(text.document.text), marks_(segmentation_.words.size()) {}

  WordRange words_of(CodePointSpan span) const {
    const std::vector<ByteSpan>& words = segmentation_.words;
    const ByteSpan bytes = offsets_.bytes(span);
    const auto first = std::ranges::upper_bound(words, bytes.begin, {}, &ByteSpan::end);
    const auto end = std::max(first, std::ranges::lower_bound(words, bytes.end, {}, &ByteSpan::begin));
    return {static_cast<std::uint32_t>(first - words.begin()),
            static_cast<std::uint32_t>(end - words.begin())};
  }

  // A word stays with the first claim to it.
  void claim(WordRange words, const OwnedSpan& owner) {
    std::ranges::replace(std::span(marks_).subspan(words.begin, words.size()), nullptr, &owner);
  }
  void clear(WordRange words) { std::fill_n(marks_.begin() + words.begin, words.size(), nullptr); }

  // Visits the runs of one person's words within each sentence, and clears them.
  template <typename Visit>
  void take(Visit visit) {
    const std::vector<Sentence>& sentences = segmentation_.sentences;
    for (auto first = marks_.begin();
         (first = std::find_if(first, marks_.end(), std::identity())) != marks_.end();) {
      const auto begin = static_cast<std::uint32_t>(first - marks_.begin());
      const auto sentence =
          std::ranges::upper_bound(sentences, begin, {}, [](const Sentence& one) { return one.words.end; });
      const std::optional<std::uint32_t> person = (*first)->person;
      const auto is_other = [&](const OwnedSpan* owner) { return !owner || owner->person != person; };
      const auto end = static_cast<std::uint32_t>(
          std::find_if(first, marks_.begin() + sentence->words.end, is_other) - marks_.begin());
      visit(Stretch{{begin, end}, static_cast<std::uint32_t>(sentence - sentences.begin())}, person);
      clear({begin, end});
    }
  }

 private:
  const Segmentation& segmentation_;
  OffsetIndex offsets_;
  std::vector<const OwnedSpan*> marks_;
};

}  // namespace

Rows<Claim> read_claims(const Corpus& corpus, const Shard& shard, Around around) {
  if (around == Around::sentences) {
    return claims_from<MentionRow>(
        corpus, shard, {"start", "end", "head_start", "form", "local_id"}, [](const MentionRow& row) {
          return Claim{
              row.doc_id, {row.start, row.end}, row.local_id, row.form != MentionForm::noun, row.head_start};
        });
  }
  if (around == Around::descriptors) {
    return claims_from<DescriptorRow>(
        corpus, shard, {"start", "end", "local_id"},
        [](const DescriptorRow& row) { return Claim{row.doc_id, {row.start, row.end}, row.local_id}; });
  }
  if (around == Around::speech) {
    return claims_from<QuoteRow>(
        corpus, shard, {"start", "end", "local_id", "kind"}, [](const QuoteRow& row) {
          return row.local_id && row.kind == QuoteKind::direct
                     ? std::optional(Claim{row.doc_id, {row.start, row.end}, *row.local_id})
                     : std::nullopt;
        });
  }
  const Role role = around == Around::agent_verbs ? Role::agent : Role::patient;
  return claims_from<EventRow>(corpus, shard, {"verb_start", "verb_end", "role", "local_id", "status"},
                               [&](const EventRow& row) {
                                 return row.role == role ? std::optional(Claim{row.doc_id,
                                                                               {row.verb_start, row.verb_end},
                                                                               row.local_id,
                                                                               false,
                                                                               row.verb_start,
                                                                               row.status})
                                                         : std::nullopt;
                               });
}

void split_sentences(std::span<const SentenceRow> sentences, SourceText& text) {
  const std::string_view whole = text.document.text;
  const OffsetIndex offsets(whole);
  std::vector<ByteSpan>& words = text.segmentation.words;
  for (const SentenceRow& row : sentences) {
    const ByteSpan span = offsets.bytes({row.start, row.end});
    const auto first = static_cast<std::uint32_t>(words.size());
    const bool follows_on = first > 0 && span.begin == words.back().end + 1 && whole[words.back().end] == ' ';
    split_words(whole, span, words);
    if (words.size() > first)
      text.segmentation.sentences.push_back({{first, static_cast<std::uint32_t>(words.size())}, !follows_on});
  }
}

void add_owned_words(std::vector<OwnedSpan> spans, std::span<const CodePointSpan> names, bool whole_sentences,
                     std::span<const SentenceRow> sentences, SourceText& text, Portioner& portioner) {
  std::vector<bool> is_touched(sentences.size());
  for (const OwnedSpan& owned : spans) {
    for (const SentenceRow& row : touched_by(owned.span, sentences))
      is_touched[&row - sentences.data()] = true;
  }
  std::vector<SentenceRow> touched;
  for (std::size_t at = 0; at < sentences.size(); ++at) {
    if (is_touched[at]) touched.push_back(sentences[at]);
  }
  split_sentences(touched, text);
  Marks marks(text);
  const std::vector<WordRange> name_words =
      column_of(names, [&](CodePointSpan name) { return marks.words_of(name); });
  const auto owner = [](const OwnedSpan& owned) { return std::tie(owned.subject, *owned.value); };
  std::ranges::stable_sort(spans, {}, owner);
  for (std::span<const OwnedSpan> rest = spans; !rest.empty();) {
    const std::span<const OwnedSpan> own = std::ranges::equal_range(rest, owner(rest[0]), {}, owner);
    for (const OwnedSpan& owned : own) {
      const std::span<const SentenceRow> around = touched_by(owned.span, touched);
      const bool widens = whole_sentences && !around.empty();
      marks.claim(
          marks.words_of(widens ? CodePointSpan{around.front().start, around.back().end} : owned.span),
          owned);
    }
    for (const OwnedSpan& owned : own) {
      if (owned.only_refers) marks.clear(marks.words_of(owned.span));
    }
    for (const WordRange name : name_words) marks.clear(name);
    marks.take([&](Stretch stretch, std::optional<std::uint32_t> person) {
      portioner.add(own[0].subject, *own[0].value, stretch, person);
    });
    rest = rest.subspan(own.size());
  }
}

}  // namespace connote
