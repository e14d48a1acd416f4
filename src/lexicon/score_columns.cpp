#include "lexicon/score_columns.h"

#include <algorithm>
#include <set>

#include "lexicon/rated_rows.h"
#include "read/lines.h"
#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {
namespace {

bool numbers_rows(const std::string& key) {
  return key.empty() || key == "id" || key == "index" || key == "x" || key.starts_with("unnamed") ||
         key.starts_with("column_");
}

// As in valence_sd, ValenceN and Conc.SD.
bool qualifies_another(std::string_view key, const std::set<std::string, std::less<>>& keys) {
  static const WordSet always("sd se std stdev stderr sem n ci");
  static const WordSet after_a_name(
      "sd se n m low high lower upper min max var variance count confidence agreement raters ratings votes "
      "documents");
  const std::size_t joint = key.rfind('_');
  if (joint != std::string_view::npos && always.contains(key.substr(joint + 1))) return true;
  for (std::size_t size = 1; size < key.size(); ++size) {
    if (keys.contains(key.substr(0, size)) && after_a_name.contains(key.substr(size + (key[size] == '_'))))
      return true;
  }
  return false;
}

bool describes_the_rating(std::string_view key) {
  static const WordSet names(
      "sd se std stdev stderr std_dev std_error standard_deviation standard_error variance low high lower "
      "upper ci_low ci_high confidence agreement p_value q_value n count counts total uses frequency freq "
      "documents raters ratings votes judgments judgements annotations appearances tuples best worst tie "
      "tied "
      "adjudicated seed is_seed runs rank length bigram unknown percent_known subtlex prior count_first "
      "count_second documents_first documents_second");
  return names.contains(key) || key.starts_with("n_") || key.starts_with("num_") ||
         is_one_of(key, {"best_count", "worst_count", "dom_pos"});
}

template <typename Test>
bool most_cells(const LexiconTable& table, std::size_t column, Test test) {
  std::size_t filled = 0;
  std::size_t passing = 0;
  for (const LexiconTable::Row& row : table.rows) {
    if (row.cells[column].is_missing()) continue;
    ++filled;
    passing += test(row.cells[column]);
  }
  return passing > 0 && 2 * passing >= filled;
}

}  // namespace

bool names_entries(std::string_view column) {
  static const WordSet names(
      "word words term terms lemma token entry phrase verb verbs predicate english_word english_en dicterm");
  return names.contains(label_key(column));
}

std::optional<std::size_t> entry_column(const LexiconTable& table) {
  // A column named "verb" or "word" may be a category, with marks or numbers in it.
  for (std::size_t column = 0; column < table.header.size(); ++column) {
    const auto is_mark = [](const LexiconTable::Cell& cell) {
      return cell.number || is_one_of(fold(cell.text), {"x", "true", "false"});
    };
    const auto is_word = [&](const LexiconTable::Row& row) {
      return !row.cells[column].text.empty() && !is_mark(row.cells[column]);
    };
    if (names_entries(table.header[column]) && std::ranges::any_of(table.rows, is_word)) return column;
  }
  for (std::size_t column = 0; column < table.header.size(); ++column) {
    if (most_cells(table, column, [](const LexiconTable::Cell& cell) { return !cell.number; })) return column;
  }
  const auto named = std::ranges::find_if(table.header, names_entries);
  return named == table.header.end() ? std::nullopt
                                     : std::optional<std::size_t>(named - table.header.begin());
}

std::vector<std::size_t> score_columns(const LexiconTable& table, std::size_t entries) {
  std::set<std::string, std::less<>> keys;
  for (const std::string& name : table.header) keys.insert(label_key(name));
  // Warriner et al. give each mean again for six groups of raters.
  const bool by_raters = keys.contains("v_mean_sum");
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < table.header.size(); ++column) {
    const std::string key = label_key(table.header[column]);
    if (column == entries || numbers_rows(key) || describes_the_rating(key) || qualifies_another(key, keys) ||
        (by_raters && !key.ends_with("_mean_sum"))) {
      continue;
    }
    if (most_cells(table, column, [](const LexiconTable::Cell& cell) { return rating_in(cell).has_value(); }))
      columns.push_back(column);
  }
  return columns;
}

std::string category_name(std::string_view column) {
  constexpr std::pair<std::string_view, std::string_view> kShortNames[] = {
      {"v_mean_sum", "valence"},  {"a_mean_sum", "arousal"}, {"d_mean_sum", "dominance"},
      {"v", "valence"},           {"a", "arousal"},          {"d", "dominance"},
      {"val", "valence"},         {"arou", "arousal"},       {"dom", "dominance"},
      {"conc_m", "concreteness"}, {"cnc", "concreteness"},   {"imag", "imageability"},
      {"fam", "familiarity"},     {"gend", "gender"}};
  std::string key = label_key(column);
  for (const auto& [short_name, name] : kShortNames) {
    if (key == short_name || key == std::string(short_name) + "_m") return std::string(name);
  }
  return key;
}

}  // namespace connote
