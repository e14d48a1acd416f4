#include "lexicon/verb_lexicon.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "connote/error.h"
#include "lexicon/inflection.h"
#include "lexicon/rated_rows.h"

namespace connote {
namespace {

// Whom a column's ratings are about. With `opposed`, the patient gets the reverse of the agent's rating.
enum class Side { agent, patient, opposed };

struct ColumnMeaning {
  std::string measure;
  Side side;
};

ColumnMeaning meaning_of(std::string_view column) {
  // Rashkin's split files spell one column "Valuee(s)".
  constexpr std::pair<std::string_view, std::string_view> kRashkin[] = {
      {"perspective_ws", "sentiment_s"},
      {"perspective_wo", "sentiment_o"},
      {"perspective_rs", "reader_sentiment_s"},
      {"perspective_ro", "reader_sentiment_o"},
      {"perspective_os", "regard_s"},
      {"perspective_so", "regard_o"},
      {"valuee_s", "value_s"}};
  constexpr std::pair<std::string_view, Side> kSides[] = {
      {"agent", Side::agent},     {"subject", Side::agent},  {"s", Side::agent},  {"theme", Side::patient},
      {"patient", Side::patient}, {"object", Side::patient}, {"o", Side::patient}};
  std::string key = label_key(column);
  for (const auto& [name, meaning] : kRashkin) {
    if (key == name) key = meaning;
  }
  for (const auto& [word, side] : kSides) {
    if (key == word) return {"score", side};
    if (key.ends_with(fmt::format("_{}", word))) return {key.substr(0, key.size() - word.size() - 1), side};
    if (key.starts_with(fmt::format("{}_", word))) return {key.substr(word.size() + 1), side};
  }
  return {key, key == "power" ? Side::opposed : Side::agent};
}

// Row numbers, as R and pandas write them, and words of comment are not ratings.
bool holds_ratings(const LexiconTable& table, std::size_t column) {
  const std::string key = label_key(table.header[column]);
  if (key.empty() || key == "id" || key == "index" || key.starts_with("unnamed") ||
      key.starts_with("column_")) {
    return false;
  }
  return std::ranges::any_of(table.rows,
                             [&](const auto& row) { return rating_in(row.cells[column]).has_value(); });
}

std::string verb_key(std::string_view entry) {
  const std::string key = entry_key(entry);
  return key.starts_with("to ") ? key.substr(3) : key;
}

void place(float value, Side side, Rating& rating) {
  (side == Side::patient ? rating.patient : rating.agent) = value;
  if (side == Side::opposed && !rating.patient) rating.patient = 0 - value;  // Not -value, which makes -0.
}

}  // namespace

Sign sign_of(float rating) {
  constexpr float kCutOff = 0.25F;
  if (rating > kCutOff) return Sign::positive;
  return rating < -kCutOff ? Sign::negative : Sign::neutral;
}

VerbLexicon::VerbLexicon(const LexiconTable& table) : source_(table.source) {
  const auto verbs = table.find_column({"verb", "verbs", "lemma", "predicate", "word", "term"});
  std::vector<std::size_t> columns;
  std::vector<std::pair<std::size_t, Side>> targets;
  for (std::size_t column = 0; verbs && column < table.header.size(); ++column) {
    if (column == *verbs) continue;
    if (!holds_ratings(table, column)) {
      notes_.push_back(fmt::format("{}: column {} holds no ratings.", table.source, table.header[column]));
      continue;
    }
    const auto [measure, side] = meaning_of(table.header[column]);
    if (!find_measure(measure)) measures_.push_back(measure);
    const std::pair target(*find_measure(measure), side);
    if (std::ranges::count(targets, target) > 0) {
      throw InputError(fmt::format("{}: column {} rates the same as an earlier column. Rename or remove one.",
                                   table.source, table.header[column]));
    }
    columns.push_back(column);
    targets.push_back(target);
  }
  if (columns.empty()) {
    throw InputError(fmt::format(
        "{}: a verb lexicon needs a column named verb and a column of ratings. Its columns are: {}",
        table.source, fmt::join(table.header, ", ")));
  }
  for (const RatedRow& row : rated_rows(table, *verbs, columns, verb_key, notes_)) {
    positions_.emplace(row.entry, entries_.size());
    Entry& entry = entries_.emplace_back(Entry{row.entry, std::vector<Rating>(measures_.size())});
    for (std::size_t at = 0; at < columns.size(); ++at) {
      if (row.ratings[at]) place(*row.ratings[at], targets[at].second, entry.ratings[targets[at].first]);
    }
  }
}

std::optional<std::size_t> VerbLexicon::find_measure(std::string_view name) const {
  const auto found = std::ranges::find(measures_, name);
  return found == measures_.end() ? std::nullopt : std::optional<std::size_t>(found - measures_.begin());
}

const VerbLexicon::Entry* VerbLexicon::find(std::string_view lemma, std::string_view preposition) const {
  const std::string phrase = entry_key(fmt::format("{} {}", lemma, preposition));
  if (const auto found = positions_.find(phrase); found != positions_.end()) return &entries_[found->second];
  for (const std::string& form : inflections(phrase)) {
    if (const auto found = positions_.find(form); found != positions_.end()) return &entries_[found->second];
  }
  return nullptr;
}

}  // namespace connote
