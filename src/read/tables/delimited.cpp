#include <arrow/csv/parser.h>

#include <algorithm>

#include "read/lines.h"
#include "read/pattern.h"
#include "read/tables/grid.h"
#include "read/text_file.h"
#include "text/words.h"

namespace connote {
namespace {

struct ParsedRow {
  std::vector<std::string> cells;
  std::string respelt;   // The cells as a correct writer would have quoted them.
  std::size_t size = 0;  // Bytes of text used, which is 0 if the row goes on past the text.
  bool well_quoted = true;
  bool is_too_large = false;
};

// One parser for each row, because Arrow wants the rows of a block equally wide and users' rows are not.
ParsedRow parse_row(std::string_view text, char separator, bool quoting, bool is_last) {
  auto options = arrow::csv::ParseOptions::Defaults();
  options.delimiter = separator;
  options.quoting = quoting;
  options.ignore_empty_lines = false;
  arrow::csv::BlockParser parser(options, /*num_cols=*/-1, /*first_row=*/-1, /*max_num_rows=*/1);
  std::uint32_t size = 0;
  const arrow::Status status = is_last ? parser.ParseFinal(text, &size) : parser.Parse(text, &size);
  ParsedRow row;
  if (!status.ok() || parser.num_rows() == 0) return row;
  row.size = size;
  std::ignore = parser.VisitLastRow([&](const std::uint8_t* data, std::uint32_t length, bool quoted) {
    if (!row.cells.empty()) row.respelt += separator;
    const std::string& cell = row.cells.emplace_back(reinterpret_cast<const char*>(data), length);
    if (quoted) row.respelt += '"';
    for (const char byte : cell) row.respelt.append(quoted && byte == '"' ? 2 : 1, byte);
    if (quoted) row.respelt += '"';
    return arrow::Status::OK();
  });
  row.well_quoted = trim(text.substr(0, size)) == trim(row.respelt);
  return row;
}

// Arrow drops the quotes of `"No," she said` and lets an unclosed one swallow the rows below. Such a row
// comes from a writer that does not quote, so its quotation marks are text.
ParsedRow read_row(TextStream& text, std::size_t offset, char separator) {
  for (std::size_t size = 512;; size *= 4) {
    size = std::min(size, kMaxDocumentBytes - offset);
    const std::string_view window = text.peek(offset + size).substr(offset);
    const bool is_last = window.size() < size;
    if (window.empty()) return {};
    ParsedRow row = parse_row(window, separator, true, is_last);
    if (!row.well_quoted || (is_last && row.size == 0)) {
      row = parse_row(window, separator, false, is_last);
      row.well_quoted = false;
    }
    // A row that ends with the window may still have the LF of a CR LF to come.
    if (is_last || (row.size > 0 && row.size < window.size())) return row;
    if (offset + size == kMaxDocumentBytes) return {.is_too_large = true};
  }
}

// Passes over a row without holding it.
void skip_row(TextStream& text, char separator) {
  constexpr std::size_t kBlockBytes = std::size_t{64} << 10;
  bool in_quotes = false;
  bool may_open = true;  // At the start of a cell, or after the first of a doubled quotation mark.
  for (std::string_view block; !(block = text.peek(kBlockBytes)).empty(); text.skip(block.size())) {
    for (std::size_t at = 0; at < block.size(); ++at) {
      const char byte = block[at];
      if (!in_quotes && (byte == '\n' || byte == '\r')) {
        text.skip(at);
        return text.skip(text.peek(2) == "\r\n" ? 2 : 1);
      }
      const bool toggles = byte == '"' && (in_quotes || may_open);
      in_quotes ^= toggles;
      may_open = toggles || byte == separator;
    }
  }
}

// Commas in a column of sentences do not make a table. A table has a header, or ids down its first column.
// `first` is the first row of the usual width, and `all_fit` says whether those below it have that too.
bool is_column_of_sentences(std::span<const ParsedRow> rows, std::size_t first, bool all_fit) {
  const std::vector<std::string>& cells = rows[first].cells;
  const bool is_spaced =
      std::ranges::any_of(cells, [](const std::string& cell) { return cell.starts_with(' '); });
  if (first == 0 || rows.front().cells.size() > 1)
    return is_spaced && !all_fit && count_words(cells.front()) > 3;
  if (is_spaced || !rows[first].well_quoted) return true;
  const auto has_id = [](const ParsedRow& row) { return row.cells.front().find(' ') == std::string::npos; };
  const bool has_ids = all_fit && first + 1 < rows.size() &&
                       std::ranges::all_of(rows.subspan(first), has_id) &&
                       !names_lone_column(rows.front().cells.front());
  return !has_ids && !std::ranges::all_of(cells, is_column_name);
}

// How well a separator explains the first rows: the share of them that it cuts to one width.
double fit(TextStream& text, char separator) {
  constexpr std::size_t kSampleRows = 100;
  constexpr std::size_t kSampleBytes = std::size_t{256} << 10;
  std::vector<ParsedRow> rows;
  std::vector<std::size_t> widths;
  for (std::size_t offset = 0; rows.size() < kSampleRows && (offset < kSampleBytes || rows.size() < 2);) {
    ParsedRow row = read_row(text, offset, separator);
    if (row.size == 0) break;
    offset += row.size;
    if (trim(row.respelt).empty()) continue;
    if (row.cells.size() > 1) widths.push_back(row.cells.size());
    rows.push_back(std::move(row));
  }
  const std::size_t usual = usual_width(widths);
  const auto is_wide = [](const ParsedRow& row) { return row.cells.size() > 1; };
  const auto fits = [&](const ParsedRow& row) { return is_wide(row) && row.cells.size() == usual; };
  const auto first = std::ranges::find_if(rows, fits);
  if (first == rows.end()) return 0;
  const bool under_one_cell = first != rows.begin() && !is_wide(rows.front());
  const bool all_fit = std::all_of(first, rows.end(), fits);
  if (separator != '\t' && is_column_of_sentences(rows, first - rows.begin(), all_fit)) return 0;
  static const Pattern kOpenEntity(R"(&#?\w+$)");
  if (separator == ';' && RE2::PartialMatch(first->cells.front(), kOpenEntity) && under_one_cell) return 0;
  const auto clean =
      std::ranges::count_if(rows, [&](const ParsedRow& row) { return fits(row) && row.well_quoted; });
  // The header outweighs the rest, since short rows are common and decimal commas are regular.
  const double header = first == rows.begin() ? 1 : 0;
  return header + (1.0 + std::ranges::count_if(rows, fits) + clean) / (1.0 + 2 * rows.size());
}

char find_separator(TextStream& text) {
  constexpr char kNone = '\x1f';
  char best = kNone;
  double best_fit = 0;
  for (const char separator : {'\t', ';', '|', ','}) {
    const double score = fit(text, separator);
    if (score <= best_fit) continue;
    best = separator;
    best_fit = score;
  }
  return best;
}

class DelimitedGrid : public Grid {
 public:
  explicit DelimitedGrid(const InputFile& file) : text_(file) {
    static const Pattern kExcelHint(R"re((?i)"?sep=([ -~\t])"?\s*)re");
    const std::string_view line = text_.peek_line();
    if (RE2::FullMatch(line, kExcelHint, &separator_)) {
      text_.skip(read_row(text_, 0, separator_).size);
    } else {
      separator_ = find_separator(text_);
    }
  }

