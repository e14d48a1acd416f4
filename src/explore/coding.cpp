#include "explore/coding.h"

#include <fmt/format.h>

#include "connote/error.h"
#include "explore/user_table.h"
#include "read/lines.h"
#include "table/cells.h"
#include "text/unicode.h"
#include "validation/codes.h"

namespace connote {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kLongestName = 60;
constexpr std::size_t kMostItems = 5000;

fs::path folder_of(const Corpus& corpus) { return corpus.folder() / "codes"; }

fs::path sheet_of(const Corpus& corpus, const std::string& coder) {
  const auto is_plain = [](unsigned char letter) {
    return letter >= 0x80 || is_ascii_alphanumeric(letter) || letter == ' ' || letter == '-' || letter == '_';
  };
  if (coder.empty() || coder.size() > kLongestName || !std::ranges::all_of(coder, is_plain))
    throw InputError(
        "A coder's name becomes that of a file. Give a short one, of letters, digits and spaces.");
  return folder_of(corpus) / (coder + ".csv");
}

std::vector<fs::path> sheets_of(const Corpus& corpus) {
  std::vector<fs::path> sheets;
  if (!exists(folder_of(corpus))) return sheets;
  for (const fs::path& file : fs::directory_iterator(folder_of(corpus))) {
    if (file.extension() == ".csv" && !file.filename().string().starts_with('.')) sheets.push_back(file);
  }
  std::ranges::sort(sheets);
  return sheets;
}

bool is_question(std::string_view column) {
  return std::ranges::count(coded_columns(), fold(column), &CodedColumn::name) > 0;
}

std::size_t coded_in(const UserTable& sheet) {
  std::size_t coded = 0;
  for (std::size_t row = 0; row < sheet.text().rows.size(); ++row)
    coded +=
        std::ranges::any_of(sheet.cells_of(row), [](const auto& cell) { return is_question(cell.first); });
  return coded;
}

// Empty for a question that is answered with a name.
std::vector<std::string> choices_of(const CodedColumn& column) {
  std::vector<std::string> choices;
  if (column.asked >= Asked::speaker) return choices;
  for (const auto word : std::views::split(column.choices, ' ')) {
    std::string choice(word.begin(), word.end());
    std::erase(choice, ',');
    if (choice != "or") choices.push_back(choice);
  }
  return choices;
}

void start_sheet(const Corpus& corpus, const fs::path& file, std::size_t size) {
  if (!is_writable(corpus.folder())) throw InputError("This study is read-only, so it can keep no codes.");
  if (size < 1 || size > kMostItems)
    throw InputError(fmt::format("A sample has from 1 to {} items.", kMostItems));
  const std::vector<fs::path> others = sheets_of(corpus);
  create_directory(folder_of(corpus));
  if (others.empty()) {
    write_table(sample_sheet(corpus, {.size = size}), {.path = file, .format = TableFormat::spreadsheet});
    return;
  }
  // A correction can change what a seed draws, and agreement needs the same items.
  const UserTable first(others[0]);
  UserTable sheet(file);
  for (const std::string& name : first.text().header) sheet.column({name});
  for (std::size_t row = 0; row < first.text().rows.size(); ++row) {
    Cells cells = first.cells_of(row);
    std::erase_if(cells, [](const auto& cell) {
      return !is_one_of(cell.first, {"item", "sentence", "doc_id", "passage"});
    });
    sheet.insert(cells);
  }
  sheet.save();
}

}  // namespace

Json coders_json(const Corpus& corpus) {
  return column_of(sheets_of(corpus), [](const fs::path& file) {
    const UserTable sheet(file);
    return Json{
        {"name", file.stem().string()}, {"items", sheet.text().rows.size()}, {"coded", coded_in(sheet)}};
  });
}

Json sheet_json(const Corpus& corpus, const std::string& coder, std::size_t size) {
  const fs::path file = sheet_of(corpus, coder);
  if (!exists(file)) start_sheet(corpus, file, size);
  const UserTable sheet(file);
  Json json = {{"questions", Json::array()}, {"items", Json::array()}};
  for (const CodedColumn& column : coded_columns()) {
    if (column.is_in(corpus))
      json["questions"].push_back({{"name", column.name}, {"choices", choices_of(column)}});
  }
  for (std::size_t row = 0; row < sheet.text().rows.size(); ++row)
    json["items"].push_back(sheet.cells_of(row));
  return json;
}

void record_code(const Corpus& corpus, const std::string& coder, const std::string& item,
                 const std::string& question, const std::string& code) {
  const auto column = std::ranges::find(coded_columns(), question, &CodedColumn::name);
  if (column == coded_columns().end())
    throw InputError(fmt::format("Coders are not asked for \"{}\".", question));
  if (const auto choices = choices_of(*column);
      !code.empty() && !choices.empty() && std::ranges::count(choices, code) == 0)
    throw InputError(fmt::format("The {} is {}.", question, column->choices));
  UserTable sheet(sheet_of(corpus, coder));
  const std::optional<std::size_t> row = sheet.find({{"item", item}});
  if (!row) throw InputError(fmt::format("The sheet of {} no longer has this item. Reload the page.", coder));
  sheet.set(*row, {{question, squeeze(code)}});
  sheet.save();
}

Answer agreement(const Corpus& corpus) {
  std::vector<fs::path> sheets = sheets_of(corpus);
  std::erase_if(sheets, [](const fs::path& file) { return coded_in(UserTable(file)) == 0; });
  if (sheets.empty()) throw InputError("Nothing is coded yet.");
  Answer answer = answer_of(coding_report(corpus, sheets, {}), "validate codes");
  answer.command = {"validate"};
  for (const fs::path& sheet : sheets)
    answer.command.insert(answer.command.end(), {"--codes", sheet.string()});
  return answer;
}

}  // namespace connote
