#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unicode/unistr.h>

#include <map>

#include "read/dates.h"
#include "read/lines.h"
#include "read/markup.h"
#include "read/pattern.h"
#include "read/tables/grid.h"
#include "read/zip.h"

namespace connote {
namespace {

constexpr auto kWorkbook = "xl/workbook.xml";

std::size_t index_in(std::string_view text) {
  const double number = parse_number(text).value_or(0);
  return number > 0 && number < 1e9 ? static_cast<std::size_t>(number) : 0;
}

// Excel writes a character that XML forbids as _x000B_, and the underscore of such a text as _x005F_.
std::string unescaped(std::string_view text) {
  static const Pattern kEscape("(?s)(.*?)_x([0-9a-fA-F]{4})_");
  if (text.find("_x") == std::string_view::npos) return std::string(text);
  icu::UnicodeString plain;
  std::string_view before;
  for (int unit = 0; RE2::Consume(&text, kEscape, &before, RE2::Hex(&unit));)
    plain.append(icu::UnicodeString::fromUTF8(before)).append(static_cast<char16_t>(unit));
  std::string result;
  return plain.toUTF8String(result).append(text);
}

// The text of a string's runs, without phonetic guides.
std::string string_in(Node item) {
  std::string text = unescaped(item.child("t").text());
  for (const Node run : item.children("r")) text += unescaped(run.child("t").text());
  return text;
}

std::vector<std::string> shared_strings(const Zip& zip) {
  constexpr auto kPart = "xl/sharedStrings.xml";
  std::vector<std::string> strings;
  if (!zip.contains(kPart)) return strings;
  const auto next = stream_elements(zip.at(kPart), "si", zip.file());
  while (const Node item = next()) strings.push_back(string_in(item));
  return strings;
}

// For each cell style, whether it shows a number as a date.
std::vector<bool> date_styles(const Zip& zip) {
  static const Pattern kLiteral(R"("[^"]*"|\[[^\]]*\]|\\.)");
  constexpr auto kPart = "xl/styles.xml";
  if (!zip.contains(kPart)) return {};
  std::map<std::size_t, bool> is_date;
  // The built-in formats. Those from 27 on are Chinese, Japanese, Korean and Thai.
  for (const std::size_t id : {14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50,
                               51, 52, 53, 54, 55, 56, 57, 58, 71, 72, 73, 74, 77, 81})
    is_date[id] = true;
  const Markup styles = zip.xml(kPart);
  for (const Node format : styles.root().child("numFmts").children("numFmt")) {
    std::string code(format.attribute("formatCode"));
    RE2::GlobalReplace(&code, kLiteral, "");
    is_date[index_in(format.attribute("numFmtId"))] =
        code.find_first_of("dDyY") != std::string::npos || code.find("mmm") != std::string::npos;
  }
  std::vector<bool> dates;
  for (const Node style : styles.root().child("cellXfs").children("xf")) {
    dates.push_back(is_date[index_in(style.attribute("numFmtId"))]);
  }
  return dates;
}

// Rows of two or more cells, then rows of any width: a cover sheet or notes have few of the first.
std::pair<std::size_t, std::size_t> count_rows(const Zip& zip, const std::string& part) {
  std::pair<std::size_t, std::size_t> count;
  const auto next = stream_elements(zip.at(part), "row", zip.file());
  while (const Node row = next()) {
    const auto cells =
        std::ranges::count_if(row.children("c"), [](Node cell) { return !cell.text().empty(); });
    count.first += cells > 1;
    count.second += cells > 0;
  }
  return count;
}

struct Sheet {
  std::string name;
  std::string part;
  std::size_t rows = 0;
};

// The one visible sheet that holds a table. Picking among several would leave rows out unseen.
Sheet table_sheet(const Zip& zip, Node workbook) {
  std::map<std::string_view, std::string> parts;
  const Markup links = zip.xml("xl/_rels/workbook.xml.rels");
  for (const Node link : links.root().children("Relationship")) {
    parts[link.attribute("Id")] = linked_part(kWorkbook, std::string(link.attribute("Target")));
  }
  Sheet longest;
  std::vector<Sheet> tables;
  for (const Node entry : workbook.child("sheets").children("sheet")) {
    auto part = parts.extract(entry.attribute("id"));
    if (!part || is_one_of(entry.attribute("state"), {"hidden", "veryHidden"})) continue;
    const auto [wide_rows, rows] = count_rows(zip, part.mapped());
    const Sheet sheet{std::string(entry.attribute("name")), part.mapped(), rows};
    if (wide_rows > 1) tables.push_back(sheet);
    if (rows > longest.rows) longest = sheet;
  }
  if (longest.rows == 0) throw UnreadableFile(zip.file(), "no visible sheet holds anything");
  if (tables.size() <= 1) return tables.empty() ? longest : tables.front();
  std::vector<std::string> names;
  names.reserve(tables.size());
  for (const Sheet& sheet : tables) names.push_back(sheet.name);
  throw UnreadableFile(zip.file(),
                       fmt::format("several sheets hold tables ({}); hide all but one, or save each "
                                   "as a file of its own",
                                   fmt::join(names, ", ")));
}

class XlsxGrid : public Grid {
 public:
  explicit XlsxGrid(const InputFile& file)
      : zip_(file), strings_(shared_strings(zip_)), date_styles_(date_styles(zip_)) {
    const Markup workbook = zip_.xml(kWorkbook);
    from_1904_ = is_one_of(workbook.root().child("workbookPr").attribute("date1904"), {"1", "true"});
    sheet_ = table_sheet(zip_, workbook.root());
    next_row_ = stream_elements(zip_.at(sheet_.part), "row", file);
  }

