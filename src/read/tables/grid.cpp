#include "read/tables/grid.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "read/lines.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr std::size_t kSampleRows = 100;
constexpr std::size_t kSampleBytes = std::size_t{16} << 20;

bool is_blank(const std::string& cell) { return trim(cell).empty(); }

std::size_t filled(const GridRow& row) {
  return row.cells.size() - std::ranges::count_if(row.cells, is_blank);
}

bool is_comment(const GridRow& row) {
  const std::string& first = row.cells.front();
  return first.starts_with("# ") || first.starts_with("##");
}

bool is_full_header(const GridRow& row) {
  return filled(row) == row.width() && std::ranges::all_of(row.cells, [](const std::string& cell) {
           return is_column_name(cell) && !parse_number(cell);
         });
}

// Merged cells that group the columns named below them leave blanks after each label.
bool groups_columns(const GridRow& row, const GridRow& below) {
  const std::size_t first = std::ranges::find_if_not(row.cells, is_blank) - row.cells.begin();
  return row.width() <= below.width() &&
         (row.cells.size() >= below.width() || filled(row) < row.width() - first) &&
         first + filled(row) < below.width() && is_full_header(below);
}

// With one column, only its name tells the header from a title.
std::size_t titles_above_one_column(const std::deque<GridRow>& rows) {
  constexpr std::size_t kMostTitles = 10;
  for (std::size_t at = 0; at < std::min(rows.size(), kMostTitles); ++at) {
    if (names_lone_column(rows[at].cells.front())) return at;
  }
  return std::ranges::find_if_not(rows, is_comment) - rows.begin();
}

// Whether a row is a document whose other cells are empty: its one cell is long, as the one below it is.
bool is_lone_text(const GridRow& row, const GridRow& below) {
  const std::size_t column = row.width() - 1;
  return filled(row) == 1 && column < below.cells.size() && !is_column_name(row.cells[column]) &&
         !is_column_name(below.cells[column]);
}

// A title fills one cell, or a few of many, above rows that fill more.
std::size_t count_titles(const std::deque<GridRow>& rows, HeaderRow header) {
  std::vector<std::size_t> widths;
  for (const GridRow& row : rows) {
    if (filled(row) > 1 && !is_comment(row)) widths.push_back(row.width());
  }
  const std::size_t usual = usual_width(widths);
  const auto is_title = [&](const GridRow& row) {
    if (is_comment(row)) return &row != &rows.front() || filled(row) != usual;
    if (row.width() >= usual) return usual > 2 && filled(row) == 1;
    return filled(row) == 1 || (row.width() == 2 && (usual > 3 || row.cells.front().ends_with(':')));
  };
  std::size_t titles =
      usual == 1 ? titles_above_one_column(rows) : std::ranges::find_if_not(rows, is_title) - rows.begin();
  if (titles == rows.size()) return 0;
  if (header == HeaderRow::first) {
    if (titles + 2 < rows.size() && groups_columns(rows[titles], rows[titles + 1])) ++titles;
    if (std::ranges::all_of(rows[titles].cells, is_column_name)) return titles;
  }
  // A few rows that seem wider than a lone name above them hold a stray separator.
  if (usual > 1 && (widths.size() < 2 || 2 * widths.size() <= rows.size() - titles)) return 0;
  const auto ends_titles = [&](const GridRow& row) {
    if (is_comment(row)) return false;
    if (header == HeaderRow::first) return filled(row) > 1 || names_lone_column(row.cells.front());
    return is_lone_text(row, rows[titles]);
  };
  const auto end = std::find_if(rows.begin(), rows.begin() + titles, ends_titles);
  return end - rows.begin();
}

// Blank and repeated names are made distinct: "column_3", "note_2".
std::vector<std::string> distinct_names(const std::vector<std::string>& cells) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  std::map<std::string, int> uses;
  for (const std::string& cell : cells) {
    const std::string base = is_blank(cell) ? fmt::format("column_{}", names.size() + 1) : squeeze(cell);
    std::string name = base;
    while (!taken.insert(name).second) name = fmt::format("{}_{}", base, ++uses[base] + 1);
    names.push_back(std::move(name));
  }
  return names;
}

class GridRecords : public RecordSource {
 public:
  GridRecords(std::unique_ptr<Grid> grid, HeaderRow header) : grid_(std::move(grid)) {
    read_sample();
    if (sample_.empty()) return;
    sample_.erase(sample_.begin(), sample_.begin() + count_titles(sample_, header));
    if (header == HeaderRow::first) take_header();
    std::size_t width = header_cells_.size();
    std::size_t margin = sample_.empty() ? 0 : std::string::npos;
    for (const GridRow& row : sample_) {
      if (header == HeaderRow::none) width = std::max(width, row.width());
      margin =
          std::min<std::size_t>(margin, std::ranges::find_if_not(row.cells, is_blank) - row.cells.begin());
    }
    while (margin_ < std::min(margin, width) && (header_cells_.empty() || is_blank(header_cells_[margin_]))) {
      ++margin_;
    }
    std::vector<std::string> cells = header_cells_;
    cells.resize(width);
    cells.erase(cells.begin(), cells.begin() + margin_);
    names_ = distinct_names(cells);
  }

