#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "text/document.h"
#include "text/segmentation.h"

namespace connote {

// The sentences and paragraphs of what a document analyses. All are views into its text.
struct Outline {
  struct Sentence {
    std::string_view text;
    WordRange tokens;
    std::size_t words = 0;  // The tokens that are no punctuation.
    std::size_t paragraph = 0;
    bool is_quoted = false;  // It lies mostly in quotation marks, or in a transcript's speech.
    bool is_spoken = false;  // The latter.
  };

  struct Paragraph {
    std::string_view text;
    std::size_t begin = 0;  // Its sentences.
    std::size_t end = 0;
  };

  explicit Outline(const Document& document);

  std::vector<std::string_view> tokens;
  std::vector<Sentence> sentences;
  std::vector<Paragraph> paragraphs;
};

// Books, scripts and other long works have no boilerplate.
bool may_be_article(const Document& document);

// Whether it ends as a sentence does, and not as a headline or a label.
bool is_finished(std::string_view text);

// FNV-1a, in which an ASCII letter's case makes no difference.
inline constexpr std::uint64_t kEmptyHash = 0xcbf29ce484222325;
constexpr std::uint64_t with_byte(std::uint64_t hash, char byte) {
  return (hash ^ static_cast<unsigned char>(byte >= 'A' && byte <= 'Z' ? byte | ' ' : byte)) * 0x100000001b3;
}
constexpr std::uint64_t folded_hash(std::string_view text) {
  std::uint64_t hash = kEmptyHash;
  for (const char byte : text) hash = with_byte(hash, byte);
  return hash;
}

constexpr bool is_capital(char byte) { return byte >= 'A' && byte <= 'Z'; }
constexpr bool is_small_letter(char byte) { return byte >= 'a' && byte <= 'z'; }

}  // namespace connote
