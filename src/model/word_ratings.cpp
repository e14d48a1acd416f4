#include "model/word_ratings.h"

#include <algorithm>
#include <fstream>

#include "model/head_settings.h"

namespace connote {

WordRatings::WordRatings(const std::filesystem::path& file) {
  std::ifstream lines(file);
  if (!lines) throw incomplete_model(file);
  for (std::string lemma, word_class, digits; lines >> lemma;) {
    lines >> word_class >> digits;
    const auto* known = std::ranges::find(kWordClassNames, word_class);
    if (!lines || known == kWordClassNames.end() || digits.size() != kRatings ||
        digits.find_first_not_of("12345") != std::string::npos)
      throw incomplete_model(file);
    Rating& rating = by_class_[known - kWordClassNames.begin()][lemma];
    std::ranges::transform(digits, rating.begin(), [](char digit) { return digit - '1'; });
  }
}

const WordRatings::Rating* WordRatings::of(const Word& word) const {
  const auto& rated = by_class_[static_cast<std::size_t>(word.word_class)];
  const auto found = rated.find(word.lemma);
  return found == rated.end() ? nullptr : &found->second;
}

}  // namespace connote
