#pragma once

#include <span>
#include <string_view>

#include "model/lemmatiser.h"
#include "model/linear.h"
#include "model/reading.h"

namespace connote {

// Labels each word by itself: its class, form, lemma and place in a name.
class WordTagger {
 public:
  WordTagger(const TensorFile& file, std::size_t width, Lemmatiser lemmatiser);

  void tag(std::string_view text, Rows states, std::span<Word> words) const;

 private:
  Lemmatiser lemmatiser_;
  Linear tags_;
};

}  // namespace connote
