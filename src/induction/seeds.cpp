#include "induction/seeds.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "connote/error.h"
#include "lexicon/lexicon_table.h"
#include "lexicon/word_lexicon.h"
#include "read/lines.h"

namespace connote {
namespace {

bool names_a_file(const std::filesystem::path& seed) {
  return seed.has_parent_path() || is_one_of(seed.extension().string(), {".txt", ".csv", ".tsv", ".xlsx"});
}

WordLexicon read_seed_file(const std::filesystem::path& path, Seeds& seeds) {
  WordLexicon lexicon = read_word_lexicon(path);
  std::ranges::move(lexicon.notes, std::back_inserter(seeds.notes));
  return lexicon;
}

// Lists of positive and negative words say it outright. A scale says it by the side of its middle.
void add_lexicon(const WordLexicon& lexicon, Seeds& seeds) {
  const std::vector<Category>& categories = lexicon.categories;
  const bool has_poles =
      std::ranges::any_of(categories, [](const Category& list) { return list.pole != Sign::neutral; });
  if (!has_poles && (categories.size() != 1 || !categories[0].is_scale)) {
    throw InputError(
        fmt::format("{}: seeds need the columns word and label, with positive or negative in each "
                    "row, or one column of scores.",
                    lexicon.source));
  }
  for (const WordLexicon::Entry& entry : lexicon.entries) {
    double sign = 0;
    for (const auto& [category, weight] : entry.weights) {
      sign += has_poles ? static_cast<int>(categories[category].pole) * std::abs(weight)
                        : weight - categories[category].neutral.value_or(0);
    }
    if (sign != 0) seeds.words[sign > 0 ? 0 : 1].insert(entry.word);
  }
}

}  // namespace

Seeds::Seeds(const InduceOptions& options) {
  if (!options.seeds.empty()) add_lexicon(read_seed_file(options.seeds, *this), *this);
  for (std::size_t side = 0; side < words.size(); ++side) {
    for (const std::string& seed : side == 0 ? options.positive : options.negative) {
      if (!names_a_file(seed)) {
        words[side].insert(entry_key(seed));
        continue;
      }
      for (const WordLexicon::Entry& entry : read_seed_file(seed, *this).entries)
        words[side].insert(entry.word);
    }
    words[side].erase("");
    if (words[side].empty()) {
      throw InputError(
          fmt::format("There are no {0} seeds. Give some with ⟨{0}⟩ or ⟨seeds⟩.", kPoleNames[side]));
    }
  }
  std::vector<std::string> shared;
  std::ranges::set_intersection(words[0], words[1], std::back_inserter(shared));
  if (!shared.empty()) {
    throw InputError(fmt::format("These seeds are both positive and negative: {}. Give each one side.",
                                 fmt::join(shared, ", ")));
  }
}

std::set<std::string> Seeds::both() const {
  std::set<std::string> all = words[0];
  all.insert(words[1].begin(), words[1].end());
  return all;
}

}  // namespace connote
