#include "read/boilerplate/repeats.h"

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <unordered_set>

#include "read/boilerplate/outline.h"
#include "read/boilerplate/topic.h"
#include "read/metadata.h"
#include "read/pattern.h"

namespace connote {
namespace {

constexpr std::size_t kLeastUses = 3;

// A sketch is one of these for the outlet, and then one for each sentence.
struct Mark {
  std::uint64_t key : Repeat::kKeyBits = 0;
  std::uint64_t words : 8 = 0;
  std::uint64_t starts_paragraph : 1 = 0;
  std::uint64_t is_speech : 1 = 0;
  std::uint64_t is_on_topic : 1 = 0;
};

Mark mark_of(std::uint64_t packed) { return std::bit_cast<Mark>(packed); }

bool reports_speech(std::string_view sentence) {
  static const Pattern kSpeech(
      R"(\b(?:said|says|told|tweeted|wrote|asked|added|denie[sd]|declined|pleaded|respond|(?:for|to) comment)\b)");
  return RE2::PartialMatch(sentence, kSpeech);
}

// How the articles of an outlet use one sentence.
struct Uses {
  std::size_t articles = 0;
  std::uint64_t outlet = 0;
  // The rest count only articles that are not mostly one template or copy.
  std::size_t unrelated = 0;
  std::size_t at_edge = 0;
  std::size_t apart = 0;  // In a paragraph that is all repeated.
  std::size_t off_topic = 0;
  std::size_t spoken = 0;

  Repeat levels(std::uint64_t key, std::size_t of_outlet) const {
    constexpr std::size_t kHighest = 7;
    const auto doublings = [&](std::size_t count) {
      return std::min<std::size_t>(std::bit_width(count), kHighest);
    };
    const auto quarter = [&](std::size_t count) { return std::min<std::size_t>(4 * count / unrelated, 3); };
    return {.uses = doublings(unrelated / 2),
            .share = doublings(200 * unrelated / of_outlet),
            .at_edge = quarter(at_edge),
            .apart = quarter(apart),
            .off_topic = quarter(off_topic),
            .key = key};
  }
};

using Tally = std::unordered_map<std::uint64_t, Uses>;

Tally often_used(std::span<const ArticleSketch> articles) {
  std::vector<std::uint64_t> keys;
  for (const ArticleSketch& article : articles) {
    const auto start = std::ssize(keys);
    for (std::size_t at = 1; at < article.size(); ++at) keys.push_back(mark_of(article[at]).key);
    std::sort(keys.begin() + start, keys.end());
    keys.erase(std::unique(keys.begin() + start, keys.end()), keys.end());
  }
  std::ranges::sort(keys);
  Tally tally;
  for (std::size_t begin = 0, end = 0; begin < keys.size(); begin = end) {
    while (end < keys.size() && keys[end] == keys[begin]) ++end;
    if (end - begin >= kLeastUses) tally[keys[begin]].articles = end - begin;
  }
  return tally;
}

void count_uses(const ArticleSketch& article, Tally& tally) {
  constexpr double kLeastOwnShare = 0.3;
  std::vector<Mark> marks(article.size() - 1);
  std::ranges::transform(article.begin() + 1, article.end(), marks.begin(), mark_of);
  std::vector<std::size_t> counts;
  counts.reserve(marks.size());
  for (const Mark mark : marks) counts.push_back(tally.contains(mark.key) ? tally[mark.key].articles : 0);
  const std::size_t first_own = std::ranges::find(counts, 0U) - counts.begin();
  const std::size_t end_of_own = counts.rend() - std::find(counts.rbegin(), counts.rend(), 0U);
  std::unordered_set<std::uint64_t> seen;
  for (std::size_t at = 0; at < marks.size(); ++at) {
    if (counts[at] == 0 || !seen.insert(marks[at].key).second) continue;
    double all = 0;
    double own = 0;
    for (std::size_t other = 0; other < marks.size(); ++other) {
      all += marks[other].words;
      own += 2 * counts[other] < counts[at] ? marks[other].words : 0;
    }
    if (own < kLeastOwnShare * all) continue;
    std::size_t begin = at;
    std::size_t end = at + 1;
    while (begin > 0 && !marks[begin].starts_paragraph) --begin;
    while (end < marks.size() && !marks[end].starts_paragraph) ++end;
    Uses& uses = tally[marks[at].key];
    uses.outlet = article.front();
    ++uses.unrelated;
    uses.at_edge += at < first_own || at >= end_of_own;
    uses.apart += std::count(counts.begin() + begin, counts.begin() + end, 0U) == 0;
    uses.off_topic += !marks[at].is_on_topic;
    uses.spoken += marks[at].is_speech;
  }
}

}  // namespace

std::uint64_t sentence_key(std::string_view outlet, std::string_view sentence) {
  std::uint64_t hash = folded_hash(outlet);
  for (const char byte : sentence) {
    if (is_capital(byte) || is_small_letter(byte)) hash = with_byte(hash, byte);
  }
  return hash >> (64 - Repeat::kKeyBits);
}

ArticleSketch sketch_of(const Document& document) {
  // Reviews and answers to a survey share sentences too, but are short and have no outlet.
  constexpr std::size_t kShortestArticle = 500;
  constexpr std::size_t kMostWords = 255;
  const std::string_view outlet = metadata_value(document, "outlet");
  if (!may_be_article(document) || (outlet.empty() && document.text.size() < kShortestArticle)) return {};
  const Outline outline(document);
  const Topic topic(outline);
  ArticleSketch sketch = {sentence_key(outlet, "")};
  for (std::size_t at = 0; at < outline.sentences.size(); ++at) {
    const Outline::Sentence& sentence = outline.sentences[at];
    const Outline::Paragraph& paragraph = outline.paragraphs[sentence.paragraph];
    const std::uint64_t key = sentence_key(outlet, sentence.text);
    const bool is_introduced = sentence.paragraph > 0 &&
                               outline.paragraphs[sentence.paragraph - 1].text.ends_with(':') &&
                               reports_speech(outline.paragraphs[sentence.paragraph - 1].text);
    // One without Latin letters has the outlet's own key, and is kept as speech is.
    const bool is_speech =
        sentence.is_quoted || is_introduced || key == sketch.front() || reports_speech(sentence.text);
    sketch.push_back(
        std::bit_cast<std::uint64_t>(Mark{key, std::min(sentence.words, kMostWords), at == paragraph.begin,
                                          is_speech, topic.overlap(at).is_on_topic()}));
  }
  return sketch;
}

std::vector<std::uint64_t> find_repeats(std::span<const ArticleSketch> articles) {
  Tally tally = often_used(articles);
  std::unordered_map<std::uint64_t, std::size_t> by_outlet;
  for (const ArticleSketch& article : articles) {
    if (article.empty()) continue;
    ++by_outlet[article.front()];
    count_uses(article, tally);
  }
  std::vector<std::uint64_t> keys;
  for (const auto& [key, uses] : tally) {
    if (uses.unrelated >= kLeastUses && 2 * uses.spoken <= uses.unrelated)
      keys.push_back(std::bit_cast<std::uint64_t>(uses.levels(key, by_outlet[uses.outlet])));
  }
  std::ranges::sort(keys);
  return keys;
}

Repeat repeat_of(std::uint64_t key, std::span<const std::uint64_t> repeats) {
  const auto found = std::ranges::lower_bound(repeats, std::bit_cast<std::uint64_t>(Repeat{.key = key}));
  const Repeat repeat = found == repeats.end() ? Repeat() : std::bit_cast<Repeat>(*found);
  return repeat.key == key ? repeat : Repeat();
}

}  // namespace connote
