#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connote {

// The rows of a lexicon's file, whatever its format.
struct LexiconTable {
  struct Cell {
    std::string text;
    std::optional<double> number;

    // Empty, or the mark that R, pandas or a spreadsheet leaves for no value.
    bool is_missing() const;
  };
  struct Row {
    std::string place;  // "FILE, row N", to begin a message.
    std::vector<Cell> cells;
  };

  std::string source;
  std::vector<std::string> header;
  std::vector<Row> rows;
  // False if the file has no header, so that the names are those of its layout and no cell may be empty.
  bool has_header = true;

  // The column with the first of these names that the table has, as label_key gives them.
  std::optional<std::size_t> find_column(std::initializer_list<std::string_view> names) const;
};

// A name or label in lower case with its words joined by underscores: "Perspective(ws)" is "perspective_ws".
std::string label_key(std::string_view name);

// A word or phrase as entries are compared: folded, with single spaces, which may be written as underscores.
std::string entry_key(std::string_view entry);

}  // namespace connote
