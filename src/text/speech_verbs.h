#pragma once

#include <string_view>

#include "text/word_set.h"

namespace connote {

// Whether a lemma is that of a verb that reports speech, writing or thought.
inline bool is_speech_verb(std::string_view lemma) {
  static const WordSet verbs(
      "say ask tell write add reply answer cry exclaim shout whisper continue explain state declare tweet "
      "respond remark observe note argue insist recall warn claim announce admit acknowledge conclude "
      "comment "
      "demand murmur mutter repeat return call scream yell think suggest quip joke testify inquire enquire "
      "interrupt resume retort rejoin sigh laugh begin protest plead urge agree assert stress post snap gasp "
      "growl stammer echo pursue interpose ejaculate persist sob groan roar wonder promise vow speak "
      "describe "
      "complain concede maintain proclaim muse");
  return verbs.contains(lemma);
}

}  // namespace connote
