#include "lexicon/rated_rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "connote/error.h"
#include "text/unicode.h"

namespace connote {

std::optional<double> rating_in(const LexiconTable::Cell& cell) {
  constexpr double kLargestRating = 1e9;
  if (cell.number) return std::abs(*cell.number) <= kLargestRating ? cell.number : std::nullopt;
  if (cell.text.empty()) return std::nullopt;
  constexpr std::pair<std::string_view, double> kLabels[] = {{"power_agent", 1},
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
                                                             {"true", 1},
                                                             {"false", 0},
                                                             {"yes", 1},
                                                             {"no", 0},
                                                             {"x", 1},
                                                             {"=", 0}};
  const std::string key = cell.text.size() == 1 ? fold(cell.text) : label_key(cell.text);
  const auto* found = std::ranges::find(kLabels, key, [](const auto& label) { return label.first; });
  return found == std::end(kLabels) ? std::nullopt : std::optional(found->second);
}

std::optional<double> checked_rating(const LexiconTable& table, const LexiconTable::Row& row,
                                     std::size_t column) {
  const LexiconTable::Cell& cell = row.cells[column];
  const std::optional<double> rating = rating_in(cell);
  if (!rating && cell.text.empty() && !table.has_header) {
    throw InputError(fmt::format("{}: the line lacks its {}. Lay it out as the others are, or remove it.",
                                 row.place, table.header[column]));
  }
  if (rating || cell.is_missing()) return rating;
  throw InputError(
      fmt::format("{}: \"{}\" in column {} is not a rating. Write a number, positive, neutral or negative, "
                  "or leave it empty.",
                  row.place, cell.text, table.header[column]));
}

void add_rated_rows(const LexiconTable& table, std::size_t entry_column, std::span<const std::size_t> columns,
                    std::string (*key)(std::string_view), LexiconDraft& draft) {
  std::size_t rated = 0;
  for (const LexiconTable::Row& row : table.rows) {
    const std::string entry = key(row.cells[entry_column].text);
    bool has_rating = false;
    for (std::uint32_t at = 0; at < columns.size() && !entry.empty(); ++at) {
      const std::optional<double> rating = checked_rating(table, row, columns[at]);
      if (rating) draft.add(entry, at, *rating);
      has_rating |= rating.has_value();
    }
    if (!has_rating) draft.leave_out(row.place);
    rated += has_rating;
  }
  if (const std::size_t repeats = rated - draft.size(); repeats > 0)
    draft.note(fmt::format("rows that repeat an entry are averaged with it ({}).", repeats));
}

void refuse_outlier(std::string_view source, std::vector<std::pair<float, std::string_view>> ratings) {
  constexpr std::size_t kFewestToJudge = 10;
  constexpr float kFurthestInRanges = 3;
  if (ratings.size() < kFewestToJudge) return;
  std::ranges::sort(ratings);
  const std::size_t tail = 1 + ratings.size() / 100;
  const float low = ratings[tail].first;
  const float high = ratings[ratings.size() - 1 - tail].first;
  for (const auto& [rating, word] : {ratings.front(), ratings.back()}) {
    if (low == high || std::max(low - rating, rating - high) <= kFurthestInRanges * (high - low)) continue;
    throw InputError(
        fmt::format("{}: \"{}\" is rated {}, far outside the others' {} to {}. Correct or remove its row.",
                    source, word, rating, low, high));
  }
}

}  // namespace connote
