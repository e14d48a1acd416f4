#include <fmt/format.h>

#include <algorithm>
#include <cmath>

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

class AlignedEncoder : public TableEncoder {
 public:
  explicit AlignedEncoder(WholeFile& file) : file_(file) {}

  void write(const Table& part) override {
    if (columns_.empty()) {
      const std::vector<std::string> names = column_names(part);
      columns_.resize(names.size());
      add_row(std::vector<Cell>(names.begin(), names.end()));
    }
    for_each_row(part, [&](std::span<const Cell> cells) { add_row(cells); });
    for (const std::vector<std::string>& row : rows_) write_row(row);
    rows_.clear();
  }

 private:
  struct Column {
    std::size_t width = 0;
    bool numeric = false;
  };

  void add_row(std::span<const Cell> cells) {
    std::vector<std::string>& row = rows_.emplace_back();
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const Cell& cell = cells[at];
      columns_[at].width = std::max(columns_[at].width, padded_width(row.emplace_back(shown(cell))));
      columns_[at].numeric |= std::holds_alternative<std::int64_t>(cell) ||
                              std::holds_alternative<float>(cell) || std::holds_alternative<double>(cell);
    }
  }

  void write_row(const std::vector<std::string>& row) {
    std::string line;
    for (std::size_t at = 0; at < row.size(); ++at) {
      const auto [width, numeric] = columns_[at];
      line += numeric ? fmt::format("{:>{}}  ", row[at], width) : fmt::format("{:<{}}  ", row[at], width);
    }
    line.erase(line.find_last_not_of(' ') + 1);
    file_.write(line + '\n');
  }

  WholeFile& file_;
  std::vector<Column> columns_;
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace

std::unique_ptr<TableEncoder> aligned_encoder(WholeFile& file) {
  return std::make_unique<AlignedEncoder>(file);
}

}  // namespace connote