  std::optional<Record> next() override {
    while (auto row = next_row()) {
      // Joining files end to end repeats the header.
      if (!is_header(*row)) return named(std::move(*row));
    }
    return std::nullopt;
  }

  double fraction_read() const override {
    if (sample_.empty()) return grid_->fraction_read();
    return grid_->fraction_read() * (1 - static_cast<double>(sample_.size()) / sampled_);
  }

  std::vector<std::string> header() const override { return names_; }

 private:
  std::optional<GridRow> next_filled_row() {
    std::optional<GridRow> row = grid_->next();
    while (row && row->width() == 0 && row->problem.empty()) row = grid_->next();
    return row;
  }

  void read_sample() {
    for (std::size_t bytes = 0; sample_.size() < kSampleRows && bytes < kSampleBytes;) {
      auto row = next_filled_row();
      if (!row) break;
      if (row->width() == 0) {
        unread_.push_back(std::move(*row));
        continue;
      }
      for (const std::string& cell : row->cells) bytes += cell.size();
      sample_.push_back(std::move(*row));
    }
    sampled_ = sample_.size();
  }

  void take_header() {
    const std::size_t width = sample_.front().width();
    header_cells_ = std::move(sample_.front().cells);
    sample_.pop_front();
    // A column with no name is kept if it holds anything.
    const std::size_t limit = grid_->has_separators() ? header_cells_.size() : SIZE_MAX;
    std::size_t used = width;
    for (const GridRow& row : sample_) used = std::max(used, std::min(row.width(), limit));
    header_cells_.resize(used);
  }

  std::optional<GridRow> next_row() {
    const bool is_unread =
        !unread_.empty() && (sample_.empty() || unread_.front().number < sample_.front().number);
    std::deque<GridRow>& rows = is_unread ? unread_ : sample_;
    if (rows.empty()) return next_filled_row();
    GridRow row = std::move(rows.front());
    rows.pop_front();
    return row;
  }

  bool is_header(const GridRow& row) const {
    return header_cells_.size() > 1 && row.cells.size() >= header_cells_.size() &&
           std::equal(header_cells_.begin(), header_cells_.end(), row.cells.begin());
  }

  Record named(GridRow row) const {
    Record record{
        .number = row.number, .problem = std::move(row.problem), .from_1904 = grid_->counts_from_1904()};
    const std::size_t width = margin_ + names_.size();
    const bool in_margin = margin_ <= row.cells.size()
                               ? !std::all_of(row.cells.begin(), row.cells.begin() + margin_, is_blank)
                               : true;
    if (record.problem.empty() && (row.width() > width || in_margin)) {
      record.problem = fmt::format(
          "the row has cells outside the table's {} columns; put quotes around a cell that holds the "
          "separator",
          names_.size());
    }
    row.cells.resize(width);
    record.fields.reserve(names_.size());
    for (std::size_t at = 0; at < names_.size(); ++at) {
      record.fields.emplace_back(names_[at], std::move(row.cells[margin_ + at]));
    }
    return record;
  }

  std::unique_ptr<Grid> grid_;
  std::deque<GridRow> sample_;
  std::deque<GridRow> unread_;  // Those among the sample that have a problem and no cells.
  std::size_t sampled_ = 0;
  std::vector<std::string> header_cells_;
  std::size_t margin_ = 0;  // Empty columns to the left of the table.
  std::vector<std::string> names_;
};

}  // namespace

std::size_t GridRow::width() const {
  return cells.rend() - std::find_if_not(cells.rbegin(), cells.rend(), is_blank);
}

bool is_column_name(std::string_view cell) {
  constexpr std::size_t kLongestName = 60;
  constexpr std::size_t kLongestAbbreviation = 12;
  return cell.size() <= (cell.ends_with('.') ? kLongestAbbreviation : kLongestName);
}

bool names_lone_column(std::string_view cell) {
  return is_one_of(fold(trim(cell)), {"text", "content", "body", "url"});
}

std::size_t usual_width(std::span<const std::size_t> widths) {
  std::map<std::size_t, std::size_t, std::greater<>> counts;
  for (const std::size_t width : widths) ++counts[width];
  if (counts.empty()) return 1;
  return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

std::unique_ptr<RecordSource> records_of(std::unique_ptr<Grid> grid, HeaderRow header) {
  return std::make_unique<GridRecords>(std::move(grid), header);
}

}  // namespace connote
