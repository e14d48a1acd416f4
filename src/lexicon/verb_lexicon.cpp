#include "lexicon/verb_lexicon.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "connote/error.h"
#include "lexicon/rated_rows.h"
#include "lexicon/score_columns.h"
#include "read/lines.h"
#include "text/inflection.h"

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

std::string verb_key(std::string_view entry) {
  const std::string key = entry_key(entry);
  return key.starts_with("to ") ? key.substr(3) : key;
}

// "agent" may be a category of words, and V.Mean.O is older raters' valence. So every rating must name a
// side, and where that is all or just a letter of its name, the other side must have a column too.
bool rates_only_sides(const LexiconTable& table, std::size_t entries) {
  std::vector<std::string> keys;
  for (const std::size_t column : score_columns(table, entries))
    keys.push_back(label_key(table.header[column]));
  const auto names_a_side = [&](const std::string& key) {
    const ColumnMeaning own = meaning_of(key);
    const auto is_opposite = [&](const std::string& other) {
      return meaning_of(other).measure == own.measure && meaning_of(other).side != own.side;
    };
    const bool is_spelt_out =
        key.size() > own.measure.size() + 2 && key.find(own.measure) != std::string::npos;
    return own.measure != key &&
           (is_spelt_out || key.starts_with("perspective_") || std::ranges::any_of(keys, is_opposite));
  };
  return !keys.empty() && label_key(table.header[entries]) != "dicterm" &&
         std::ranges::all_of(keys,
                             [&](const std::string& key) {
                               return names_a_side(key) || is_one_of(key, {"power", "agency"});
                             }) &&
         std::ranges::any_of(keys, names_a_side);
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

bool rates_verbs(const LexiconTable& table) {
  const std::optional<std::size_t> entries = entry_column(table);
  if (!entries) return false;
  if (is_one_of(label_key(table.header[*entries]), {"verb", "verbs", "predicate"})) return true;
  const auto has_saps_label = [](const LexiconTable::Row& row) {
    return std::ranges::any_of(row.cells, [](const LexiconTable::Cell& cell) {
      return (cell.text.starts_with("power_") || cell.text.starts_with("agency_")) && rating_in(cell);
    });
  };
  return rates_only_sides(table, *entries) || std::ranges::any_of(table.rows, has_saps_label);
}

VerbLexicon::VerbLexicon(const LexiconTable& table) : source_(table.source) {
  std::optional<std::size_t> verbs = entry_column(table);
  if (verbs && !names_entries(table.header[*verbs])) verbs.reset();
  const std::vector<std::size_t> columns = verbs ? score_columns(table, *verbs) : std::vector<std::size_t>();
  if (columns.empty()) {
    throw InputError(fmt::format(
        "{}: a verb lexicon needs a column named verb and a column of ratings. Its columns are: {}",
        table.source, fmt::join(table.header, ", ")));
  }
  LexiconDraft draft(table.source);
  for (std::size_t column = 0; column < table.header.size(); ++column) {
    if (column != *verbs && std::ranges::count(columns, column) == 0)
      draft.note(fmt::format("column {} holds no ratings.", table.header[column]));
  }
  std::vector<std::pair<std::size_t, Side>> targets;
  for (const std::size_t column : columns) {
    const auto [measure, side] = meaning_of(table.header[column]);
    if (!find_measure(measure)) measures_.push_back(measure);
    const std::pair target(*find_measure(measure), side);
    if (std::ranges::count(targets, target) > 0) {
      throw InputError(fmt::format("{}: column {} rates the same as an earlier column. Rename or remove one.",
                                   table.source, table.header[column]));
    }
    targets.push_back(target);
    draft.category({.name = table.header[column], .is_scale = true});
  }
  add_rated_rows(table, *verbs, columns, verb_key, draft);
  WordLexicon rated = draft.finish();
  notes_ = std::move(rated.notes);
  for (const WordLexicon::Entry& row : rated.entries) {
    positions_.emplace(row.word, entries_.size());
    Entry& entry = entries_.emplace_back(Entry{row.word, std::vector<Rating>(measures_.size())});
    for (const auto& [column, rating] : row.weights)
      place(rating, targets[column].second, entry.ratings[targets[column].first]);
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
