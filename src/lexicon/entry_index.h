#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "lexicon/word_lexicon.h"
#include "text/folded_words.h"

namespace connote {

// The entries of a lexicon and their inflections, letter by letter, so that phrases and wildcards cost no
// more to find than words.
class EntryIndex {
 public:
  struct Found {
    std::uint32_t entry = 0;  // A position in WordLexicon::entries.
    std::uint32_t end = 0;    // The word after it.
  };

  explicit EntryIndex(const WordLexicon& lexicon);

  // The longest entry that starts at a word. Of those as long, the one with the most letters spelt out. A
  // hashtag that is no entry is its word.
  std::optional<Found> find(const FoldedWords& words, std::uint32_t first) const {
    const bool is_whole = first + 1 == words.size() || !words.touches_previous(first + 1) ||
                          !is_ascii_alphanumeric(words[first + 1].front());
    if (is_whole && !first_words_[bit_of(words.head(first))] && words[first].front() != '#')
      return std::nullopt;
    return search_from(words, first);
  }

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;
  static constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  static constexpr int kFilterBits = 18;

  struct Node {
    std::uint32_t entry = kNone;
    std::uint32_t wildcard = 0;  // The node after a *. The root, which nothing leads to, stands for none.
    bool stands_alone = false;   // An emoticon is one only between spaces: "(50%)" has none.
  };
  struct Edge {
    std::uint32_t key = 0;  // The node that it leaves, and its byte.
    std::uint32_t to = 0;
  };
  struct Search;

  static std::size_t bit_of(std::uint64_t head) { return head * kGoldenRatio >> (64 - kFilterBits); }

  std::optional<Found> search_from(const FoldedWords& words, std::uint32_t first) const;
  void note_first_words(std::string form);
  void insert(std::string_view form, std::uint32_t entry);
  std::size_t slot_of(std::uint32_t key) const;
  std::uint32_t step(std::uint32_t node, char byte) const;
  void walk(Search& search, std::uint32_t node, std::uint32_t word, std::size_t letters,
            std::size_t skipped = 0) const;
  void end_word(Search& search, std::uint32_t node, std::uint32_t word, std::size_t letters) const;

  std::vector<Node> nodes_ = {Node()};
  std::vector<Edge> edges_;  // A hash table that is at most half full.
  // Has the bit of each word that could start an entry before a space or a mark, so that most need no search.
  std::vector<bool> first_words_ = std::vector<bool>(std::size_t{1} << kFilterBits);
};

}  // namespace connote
