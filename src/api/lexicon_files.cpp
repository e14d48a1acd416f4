#include "api/lexicon_files.h"

#include "read/table.h"

namespace connote {
namespace {

LexiconTable with_numbers(const TextTable& text) {
  LexiconTable table{text.source, text.header};
  for (const TextTable::Row& row : text.rows) {
    auto& cells = table.rows.emplace_back(LexiconTable::Row{text.place(row)}).cells;
    for (const std::string& cell : row.cells) cells.push_back({cell, parse_number(cell)});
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
