#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "connote/error.h"
#include "table/cells.h"
#include "table/encoders.h"

namespace connote {
namespace {

bool starts_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos ||
      std::string_view("=+-@").find(text[first]) == std::string_view::npos) {
    return false;
  }
  // A signed number in a column of text is harmless.
  return text.find_first_not_of("0123456789.", first + 1) != std::string_view::npos;
}

// Arrow's CSV writer quotes every text cell, which shell tools such as cut and grep then trip over.
class DelimitedEncoder : public TableEncoder {
 public:
  DelimitedEncoder(WholeFile& file, char separator, Formulas formulas, std::string indexed_column)
      : file_(file),
        separator_(separator),
        formulas_(formulas),
        indexed_column_(std::move(indexed_column)),
        terminal_(file.is_terminal()) {}

  void write(const Table& part) override {
    if (!std::exchange(started_, true)) {
      const std::vector<std::string> names = column_names(part);
      write_row(std::vector<Cell>(names.begin(), names.end()));
      if (formulas_ == Formulas::guard) indexed_ = std::ranges::find(names, indexed_column_) - names.begin();
    }
    for_each_row(part, [&](std::span<const Cell> cells) {
      if (indexed_ < cells.size()) refuse_to_shift(cells);
      write_row(cells);
    });
  }

  std::vector<std::string> finish() override {
    if (formula_cells_ == 0) return {};
    return {fmt::format("Cells that a spreadsheet would run as a formula: {}. {}", formula_cells_,
                        formulas_ == Formulas::guard
                            ? "Each now starts with an apostrophe; ⟨format csv⟩ leaves them unchanged."
                            : "They are unchanged; to open the file in one, use ⟨format spreadsheet⟩.")};
  }

 private:
  void refuse_to_shift(std::span<const Cell> cells) const {
    const auto* text = std::get_if<std::string_view>(&cells[indexed_]);
    if (text == nullptr || !starts_formula(*text)) return;
    throw InputError(fmt::format(
        "A spreadsheet would run the {} of \"{}\" as a formula, and an apostrophe before it would make its "
        "offsets wrong. Write Parquet, with ⟨output FILE.parquet⟩. Or choose: ⟨format csv⟩ keeps the "
        "formula, and "
        "⟨format spreadsheet⟩ shifts the offsets.",
        indexed_column_, cell_text(cells.front())));
  }

  void write_row(std::span<const Cell> cells) {
    line_.clear();
    for (const Cell& cell : cells) {
      const auto* text = std::get_if<std::string_view>(&cell);
      text ? append_text(*text) : void(line_ += cell_text(cell));
      line_ += separator_;
    }
    if (!line_.empty()) line_.back() = '\n';
    file_.write(terminal_ ? printable(line_) : line_);
  }

  void append_text(std::string_view text) {
    const bool formula = formulas_ != Formulas::keep && starts_formula(text);
    formula_cells_ += formula;
    // Some spreadsheets split at semicolons, which would let the rest of a cell start a formula.
    const bool quoted = std::ranges::any_of(
        text, [&](char c) { return c == separator_ || c == '"' || c == '\n' || c == '\r' || c == ';'; });
    if (quoted) line_ += '"';
    if (formula && formulas_ == Formulas::guard) line_ += '\'';
    for (const char letter : text) line_.append(letter == '"' ? 2 : 1, letter);
    if (quoted) line_ += '"';
  }

  WholeFile& file_;
  char separator_;
  Formulas formulas_;
  std::string indexed_column_;
  std::size_t indexed_ = SIZE_MAX;
  bool terminal_;
  bool started_ = false;
  std::size_t formula_cells_ = 0;
  std::string line_;
};

}  // namespace

std::unique_ptr<TableEncoder> delimited_encoder(WholeFile& file, char separator, Formulas formulas,
                                                std::string indexed_column) {
  return std::make_unique<DelimitedEncoder>(file, separator, formulas, std::move(indexed_column));
}

std::string_view unguarded(std::string_view text) {
  return text.starts_with('\'') && starts_formula(text.substr(1)) ? text.substr(1) : text;
}

}  // namespace connote
