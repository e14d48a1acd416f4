#include "text/speaker_labels.h"

#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {

bool is_no_speaker(std::span<const std::string_view> words) {
  static const WordSet openers(
      "note notes source sources update updated title date time location place subject re to from cc sent "
      "photo photos image video caption credit credits related read watch listen more see also breaking "
      "developing exclusive correction clarification contributing editorial opinion analysis claim fact "
      "facts "
      "myth verdict rating pros cons pro con step figure fig table example chapter section part article page "
      "item tip warning caution price cost address phone email website url summary abstract background "
      "context result results method methods conclusion problem solution why what who where when how yes no "
      "well look so now first second third finally and but the this that here there it we monday tuesday "
      "wednesday thursday friday saturday sunday jan feb mar apr jun jul aug sep sept oct nov dec "
      "ingredients directions definition translation topic status description name age author length "
      "duration exit exeunt enter curtain end silence pause night evening morning darkness music mr mrs dr "
      "st oh ah story advertisement");
  static const WordSet before_names("mr mrs dr st first second third jan");
  static const WordSet after_the(
      "court witness president chairman chair clerk defendant speaker moderator doctor king queen");
  static const WordSet closers("note line more photo");
  if (words.empty()) return true;
  const std::string first = fold(words.front());
  if (words.size() > 1 && before_names.contains(first)) return letter_case(words.back()) == LetterCase::none;
  if (words.size() == 2 && first == "the") return !after_the.contains(fold(words[1]));
  return openers.contains(first) || closers.contains(fold(words.back()));
}

}  // namespace connote
