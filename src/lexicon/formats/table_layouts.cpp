#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "lexicon/emotions.h"
#include "lexicon/formats/formats.h"
#include "lexicon/lexicon_files.h"
#include "lexicon/score_columns.h"
#include "read/lines.h"
#include "read/table.h"
#include "read/tables/grid.h"
#include "table/cells.h"

namespace connote {
namespace {

bool is_number(const std::string& cell) { return parse_number(cell).has_value(); }

LexiconTable with_numbers(TextTable text) {
  const bool decimal_commas = has_decimal_commas(text);
  LexiconTable table{text.source, text.header};
  for (TextTable::Row& row : text.rows) {
    auto& cells = table.rows.emplace_back(LexiconTable::Row{text.place(row)}).cells;
    cells.reserve(row.cells.size());
    for (std::string& cell : row.cells) {
      const std::optional<double> number = parse_cell(cell, decimal_commas);
      cells.push_back({std::move(cell), number});
    }
    row.cells = std::vector<std::string>();
  }
  return table;
}

// "fed up -3", and not "fed up, -3".
bool is_spaced(std::string_view line) {
  const std::vector<std::string_view> fields = fields_of(line);
  return fields.size() > 1 && line.find('\t') == std::string_view::npos && parse_number(fields.back()) &&
         fields[0].find_first_of(",;|") == std::string_view::npos && !fields.end()[-2].ends_with(',');
}

void add_row(TextTable::Row row, HeaderRow header, TextTable& table) {
  const bool is_first = table.header.empty();
  if (is_first) table.header = row.cells;
  if (!is_first || header == HeaderRow::none) table.rows.push_back(std::move(row));
}

// The first column takes the words that the usual line has no column for.
TextTable spaced_table(const LexiconLines& file, HeaderRow header) {
  std::vector<std::size_t> widths;
  widths.reserve(file.lines.size());
  for (const LexiconLines::Line& line : file.lines) widths.push_back(fields_of(line.text).size());
  const std::size_t width = std::min(usual_width(widths), std::max<std::size_t>(std::ranges::min(widths), 2));
  TextTable table{.source = file.source};
  for (const LexiconLines::Line& line : file.lines) {
    const std::vector<std::string_view> fields = fields_of(line.text);
    if (fields.size() < width) file.refuse(line, "the other lines have a word and then its rating");
    std::vector<std::string> cells(fields.end() - width, fields.end());
    cells[0] = trim(line.text.substr(0, fields[fields.size() - width + 1].data() - line.text.data()));
    add_row({line.number, std::move(cells)}, header, table);
  }
  return table;
}

std::ptrdiff_t tabs_in(const LexiconLines::Line& line) { return std::ranges::count(line.text, '\t'); }

// The NRC's older files start with pages of prose, whose commas would pass for separators.
bool has_preface(const LexiconLines& file) {
  constexpr std::size_t kMoreThanTitles = 5;
  return file.lines.size() > kMoreThanTitles && tabs_in(file.lines.back()) == 2 &&
         std::ranges::count(std::span(file.lines).first(kMoreThanTitles), 0, tabs_in) > 2;
}

TextTable table_under_preface(const LexiconLines& file, HeaderRow header) {
  TextTable table{.source = file.source};
  for (const LexiconLines::Line& line : file.lines) {
    if (tabs_in(line) != 2 && table.header.empty()) continue;
    if (tabs_in(line) != 2) file.refuse(line, "the other lines have three cells");
    TextTable::Row row{line.number};
    for (const auto cell : std::views::split(line.text, '\t'))
      row.cells.emplace_back(trim({cell.begin(), cell.end()}));
    add_row(std::move(row), header, table);
  }
  return table;
}

// {"good": 2, "bad": -1}
bool maps_words_to_scores(const TextTable& table) {
  return table.rows.size() == 1 && std::ranges::all_of(table.rows[0].cells, is_number);
}

TextTable transposed(const TextTable& table) {
  TextTable words{table.source, {"word", "score"}};
  for (std::size_t at = 0; at < table.header.size(); ++at)
    words.rows.push_back({at + 1, {table.header[at], table.rows[0].cells[at]}});
  return words;
}

// A table that connote saved has "'=)" for "=)".
TextTable without_guards(TextTable table) {
  for (TextTable::Row& row : table.rows) {
    for (std::string& cell : row.cells) cell.erase(0, cell.size() - unguarded(cell).size());
  }
  return table;
}

bool is_lone_word(std::string_view line) { return line.find_first_of(" \t,;|=") == std::string_view::npos; }

// A number, or what stands in the place of one: "NA", "#DIV/0!", "about 3".
bool is_value(const std::string& cell) {
  const std::string_view last = cell.empty() ? "" : fields_of(cell).back();
  return parse_number(last) || cell.starts_with('#') || cell == "inf" ||
         LexiconTable::Cell{cell}.is_missing();
}

bool lacks_header(const TextTable& table) {
  const std::vector<std::string>& first = table.header;
  if (first.size() < 2) return first.size() == 1 && !names_entries(first[0]);
  if (std::ranges::any_of(first, names_entries)) return false;
  if (std::ranges::any_of(first | std::views::drop(1), is_value)) return true;
  // A word and its label, which a header would not have below it.
  const auto is_text = [](const TextTable::Row& row) { return !is_number(row.cells[1]); };
  const auto repeats_it = [&](const TextTable::Row& row) { return row.cells[1] == first[1]; };
  const bool is_label =
      is_one_of(label_key(first[1]), {"positive", "negative"}) || is_emotion(label_key(first[1]));
  return first.size() == 2 && (std::ranges::any_of(table.rows, repeats_it) ||
                               (is_label && std::ranges::all_of(table.rows, is_text)));
}

// The kinds of a row's cells after its first: n for a number, l for a bracketed list and t for text.
std::string shape_of(const LexiconTable::Row& row) {
  std::string shape;
  for (const LexiconTable::Cell& cell : row.cells | std::views::drop(1))
    shape += cell.number ? 'n' : cell.text.starts_with('[') ? 'l' : cell.text.empty() ? ' ' : 't';
  return std::string(trim(shape));
}

std::vector<std::string> names_of_layout(const LexiconTable& table) {
  const std::map<std::string, std::vector<std::string>> layouts = {
      {"", {"word"}},
      {"n", {"word", "score"}},
      {"nnl", {"word", "score", "sd", "ratings"}},
      {"nnn", {"word", "valence", "arousal", "dominance"}},
      {"t", {"word", "category"}},
      {"tn", {"word", "category", "score"}},
      {"nt", {"word", "score", "category"}}};
  std::map<std::string, std::size_t> counts;
  std::string usual = shape_of(table.rows.at(0));
  for (const LexiconTable::Row& row : table.rows) {
    const std::string shape = shape_of(row);
    if (const std::size_t count = ++counts[shape]; count > counts[usual]) usual = shape;
  }
  const auto layout = layouts.find(usual);
  if (layout == layouts.end()) {
    throw InputError(
        fmt::format("{}: it has no header, and its layout is not that of a published lexicon. Add a first "
                    "line that names "
                    "the columns, starting with word.",
                    table.source));
  }
  for (const LexiconTable::Row& row : table.rows) {
    if (shape_of(row).size() > usual.size())
      throw InputError(
          fmt::format("{}: the line has more cells than the others. Correct or remove it.", row.place));
  }
  return layout->second;
}

}  // namespace

LexiconTable read_ratings(const std::filesystem::path& path) { return with_numbers(read_table(path)); }

LexiconTable read_lexicon_table(const InputFile& file, const LexiconLines& lines) {
  const auto read = [&, spaced = lines.mostly(is_spaced)](HeaderRow header) {
    if (spaced) return spaced_table(lines, header);
    if (has_preface(lines)) return table_under_preface(lines, header);
    TextTable table = read_table(file, header);
    std::erase_if(table.rows, [](const TextTable::Row& row) {
      return !row.cells.empty() && row.cells[0].starts_with("# ");
    });
    return table;
  };
  TextTable text = read(HeaderRow::first);
  const Format format = format_of(file);
  if (format == Format::json && maps_words_to_scores(text)) text = transposed(text);
  if (format == Format::json || format == Format::parquet) return with_numbers(std::move(text));
  if (!lacks_header(text)) return with_numbers(without_guards(std::move(text)));
  LexiconTable table = with_numbers(read(HeaderRow::none));
  table.header = names_of_layout(table);
  // The table's reader takes a lone word above the others for a title.
  if (!lines.lines.empty() && table.header.size() > 1 && is_lone_word(lines.lines[0].text))
    lines.refuse(lines.lines[0], "the other lines have more than a word");
  table.has_header = false;
  return table;
}

}  // namespace connote
