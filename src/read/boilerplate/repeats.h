#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "text/document.h"

namespace connote {

// Repeats are sought among this many documents, from the start of the input.
inline constexpr std::size_t kMostSurveyed = 500'000;

// The same for a sentence wherever one outlet prints it, whatever its letter case, numbers and punctuation.
std::uint64_t sentence_key(std::string_view outlet, std::string_view sentence);

// An article in 8 bytes a sentence: all that find_repeats needs of it. Empty for any other document.
using ArticleSketch = std::vector<std::uint64_t>;
ArticleSketch sketch_of(const Document& document);

// How an outlet uses a sentence across unrelated articles, in coarse levels.
struct Repeat {
  static constexpr int kKeyBits = 52;

  std::uint64_t uses : 3 = 0;
  std::uint64_t share : 3 = 0;      // Of the outlet's articles.
  std::uint64_t at_edge : 2 = 0;    // How often it stands above or below all that is the article's alone,
  std::uint64_t apart : 2 = 0;      // in a paragraph that is all repeated,
  std::uint64_t off_topic : 2 = 0;  // and in an article about something else.
  std::uint64_t key : kKeyBits = 0;
};

// A packed Repeat for each sentence that an outlet repeats, in order of key. What someone said or denied is
// none. The articles' order does not matter.
std::vector<std::uint64_t> find_repeats(std::span<const ArticleSketch> articles);

// All zero for a sentence that is not among them.
Repeat repeat_of(std::uint64_t key, std::span<const std::uint64_t> repeats);

}  // namespace connote
