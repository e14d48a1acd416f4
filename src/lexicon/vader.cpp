#include "lexicon/vader.h"

#include <cmath>

#include "read/lines.h"
#include "text/folded_words.h"
#include "text/word_set.h"

// The constants and words of degree are those of vaderSentiment 3.3.2.
namespace connote {
namespace {

constexpr double kDegree = 0.293;
constexpr double kCapitals = 0.733;
constexpr double kNegated = -0.74;

class SentenceRules {
 public:
  SentenceRules(std::string_view text, std::span<const ByteSpan> words) : text_(text), words_(words) {
    folded_.assign(text, words);
    for (std::uint32_t at = 0; at < folded_.size(); ++at) {
      if (folded_[at] == "but" && !but_) but_ = at;
      has_small_letters_ |= letter_case(words[at].in(text)) == LetterCase::lower;
    }
  }

  // "Kind" in "kind of", and "no" before another entry, only modify.
  bool only_modifies(std::uint32_t at, bool precedes_entry) const {
    return degree_of(at) != 0 ||
           (at + 1 < folded_.size() && degree_of(at + 1) != 0 && folded_[at + 1] == "of") ||
           (folded_[at] == "no" && precedes_entry);
  }

  double weight_of(std::uint32_t word, double rating, bool is_negated) const {
    constexpr std::array kByDistance = {1.0, 0.95, 0.9};
    constexpr double kNeverSo = 1.25;
    double size = std::abs(rating) + (is_shouted(word) ? kCapitals : 0);
    std::size_t distance = 0;
    for (std::uint32_t at = word; at-- > 0 && distance < kByDistance.size();) {
      if (!has_letter_or_digit(folded_[at]) || folded_.ends_contraction(at)) continue;
      if (const double degree = degree_of(at); degree != 0)
        size += (degree + (is_shouted(at) ? kCapitals : 0)) * kByDistance[distance];
      if (folded_[at] == "never" && is_one_of(folded_[word - 1], {"so", "this"})) size *= kNeverSo;
      ++distance;
    }
    const double contrast = !but_ ? 1 : word < *but_ ? 0.5 : 1.5;
    return (rating < 0 ? -size : size) * (is_negated ? kNegated : 1) * contrast;
  }

  double punctuation() const {
    constexpr double kExclamation = 0.292;
    constexpr double kQuestion = 0.18;
    constexpr double kManyQuestions = 0.96;
    const std::string_view sentence = ByteSpan{words_.front().begin, words_.back().end}.in(text_);
    const auto questions = std::ranges::count(sentence, '?');
    return kExclamation * std::min<double>(std::ranges::count(sentence, '!'), 4) +
           (questions > 3   ? kManyQuestions
            : questions > 1 ? kQuestion * questions
                            : 0);
  }

 private:
  bool is_shouted(std::uint32_t at) const {
    return has_small_letters_ && letter_case(words_[at].in(text_)) == LetterCase::upper;
  }

  double degree_of(std::uint32_t at) const {
    static const WordSet more(
        "absolutely amazingly awfully completely considerable considerably decidedly deeply effing enormous "
        "enormously entirely "
        "especially exceptional exceptionally extreme extremely fabulously flipping flippin frackin fracking "
        "fricking frickin "
        "frigging friggin fully fuckin fucking fuggin fugging greatly hella highly hugely incredible "
        "incredibly intensely major "
        "majorly more most particularly purely quite really remarkably so substantially thoroughly total "
        "totally tremendous "
        "tremendously uber unbelievably unusually utter utterly very");
    static const WordSet less(
        "almost kinda kindof less little marginal marginally occasional occasionally partly scarce slight "
        "slightly somewhat sorta sortof");
    const std::string_view word = folded_[at];
    const bool ends_phrase = at > 0 && ((word == "of" && is_one_of(folded_[at - 1], {"kind", "sort"})) ||
                                        (word == "enough" && folded_[at - 1] == "just"));
    return more.contains(word) ? kDegree : less.contains(word) || ends_phrase ? -kDegree : 0;
  }

  std::string_view text_;
  std::span<const ByteSpan> words_;
  FoldedWords folded_;
  std::optional<std::uint32_t> but_;
  bool has_small_letters_ = false;
};

}  // namespace

void apply_vader_rules(std::string_view text, std::span<const ByteSpan> words, WordRange sentence,
                       std::span<const Category> categories, std::size_t first, std::vector<Match>& matches) {
  const auto is_vaders = [&](const Match& match) {
    return categories[match.category].convention == Convention::vader;
  };
  if (std::ranges::none_of(std::span(matches).subspan(first), is_vaders)) return;
  const SentenceRules rules(text, words.subspan(sentence.begin, sentence.size()));
  for (auto match = matches.begin() + first; match != matches.end();) {
    const auto next = std::find_if(match + 1, matches.end(), is_vaders);
    const bool precedes_entry = next != matches.end() && next->words.begin == match->words.end;
    match = is_vaders(*match) && rules.only_modifies(match->words.begin - sentence.begin, precedes_entry)
                ? matches.erase(match)
                : match + 1;
  }
  std::vector<Match*> counted;
  double sum = 0;
  for (Match& match : std::span(matches).subspan(first)) {
    if (!is_vaders(match) || !match.counts) continue;
    match.weight = rules.weight_of(match.words.begin - sentence.begin,
                                   match.negated ? -match.weight : match.weight, match.negated);
    sum += match.weight;
    counted.push_back(&match);
  }
  if (sum == 0) return;
  // It goes to the word that does most to give the sentence its sign, so that the matches still add up.
  std::ranges::max(counted, {}, [&](const Match* match) { return match->weight * sum; })->weight +=
      std::copysign(rules.punctuation(), sum);
}

double vader_compound(double sum) {
  constexpr double kAlpha = 15;
  return sum / std::sqrt(sum * sum + kAlpha);
}

}  // namespace connote
