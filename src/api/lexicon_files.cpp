#include "api/lexicon_files.h"

#include <algorithm>

#include "read/table.h"

namespace connote {
namespace {

// A cell such as "4,2" shows that the table's "2,864" is not in the thousands.
bool has_decimal_commas(const TextTable& text) {
  return std::ranges::any_of(text.rows, [](const TextTable::Row& row) {
    return std::ranges::any_of(row.cells, [](const std::string& cell) {
      return std::ranges::count(cell, ',') == 1 && cell.find('.') == std::string::npos && parse_number(cell);
    });
  });
}

LexiconTable with_numbers(const TextTable& text) {
  const bool decimal_commas = has_decimal_commas(text);
  LexiconTable table{text.source, text.header};
  for (const TextTable::Row& row : text.rows) {
    auto& cells = table.rows.emplace_back(LexiconTable::Row{text.place(row)}).cells;
    for (const std::string& cell : row.cells) {
      std::string number = cell;
      if (decimal_commas) std::ranges::replace(number, ',', '.');
      cells.push_back({cell, parse_number(cell).has_value() ? parse_number(cell) : parse_number(number)});
    }
  }
  return table;
}

}  // namespace

LexiconTable read_lexicon_table(const std::filesystem::path& path) { return with_numbers(read_table(path)); }

VerbLexicon read_verb_lexicon(const std::filesystem::path& path) {
  return VerbLexicon(read_lexicon_table(is_directory(path) ? path / "full_frame_info.txt" : path));
}

WordNorms read_word_norms(const std::filesystem::path& path) {
  LexiconTable table = read_lexicon_table(path);
  if (table.header.size() == 4 && parse_number(table.header[1])) {
    table = with_numbers(read_table(path, HeaderRow::none));
    table.header = {"word", "valence", "arousal", "dominance"};
  }
  return WordNorms(table);
}

}  // namespace connote
