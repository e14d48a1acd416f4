#include "lexicon/rated_rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "connote/error.h"

namespace connote {
namespace {

constexpr double kLargestRating = 1e9;

std::optional<float> checked_rating(const LexiconTable& table, const LexiconTable::Row& row,
                                    std::size_t column) {
  const LexiconTable::Cell& cell = row.cells[column];
  const std::optional<float> rating = rating_in(cell);
  if (rating || cell.is_missing()) return rating;
  throw InputError(
      fmt::format("{}: \"{}\" in column {} is not a rating. Write a number, positive, neutral or negative, "
                  "or leave it empty.",
                  row.place, cell.text, table.header[column]));
}

}  // namespace

std::optional<float> rating_in(const LexiconTable::Cell& cell) {
  if (cell.number)
    return std::abs(*cell.number) <= kLargestRating ? std::optional<float>(*cell.number) : std::nullopt;
  constexpr std::pair<std::string_view, float> kLabels[] = {{"power_agent", 1},
                                                            {"power_equal", 0},
                                                            {"power_theme", -1},
                                                            {"agency_pos", 1},
                                                            {"agency_equal", 0},
                                                            {"agency_neg", -1},
                                                            {"agent", 1},
                                                            {"equal", 0},
                                                            {"theme", -1},
                                                            {"pos", 1},
                                                            {"neg", -1},
                                                            {"positive", 1},
                                                            {"neutral", 0},
                                                            {"negative", -1},
                                                            {"agency_positive", 1},
                                                            {"agency_negative", -1},
                                                            {"+", 1},
                                                            {"=", 0}};
  const std::string key = cell.text.size() == 1 ? cell.text : label_key(cell.text);
  const auto* found = std::ranges::find(kLabels, key, [](const auto& label) { return label.first; });
  return found == std::end(kLabels) ? std::nullopt : std::optional(found->second);
}

std::vector<RatedRow> rated_rows(const LexiconTable& table, std::size_t entry_column,
                                 std::span<const std::size_t> columns,
                                 const std::function<std::string(std::string_view)>& key,
                                 std::vector<std::string>& notes) {
  std::vector<RatedRow> rows;
  std::vector<std::vector<float>> counts;
  std::unordered_map<std::string, std::size_t> positions;
  std::size_t unrated = 0;
  for (const LexiconTable::Row& row : table.rows) {
    RatedRow rated{key(row.cells[entry_column].text)};
    if (!rated.entry.empty()) {
      for (const std::size_t column : columns) rated.ratings.push_back(checked_rating(table, row, column));
    }
    if (std::ranges::none_of(rated.ratings, [](const auto& rating) { return rating.has_value(); })) {
      ++unrated;
      continue;
    }
    const auto [found, is_new] = positions.emplace(rated.entry, rows.size());
    if (is_new) {
      rows.push_back({rated.entry, std::vector<std::optional<float>>(columns.size())});
      counts.emplace_back(columns.size());
    }
    for (std::size_t at = 0; at < columns.size(); ++at) {
      if (!rated.ratings[at]) continue;
      std::optional<float>& mean = rows[found->second].ratings[at];
      mean = mean.value_or(0) + (*rated.ratings[at] - mean.value_or(0)) / ++counts[found->second][at];
    }
  }
  if (rows.empty()) throw InputError(fmt::format("{}: no row has both an entry and a rating.", table.source));
  if (unrated > 0) {
    notes.push_back(
        fmt::format("{}: rows without an entry or a rating are left out ({}).", table.source, unrated));
  }
  if (const std::size_t repeats = table.rows.size() - unrated - rows.size(); repeats > 0) {
    notes.push_back(
        fmt::format("{}: rows that repeat an entry are averaged with it ({}).", table.source, repeats));
  }
  return rows;
}

}  // namespace connote
