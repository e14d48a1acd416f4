#include "read/language.h"

#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

#include <span>
#include <string>
#include <unordered_set>

#include "read/pattern.h"
#include "read/words.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr std::size_t kLeastLetters = 60;
constexpr std::size_t kLeastWords = 20;
constexpr std::size_t kWordsWithoutMarks = 100;
constexpr std::size_t kSampleBytes = std::size_t{16} << 10;

std::unordered_set<std::string_view> word_set(std::string_view list) {
  const std::vector<std::string_view> words = letter_runs(list);
  return {words.begin(), words.end()};
}

// These make up a third of English prose. Those that other languages share ("a", "in", "no") are left out.
bool is_english(std::string_view word) {
  static const auto kWords = word_set(
      "the and of to that with from this it he she they you his her their its him them your our was were is "
      "are "
      "has have had be been not but or which who what when there would could should will said says for at by "
      "about after into out up if than then we my");
  return kWords.contains(word);
}

// The commonest words of the larger languages in Latin script, but for those that are English words too.
bool is_foreign(std::string_view word) {
  static const auto kWords = word_set(
      "de la el los las que y en un una por con para del se su al es lo como le les des et du une est qui "
      "dans "
      "pour pas sur au il elle ce der die das und ist nicht den von zu mit sich auf ein eine dem im sie er "
      "di "
      "che della per non sono gli os da em um uma com na ao mais foi het een van niet op zijn dat te och att "
      "det "
      "som av og til af ikke ett nie sie jest ze od po je sa za ve bir bu ile yang dan itu dengan untuk ini "
      "ja "
      "ei oli az egy hogy nem si cu din ng ang mga ya wa kwa");
  return kWords.contains(word);
}

// The "de la" of "Marta de la Vega".
bool lies_in_name(std::span<const std::string_view> words, std::size_t at) {
  static const auto kParticles =
      word_set("de del della di da das do dos du la las le los el al van von der den y");
  constexpr std::size_t kMostParticles = 3;
  std::size_t begin = at;
  std::size_t end = at;
  while (end < words.size() && end - begin < kMostParticles && kParticles.contains(words[end])) ++end;
  while (begin > 0 && end - begin < kMostParticles && kParticles.contains(words[begin - 1])) --begin;
  return end > at && begin > 0 && end < words.size() &&
         letter_case(words[begin - 1]) == LetterCase::capitalised &&
         letter_case(words[end]) == LetterCase::capitalised;
}

struct Signs {
  std::size_t letters = 0;
  std::size_t other_script = 0;
  std::size_t words = 0;
  std::size_t lower_case = 0;
  std::size_t english = 0;
  std::size_t foreign = 0;

  bool show_another_language() const {
    if (letters < kLeastLetters) return false;
    if (2 * other_script > letters) return true;
    if (words < kLeastWords) return false;
    const auto share = [&](std::size_t count) { return static_cast<double>(count) / words; };
    if (share(foreign) > 0.12 && foreign > 2 * english && share(lower_case) > 0.4) return true;
    return words >= kWordsWithoutMarks && share(english) < 0.03 && share(lower_case) > 0.5 &&
           share(foreign) > 0.02;
  }

  bool show_english() const { return english >= 2 && english > 2 * foreign && 2 * other_script < letters; }
};

Signs signs_in(std::string_view text) {
  Signs signs;
  const std::vector<std::string_view> words = letter_runs(text);
  for (std::size_t position = 0; position < words.size(); ++position) {
    const std::string_view word = words[position];
    bool accented = false;
    for (std::size_t at = 0; at < word.size(); ++signs.letters) {
      UChar32 letter = 0;
      U8_NEXT_UNSAFE(word, at, letter);
      if (letter < 0x80) continue;
      accented = true;
      signs.other_script += !uscript_hasScript(letter, USCRIPT_LATIN);
    }
    const LetterCase shape = letter_case(word);
    if (shape == LetterCase::none) continue;
    const std::string folded = fold(word);
    ++signs.words;
    signs.english += is_english(folded);
    // Names say nothing of the language around them.
    signs.lower_case += shape == LetterCase::lower;
    signs.foreign += shape != LetterCase::capitalised && (accented || is_foreign(folded)) &&
                     !lies_in_name(words, position);
  }
  return signs;
}

// Stretches from all through a long text, each of whole words.
std::string sample_of(std::string_view text) {
  constexpr std::size_t kStretches = 32;
  std::string sample;
  for (std::size_t at = 0; at < kStretches; ++at) {
    const std::string_view stretch = text.substr(at * (text.size() / kStretches), kSampleBytes / kStretches);
    const std::size_t first = stretch.find(' ');
    if (first != std::string_view::npos) sample += stretch.substr(first, stretch.rfind(' ') - first);
  }
  return sample;
}

}  // namespace

bool is_non_english(std::string_view text) {
  static const Pattern kQuotation(R"re("[^"]*"|“[^“”]*”|«[^«»]*»)re");
  if (text.size() > 2 * kSampleBytes) {
    const Signs signs = signs_in(sample_of(text));
    if (signs.show_english() && signs.words > kSampleBytes / 16) return false;
  }
  if (!signs_in(text).show_another_language()) return false;
  std::string narration(text);
  return RE2::GlobalReplace(&narration, kQuotation, " ") == 0 || !signs_in(narration).show_english();
}

}  // namespace connote
