#include "annotate/parse.h"

#include <algorithm>
#include <numeric>

namespace connote {

Parse::Parse(std::string_view text, const Reading& reading)
    : text_(text),
      reading_(reading),
      paragraphs_(paragraphs_of(reading.sentences)),
      first_child_(size() + 1) {
  for (const Word& word : reading.words) first_child_[word.head] += word.relation != Relation::root;
  std::partial_sum(first_child_.begin(), first_child_.end(), first_child_.begin());
  children_.resize(first_child_.back());
  for (std::uint32_t word = size(); word-- > 0;) {
    if ((*this)[word].relation != Relation::root) children_[--first_child_[(*this)[word].head]] = word;
  }
}

std::string Parse::written(WordRange words) const {
  std::string joined;
  for (std::uint32_t word = words.begin; word < words.end; ++word) {
    if (word > words.begin && (*this)[word - 1].span.end < (*this)[word].span.begin) joined += ' ';
    joined += written(word);
  }
  return joined;
}

std::optional<std::uint32_t> Parse::child(std::uint32_t word, Relation relation) const {
  for (const std::uint32_t child : children(word)) {
    if ((*this)[child].relation == relation) return child;
  }
  return std::nullopt;
}

std::vector<std::uint32_t> Parse::with_conjuncts(std::uint32_t word) const {
  std::vector<std::uint32_t> members{word};
  std::ranges::copy_if(children(word), std::back_inserter(members),
                       [&](std::uint32_t child) { return (*this)[child].relation == Relation::conj; });
  return members;
}

std::span<const Argument> Parse::arguments_of(std::uint32_t verb) const {
  return std::ranges::equal_range(reading_.arguments, verb, {}, &Argument::verb);
}

}  // namespace connote