  std::optional<GridRow> next() override {
    ParsedRow row = read_row(text_, 0, separator_);
    if (row.is_too_large) {
      skip_row(text_, separator_);
      return GridRow{++number_, {}, too_large("the row")};
    }
    if (row.size == 0) return std::nullopt;
    text_.skip(row.size);
    check_width(text_.file(), row.cells.size());
    for (std::string& cell : row.cells) {
      // Typed with a space after the separator.
      if (cell.starts_with(" \"") && cell.ends_with('"') && std::ranges::count(cell, '"') == 2)
        cell = cell.substr(2, cell.size() - 3);
    }
    const auto is_unclosed = [](const std::string& cell) {
      return cell.starts_with('"') && std::ranges::count(cell, '"') % 2 == 1;
    };
    const bool broken = !row.well_quoted && separator_ != '\t' && std::ranges::any_of(row.cells, is_unclosed);
    return GridRow{++number_, std::move(row.cells),
                   broken ? "a quoted cell is not closed; write a quotation mark inside a cell as \"\"" : ""};
  }

  double fraction_read() const override { return text_.fraction_read(); }

  bool has_separators() const override { return true; }

 private:
  TextStream text_;
  char separator_ = ',';
  std::size_t number_ = 0;
};

}  // namespace

std::unique_ptr<Grid> open_delimited(const InputFile& file) { return std::make_unique<DelimitedGrid>(file); }

}  // namespace connote
