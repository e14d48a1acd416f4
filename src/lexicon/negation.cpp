#include "lexicon/negation.h"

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

}  // namespace

bool is_negated(const FoldedWords& sentence, std::uint32_t word, std::uint32_t earliest) {
  constexpr int kReach = 3;
  static const WordSet within_clause("\" “ ” ' ‘ ’ _ * $ %");
  for (int seen = 0; word-- > earliest && seen < kReach;) {
    if (negates(sentence, word)) return true;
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
