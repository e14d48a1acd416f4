#include "corpus/word_filter.h"

#include <algorithm>

#include "text/unicode.h"

namespace connote {
namespace {

// Whether `test` holds for the hash of some word. As in a key, letter case and the marks within a word do not
// count.
template <typename Test>
bool any_word(std::string_view name, Test test) {
  std::uint64_t hash = 0;
  for (const char letter : name) {
    if (is_ascii_alphanumeric(letter)) {
      hash = hash * 131 + (letter | ' ');
    } else if (hash != 0 && letter != '.' && letter != ',' && letter != '\'' && letter != '"') {
      if (test(hash)) return true;
      hash = 0;
    }
  }
  return hash != 0 && test(hash);
}

}  // namespace

void WordFilter::add(std::string_view key) {
  std::uint64_t last = 0;
  any_word(key, [&](std::uint64_t word) {
    last = word;
    return false;
  });
  words_.insert(last);
}

bool WordFilter::may_have(std::string_view name) const {
  const auto is_ascii = [](unsigned char letter) { return letter < 128; };
  return !words_.empty() && (any_word(name, [&](std::uint64_t word) { return words_.contains(word); }) ||
                             !std::ranges::all_of(name, is_ascii));
}

}  // namespace connote
