#include "table/aligned.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "table/cells.h"
#include "table/encoders.h"

namespace connote {
namespace {

// Longer text, such as a sentence, runs on instead of widening every row.
constexpr std::size_t kWidestPadding = 40;

std::string rounded(double value) {
  const double size = std::abs(value);
  if (size > 0 && size < 0.0005) return fmt::format("{:.0e}", value);
  return size >= 1000 ? fmt::format("{:.1f}", value) : fmt::format("{:.3f}", value);
}

std::string shown(const Cell& cell) {
  if (const auto* real = std::get_if<double>(&cell)) return rounded(*real);
  if (const auto* real = std::get_if<float>(&cell)) return rounded(*real);
  std::string text = cell_text(cell);
  std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
  return printable(text);
}

// fmt pads by the columns that text takes on a terminal, so its padding tells that width.
std::size_t padded_width(const std::string& text) {
  return kWidestPadding + text.size() - fmt::formatted_size("{:{}}", text, kWidestPadding);
}

// Columns NAME, NAME_low and NAME_high, with any NAME_n after them, show as one cell: "0.250 ±0.031 (120)".
// Returns how many columns from `first` on go into its cell. A lopsided interval keeps its own columns.
std::size_t folded_columns(const Table& table, std::span<const std::string> names, std::size_t first) {
  const auto follows = [&](std::size_t step, const char* suffix) {
    return first + step < names.size() && names[first + step] == names[first] + suffix;
  };
  if (!follows(1, "_low") || !follows(2, "_high")) return 1;
  bool even = true;
  for_each_row(table, [&](std::span<const Cell> cells) {
    if (std::holds_alternative<std::monostate>(cells[first + 1])) return;
    const auto *value = std::get_if<double>(&cells[first]), *low = std::get_if<double>(&cells[first + 1]),
               *high = std::get_if<double>(&cells[first + 2]);
    even &= value && low && high && std::abs(*low + *high - 2 * *value) < 1e-9;
  });
  return even ? 3 + follows(3, "_n") : 1;
}

std::string shown_together(std::span<const Cell> cells) {
  if (cells.size() == 1) return shown(cells[0]);
  const auto* value = std::get_if<double>(cells.data());
  if (value == nullptr) return shown(cells[0]);
  const auto* high = std::get_if<double>(&cells[2]);
  return fmt::format("{: .3f} {:6}{}", *value, high ? fmt::format("±{:.3f}", *high - *value) : "",
                     cells.size() > 3 ? fmt::format(" ({})", cell_text(cells[3])) : "");
}

// Lays out the parts of one table. The first part has the header.
class Layout {
 public:
  std::vector<std::vector<std::string>> cells_of(const Table& part) {
    if (columns_.empty()) {
      const std::vector<std::string> names = column_names(part);
      for (std::size_t at = 0; at < names.size(); at += columns_.back().count) {
        columns_.push_back({at, folded_columns(part, names, at)});
      }
      add_row(std::vector<Cell>(names.begin(), names.end()));
    }
    for_each_row(part, [&](std::span<const Cell> cells) { add_row(cells); });
    return std::exchange(rows_, {});
  }

  std::string text_of(const Table& part) {
    std::string text;
    for (const std::vector<std::string>& row : cells_of(part)) text += line_of(row);
    return text;
  }

 private:
  struct Column {
    std::size_t first = 0;  // Of the table's columns that it shows.
    std::size_t count = 1;
    std::size_t width = 0;
    bool flush_right = false;
  };

  void add_row(std::span<const Cell> cells) {
    std::vector<std::string>& row = rows_.emplace_back();
    for (Column& column : columns_) {
      const Cell& cell = cells[column.first];
      row.push_back(shown_together(cells.subspan(column.first, column.count)));
      column.width = std::max(column.width, padded_width(row.back()));
      column.flush_right |=
          column.count == 1 && (std::holds_alternative<std::int64_t>(cell) ||
                                std::holds_alternative<float>(cell) || std::holds_alternative<double>(cell));
    }
  }

  std::string line_of(const std::vector<std::string>& row) const {
    std::string line;
    for (std::size_t at = 0; at < row.size(); ++at) {
      const std::size_t width = columns_[at].width;
      line += columns_[at].flush_right ? fmt::format("{:>{}}  ", row[at], width)
                                       : fmt::format("{:<{}}  ", row[at], width);
    }
    line.erase(line.find_last_not_of(' ') + 1);
    return line + '\n';
  }

  std::vector<Column> columns_;
  std::vector<std::vector<std::string>> rows_;
};

class AlignedEncoder : public TableEncoder {
 public:
  explicit AlignedEncoder(WholeFile& file) : file_(file) {}

  void write(const Table& part) override { file_.write(layout_.text_of(part)); }

 private:
  WholeFile& file_;
  Layout layout_;
};

}  // namespace

std::string aligned_text(const Table& table) { return Layout().text_of(table); }

std::vector<std::vector<std::string>> aligned_cells(const Table& table) { return Layout().cells_of(table); }

std::unique_ptr<TableEncoder> aligned_encoder(WholeFile& file) {
  return std::make_unique<AlignedEncoder>(file);
}

}  // namespace connote
