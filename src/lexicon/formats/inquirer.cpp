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
  std::map<std::uint32_t, double> by_category;
  Inflection inflection = Inflection::none;
};

// Econ@ is a wider list than ECON.
std::string name_of(const std::string& column) {
  const std::string key = label_key(column);
  if (key == "positiv" || key == "negativ") return key + 'e';
  return column.ends_with('@') ? key + "_broad" : key;
}

// A definition starts "| 56% adj: …". Senses without a share, or with none, weigh little and alike.
double share_of(std::string_view definition) {
  static const Pattern kShare(R"(^\|?\s*(\d{1,3})%)");
  constexpr double kLeast = 0.25;
  int percent = 0;
  return RE2::PartialMatch(definition, kShare, &percent) ? percent + kLeast : kLeast;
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
    const double share = share_of(text(definitions));
    senses.all += share;
    senses.inflection = std::max(senses.inflection, inflection_of(text(tags)));
    for (const auto& [column, category] : categories) {
      const std::string& cell = row.cells[column].text;
      if (!cell.empty() && cell != "0") senses.by_category[category] += share;
    }
  }
  for (const auto& [word, senses] : words) {
    draft.add(word).inflection = senses.inflection;
    for (const auto& [category, share] : senses.by_category) {
      if (2 * share >= senses.all) draft.add(word, category);
    }
  }
  return draft.finish();
}

}  // namespace connote
