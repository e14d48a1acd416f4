#include <fmt/format.h>

#include <map>

#include "lexicon/formats/formats.h"
#include "lexicon/lexicon_draft.h"
#include "read/pattern.h"
#include "text/unicode.h"

namespace connote {
namespace {

// The senses of one word, each of which weighs its share of the word's uses.
struct Senses {
  double all = 0;
  std::size_t count = 0;
  std::vector<std::uint32_t> of_first;  // The categories of the sense that is listed first.
  bool has_shares = false;
  std::map<std::uint32_t, double> by_category;
  Inflection inflection = Inflection::none;
};

// Econ@ is a wider list than ECON.
std::string name_of(const std::string& column) {
  const std::string key = label_key(column);
  if (key == "positiv" || key == "negativ") return key + 'e';
  return column.ends_with('@') ? key + "_broad" : key;
}

// A definition starts "| 56% adj: …".
std::optional<int> share_of(std::string_view definition) {
  static const Pattern kShare(R"(^\|?\s*(\d{1,3})%)");
  int percent = 0;
  return RE2::PartialMatch(definition, kShare, &percent) ? std::optional(percent) : std::nullopt;
}

Inflection inflection_of(std::string_view tags) {
  if (tags.find("SUPV") != std::string_view::npos) return Inflection::all;
  return tags.find("Noun") != std::string_view::npos ? Inflection::plural : Inflection::none;
}

}  // namespace

bool is_inquirer(const LexiconTable& table) {
  return table.find_column({"entry"}) && table.find_column({"positiv"}) && table.find_column({"negativ"});
}

WordLexicon read_inquirer(const LexiconTable& table) {
  const std::size_t entries = *table.find_column({"entry"});
  const auto sources = table.find_column({"source"});
  const auto tags = table.find_column({"othtags"});
  const auto definitions = table.find_column({"defined"});
  LexiconDraft draft(table.source);
  std::vector<std::pair<std::size_t, std::uint32_t>> categories;
  for (std::size_t column = 0; column < table.header.size(); ++column) {
    if (column == entries || column == sources || column == tags || column == definitions) continue;
    categories.emplace_back(column,
                            draft.category({.name = name_of(table.header[column]), .negatable = false}));
  }
  std::map<std::string, Senses> words;
  for (const LexiconTable::Row& row : table.rows) {
    const auto text = [&](auto column) { return column ? row.cells[*column].text : ""; };
    const std::string& entry = row.cells[entries].text;
    if (entry.empty()) throw InputError(fmt::format("{}: the row has no Entry.", row.place));
    Senses& senses = words[entry_key(entry.substr(0, entry.find('#')))];
    constexpr double kLeastShare = 0.25;
    const std::optional<int> percent = share_of(text(definitions));
    const double share = percent.value_or(0) + kLeastShare;
    senses.has_shares |= percent.has_value();
    ++senses.count;
    senses.all += share;
    senses.inflection = std::max(senses.inflection, inflection_of(text(tags)));
    for (const auto& [column, category] : categories) {
      const std::string& cell = row.cells[column].text;
      if (cell.empty() || cell == "0") continue;
      senses.by_category[category] += share;
      if (senses.count == 1) senses.of_first.push_back(category);
    }
  }
  if (!definitions)
    draft.note(
        "with no column Defined to say how common each sense is, a word takes the categories of its first.");
  for (const auto& [word, senses] : words) {
    draft.add(word).inflection = senses.inflection;
    for (const auto& [category, share] : senses.by_category) {
      // The first sense is most often the commonest.
      const bool is_usual = !senses.has_shares && std::ranges::count(senses.of_first, category) > 0;
      if (is_usual || 2 * share >= senses.all) draft.add(word, category);
    }
  }
  return draft.finish();
}

}  // namespace connote