  std::optional<GridRow> next() override {
    const Node row = next_row_();
    if (!row) return std::nullopt;
    number_ = std::max(number_ + 1, index_in(row.attribute("r")));
    std::vector<std::string> cells;
    std::size_t last_column = 0;
    std::size_t bytes = 0;
    for (const Node cell : row.children("c")) {
      std::size_t column = 0;
      for (const char letter : cell.attribute("r").substr(0, 3)) {
        if (letter >= 'A' && letter <= 'Z') column = column * 26 + (letter - 'A' + 1);
      }
      last_column = std::max(column, last_column + 1);
      std::string value = value_of(cell);
      if (value.empty()) continue;
      check_width(zip_.file(), last_column);
      bytes += value.size();
      if (bytes > kMaxDocumentBytes) return GridRow{number_, {}, too_large("the row")};
      cells.resize(last_column);
      cells.back() = std::move(value);
    }
    return GridRow{number_, std::move(cells)};
  }

  double fraction_read() const override { return std::min(1.0, static_cast<double>(number_) / sheet_.rows); }

  bool has_separators() const override { return false; }

  bool counts_from_1904() const override { return from_1904_; }

 private:
  std::string value_of(Node cell) const {
    const std::string_view type = cell.attribute("t");
    if (type == "inlineStr") return string_in(cell.child("is"));
    std::string value = cell.child("v").text();
    if (value.empty()) return value;
    if (type == "str") return unescaped(value);
    if (type == "b") return value == "1" ? "true" : "false";
    if (type == "s") {
      if (index_in(value) >= strings_.size()) throw UnreadableFile(zip_.file(), "a cell's text is missing");
      return strings_[index_in(value)];
    }
    const auto number = parse_number(value);
    if (!number || !is_one_of(type, {"", "n"})) return value;
    const std::size_t style = index_in(cell.attribute("s"));
    if (style < date_styles_.size() && date_styles_[style])
      return date_of_serial(*number, from_1904_).value_or(value);
    return value.find_first_of(".eE") == std::string::npos ? value : fmt::format("{}", *number);
  }

  Zip zip_;
  std::vector<std::string> strings_;
  std::vector<bool> date_styles_;
  bool from_1904_ = false;
  Sheet sheet_;
  std::function<Node()> next_row_;
  std::size_t number_ = 0;
};

}  // namespace

std::unique_ptr<Grid> open_xlsx(const InputFile& file) { return std::make_unique<XlsxGrid>(file); }

}  // namespace connote
