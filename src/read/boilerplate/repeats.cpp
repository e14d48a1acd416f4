#include "read/boilerplate/repeats.h"

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <unordered_set>

#include "read/boilerplate/outline.h"
#include "read/boilerplate/wording.h"
#include "read/metadata.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr std::size_t kLeastUses = 4;
constexpr int kKeyBits = 52;

// A sketch is one of these for the outlet, and then one for each sentence.
struct Mark {
  std::uint64_t key : kKeyBits = 0;
  std::uint64_t words : 8 = 0;
  std::uint64_t starts_paragraph : 1 = 0;
  std::uint64_t is_speech : 1 = 0;
  std::uint64_t is_finished : 1 = 0;
  std::uint64_t is_on_topic : 1 = 0;
};

Mark mark_of(std::uint64_t packed) { return std::bit_cast<Mark>(packed); }

bool is_letter_byte(char byte) { return static_cast<unsigned>((byte | ' ') - 'a') < 26; }

// FNV-1a
constexpr std::uint64_t kEmptyHash = 0xcbf29ce484222325;
std::uint64_t with_letter(std::uint64_t hash, char letter) {
  return (hash ^ static_cast<unsigned char>(letter | ' ')) * 0x100000001b3;
}

// Calls visit(hash, is_capitalised) for each long or capitalised word.
template <typename Visit>
void for_each_telling_word(std::string_view text, Visit visit) {
  constexpr std::size_t kLongWord = 6;
  constexpr std::size_t kShortestName = 3;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t begin = at;
    std::uint64_t hash = kEmptyHash;
    for (; at < text.size() && is_letter_byte(text[at]); ++at) hash = with_letter(hash, text[at]);
    const bool is_name =
        begin > 0 && at - begin >= kShortestName && text[begin] < 'a' && text[begin + 1] >= 'a';
    if (is_name || at - begin >= kLongWord)
      visit(hash, is_name || (text[begin] < 'a' && text[begin + 1] >= 'a'));
  }
}

// Tells whether a sentence is about what the rest of its article is.
class Topic {
 public:
  explicit Topic(const Outline& outline) {
    for (const Outline::Sentence& sentence : outline.sentences) add(sentence);
    std::ranges::sort(uses_);
    uses_.erase(std::ranges::unique(uses_).begin(), uses_.end());
  }

  bool has(const Outline::Sentence& sentence) const {
    constexpr std::size_t kUsesOfSubject = 3;
    std::size_t words = 0;
    std::size_t shared = 0;
    bool names_subject = false;
    for_each_telling_word(sentence.text, [&](std::uint64_t hash, bool is_capitalised) {
      const auto first = std::ranges::lower_bound(uses_, hash & ~kPlaceMask);
      const auto is_used = [&](std::size_t times) {
        return uses_.end() - first >= static_cast<std::ptrdiff_t>(times) &&
               (first[times - 1] ^ hash) <= kPlaceMask;
      };
      ++words;
      shared += is_used(2);
      names_subject |= is_capitalised && is_used(1 + kUsesOfSubject);
    });
    return names_subject || 2 * shared > words;
  }

 private:
  static constexpr std::uint64_t kPlaceMask = 0xffff;

  void add(const Outline::Sentence& sentence) {
    for_each_telling_word(sentence.text, [&](std::uint64_t hash, bool) {
      uses_.push_back((hash & ~kPlaceMask) | (sentence.paragraph & kPlaceMask));
    });
  }

  std::vector<std::uint64_t> uses_;  // Each word's hash, with a paragraph that has it in the low bits.
};

// How the articles of an outlet use one sentence.
struct Uses {
  std::size_t articles = 0;
  std::uint64_t outlet = 0;
  // The rest count only articles that are not mostly one template or copy.
  std::size_t unrelated = 0;
  std::size_t at_edge = 0;
  std::size_t apart = 0;  // In a paragraph that is all repeated.
  std::size_t off_topic = 0;
  std::size_t finished = 0;
  std::size_t spoken = 0;

  bool is_boilerplate(std::size_t of_outlet) const {
    const auto mostly = [&](std::size_t count) { return 2 * count > unrelated; };
    if (unrelated < kLeastUses || mostly(spoken)) return false;
    if (5 * at_edge >= 4 * unrelated)
      return mostly(off_topic) || !mostly(finished) || (mostly(apart) && 50 * unrelated >= of_outlet);
    return mostly(apart) && (mostly(off_topic) ? !mostly(finished) || 20 * unrelated >= of_outlet
                                               : 3 * unrelated >= of_outlet && unrelated >= 3 * kLeastUses &&
                                                     !mostly(finished));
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
    uses.finished += marks[at].is_finished;
    uses.spoken += marks[at].is_speech;
  }
}

}  // namespace

std::uint64_t sentence_key(std::string_view outlet, std::string_view sentence) {
  std::uint64_t hash = kEmptyHash;
  for (const char byte : outlet) hash = with_letter(hash, byte);
  for (const char byte : sentence) {
    if (is_letter_byte(byte)) hash = with_letter(hash, byte);
  }
  return hash >> (64 - kKeyBits);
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
                                          is_speech, is_finished(sentence.text), topic.has(sentence)}));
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
    if (uses.is_boilerplate(by_outlet[uses.outlet])) keys.push_back(key);
  }
  std::ranges::sort(keys);
  return keys;
}

}  // namespace connote
