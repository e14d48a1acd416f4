#pragma once

#include <algorithm>
#include <string_view>

#include "text/inflection.h"
#include "text/word_set.h"

namespace connote {

// Whether a lemma is that of a verb that reports speech, writing or thought.
inline bool is_speech_verb(std::string_view lemma) {
  static const WordSet verbs(
      "say ask tell write add reply answer cry exclaim shout whisper continue explain state declare tweet "
      "respond remark observe note argue insist recall warn claim announce admit acknowledge conclude "
      "comment demand murmur mutter repeat return call scream yell think suggest quip joke testify inquire "
      "enquire "
      "interrupt resume retort rejoin sigh laugh begin protest plead urge agree assert stress post snap gasp "
      "growl stammer echo pursue interpose ejaculate persist sob groan roar wonder promise vow speak "
      "describe complain concede maintain proclaim muse remonstrate grumble shriek falter breathe hiss "
      "squeak vociferate expostulate entreat implore assent confess interject mumble drawl bellow wail moan "
      "whimper blurt chuckle");
  return verbs.contains(lemma);
}

// The same for a word as it is written, before the model has given its lemma.
inline bool looks_like_speech_verb(std::string_view word) {
  if (word == "said" || word == "told" || word == "wrote" || word == "thought") return true;
  return (word.ends_with("ed") || word.ends_with('s')) &&
         std::ranges::any_of(regular_lemmas(word), is_speech_verb);
}

}  // namespace connote
