#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "connote/error.h"
#include "raters/rated_words.h"

namespace connote {
namespace {

// The words of a row, by their columns. A shorter tuple leaves some empty.
std::vector<std::string> words_shown(const LexiconTable::Row& row, const RaterLayout& layout) {
  std::vector<std::string> words;
  for (const std::size_t column : layout.labels) {
    std::string word = entry_key(row.cells[column].text);
    if (!word.empty() && std::ranges::count(words, word) > 0) {
      throw InputError(fmt::format("{}: \"{}\" is shown twice.", row.place, word));
    }
    words.push_back(std::move(word));
  }
  return words;
}

// A choice is the word itself, or its place from 1.
std::string choice(const LexiconTable::Row& row, std::size_t column, std::span<const std::string> shown) {
  const LexiconTable::Cell& cell = row.cells[column];
  for (const bool by_place : {false, true}) {
    for (std::size_t at = 0; at < shown.size(); ++at) {
      const bool chosen =
          by_place ? cell.number == static_cast<double>(at + 1) : shown[at] == entry_key(cell.text);
      if (chosen && !shown[at].empty()) return shown[at];
    }
  }
  throw InputError(fmt::format("{}: the choice \"{}\" is none of the words shown, which are: {}", row.place,
                               cell.text, fmt::join(shown, ", ")));
}

}  // namespace

RatedWords read_best_worst(const LexiconTable& table, const RaterLayout& layout) {
  RatedWords rated{.rule = Adjudication::best_worst, .notes = {layout.note}};
  std::unordered_map<std::string, std::size_t> positions;
  std::map<std::vector<std::string>, std::size_t> tuples;
  std::size_t unanswered = 0;
  for (const LexiconTable::Row& row : table.rows) {
    if (row.cells[*layout.best].text.empty() || row.cells[*layout.worst].text.empty()) {
      ++unanswered;
      continue;
    }
    std::vector<std::string> shown = words_shown(row, layout);
    const std::string best = choice(row, *layout.best, shown);
    const std::string worst = choice(row, *layout.worst, shown);
    if (best == worst) throw InputError(fmt::format("{}: \"{}\" is both best and worst.", row.place, best));
    std::erase(shown, "");
    std::vector<std::string> sorted = shown;
    std::ranges::sort(sorted);
    const auto [tuple, is_new] = tuples.emplace(sorted, tuples.size());
    rated.questions.resize(tuples.size());
    rated.codes.resize(2 * tuples.size());
    Judgement& judgement = rated.questions[tuple->second].emplace_back();
    for (const std::string& word : shown) {
      const std::size_t position = positions.emplace(word, positions.size()).first->second;
      if (position == rated.words.size()) rated.words.push_back({word});
      const double value = word == best ? 1 : word == worst ? -1 : 0;
      rated.words[position].values.push_back(value);
      judgement.push_back({position, value});
      if (value == 0) continue;
      const auto place = static_cast<double>(std::ranges::find(sorted, word) - sorted.begin());
      rated.codes[2 * tuple->second + (value > 0 ? 0 : 1)].push_back(place);
    }
  }
  if (tuples.empty()) throw InputError(fmt::format("{}: no row has a best and a worst word.", table.source));
  if (unanswered > 0) {
    rated.notes.push_back(fmt::format("Rows left out for lacking a best or a worst word: {}.", unanswered));
  }
  return rated;
}

}  // namespace connote
