#include "lexicon/negation.h"

#include "read/lines.h"
#include "text/word_set.h"

namespace connote {
namespace {

bool negates(const FoldedWords& sentence, std::uint32_t word) {
  static const WordSet negators(
      "not n't no never neither nor none nobody nothing nowhere without hardly barely scarcely aint arent "
      "cant couldnt didnt doesnt dont hadnt hasnt havent isnt shouldnt wasnt werent wont wouldnt");
  static const WordSet adding("only just merely");
  if (!negators.contains(sentence[word])) return false;
  // "No-fly zone" denies nothing, and "not only good" is good.
  const std::string_view next = sentence[word + 1];
  if (next == "-") return sentence[word] != "no";
  return !adding.contains(next) || (sentence[word] != "not" && sentence[word] != "n't");
}

// Some negations affirm: "never so happy", "could not be happier", "cannot help loving", "no doubt great".
bool affirms(const FoldedWords& sentence, std::uint32_t negator, std::uint32_t word) {
  static const WordSet able("can ca could");
  static const WordSet unable("cant couldnt");
  static const WordSet holding_back("help stop resist wait");
  static const WordSet doubts("doubt question wonder denying");
  static const WordSet copulas("be been have had felt feel looked seen was");
  static const WordSet comparatives(
      "better worse prouder gladder kinder safer stronger weaker sadder nicer greater closer");
  const bool is_never = sentence[negator] == "never";
  const bool is_cannot =
      unable.contains(sentence[negator]) || (negator > 0 && able.contains(sentence[negator - 1]));
  if (negator + 1 < word && is_cannot && holding_back.contains(sentence[negator + 1])) return true;
  for (std::uint32_t at = negator + 1; at < word; ++at) {
    if (is_one_of(sentence[negator], {"no", "without"}) && doubts.contains(sentence[at])) return true;
    if (is_never && at + 1 == word && is_one_of(sentence[at], {"so", "such"})) return true;
    const bool compares = at + 1 == word && (at == negator + 1 || copulas.contains(sentence[at - 1]));
    if (compares &&
        ((is_never && sentence[at] == "this") || ((is_never || is_cannot) && sentence[at] == "more")))
      return true;
  }
  const bool is_comparative = sentence[word].ends_with("ier") || comparatives.contains(sentence[word]);
  return is_comparative && (is_never || is_cannot) &&
         (word == negator + 1 ? is_never : copulas.contains(sentence[word - 1]));
}

}  // namespace

bool is_negated(const FoldedWords& sentence, std::uint32_t word, std::uint32_t earliest) {
  constexpr int kReach = 3;
  static const WordSet within_clause("\" “ ” ' ‘ ’ _ * $ %");
  const std::uint32_t target = word;
  for (int seen = 0; word-- > earliest && seen < kReach;) {
    if (negates(sentence, word)) return !affirms(sentence, word, target);
    const std::string_view before = sentence[word];
    if (before == "but") return false;
    if (has_letter_or_digit(before)) {
      ++seen;
    } else if (before == "-" ? !sentence.touches_previous(word) : !within_clause.contains(before)) {
      return false;
    }
  }
  return false;
}

}  // namespace connote
