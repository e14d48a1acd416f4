#include "people/misspellings.h"

#include <algorithm>

namespace connote {
namespace {

// Shorter names differ by a letter too often: Zhang Wei and Chang Wei, Jan and Jon.
constexpr std::size_t kFewestLetters = 5;

bool is_long_enough(const PersonName& name) {
  return name.suffix.empty() && name.words.front().size() >= kFewestLetters - 1 &&
         name.words.back().size() >= kFewestLetters;
}

bool differ_by_a_letter(std::string_view one, std::string_view other) {
  if (one.size() > other.size()) std::swap(one, other);
  if (other.size() < kFewestLetters || other.size() > one.size() + 1 || one == other) return false;
  const std::size_t same = std::ranges::mismatch(one, other).in1 - one.begin();
  return same > 0 && one.substr(same + (one.size() == other.size())) == other.substr(same + 1);
}

}  // namespace

void Misspellings::add(const PersonName& full_name, std::size_t person) {
  if (!is_long_enough(full_name)) return;
  const std::string& first = full_name.words.front();
  first_names_[full_name.words.back() + first[0]].emplace_back(first, person);
  if (!share_of_girls(first))
    surnames_[first + full_name.words.back()[0]].emplace_back(full_name.words.back(), person);
}

std::vector<std::size_t> Misspellings::near(const PersonName& full_name) const {
  std::vector<std::size_t> people;
  const auto look = [&](const Index& index, const std::string& same, const std::string& similar) {
    const auto found = index.find(same + similar[0]);
    if (found == index.end()) return;
    for (const auto& [word, person] : found->second) {
      if (differ_by_a_letter(word, similar)) people.push_back(person);
    }
  };
  if (!is_long_enough(full_name)) return people;
  look(first_names_, full_name.words.back(), full_name.words.front());
  look(surnames_, full_name.words.front(), full_name.words.back());
  return people;
}

}  // namespace connote
