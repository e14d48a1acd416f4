#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "model/head_settings.h"
#include "model/linear.h"
#include "model/reading.h"

namespace connote {

// Labels each word by itself: its class, form, lemma and place in a name.
class WordTagger {
 public:
  WordTagger(const TensorFile& file, std::size_t width, std::vector<LemmaRule> lemma_rules);

  // Returns for each word the type of the mention that it heads, if any.
  std::vector<std::optional<EntityType>> tag(std::string_view text, Rows states, std::span<Word> words) const;

 private:
  std::vector<LemmaRule> lemma_rules_;
  Linear tags_;
};

}  // namespace connote
