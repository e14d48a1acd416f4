#include "fetch/url_list.h"

#include <unordered_set>

#include "read/format.h"
#include "read/inputs.h"
#include "read/lines.h"
#include "read/pattern.h"
#include "read/table.h"
#include "read/text_file.h"

namespace connote {
namespace {

std::vector<std::string> entries_of(const InputFile& file) {
  static const Pattern kHeader(R"re((?i)^\s*(?:[^\r\n/]*[,;\t])?"?(?:url|link)"?[,;\t\r\n])re");
  static const Pattern kBareList(R"re(^\s*"?https?://)re");
  const Format format = format_of(file);
  const bool is_text = !is_table(format) || format == Format::delimited;
  const std::string text = is_text ? read_text(file) : "";
  std::vector<std::string> entries;
  if (is_table(format) ? !RE2::PartialMatch(text, kBareList) : RE2::PartialMatch(text, kHeader)) {
    const TextTable table = read_table(file.path);
    const std::size_t column = table.column({"url", "link", "urls", "web_url"});
    for (const TextTable::Row& row : table.rows) entries.push_back(row.cells[column]);
    return entries;
  }
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    if (line.size() > 1 && line.starts_with('"') && line.ends_with('"'))
      line = line.substr(1, line.size() - 2);
    if (!line.starts_with('#')) entries.emplace_back(line);
  }
  return entries;
}

}  // namespace

std::vector<std::string> read_url_list(const std::string& input) {
  if (input.starts_with("http://") || input.starts_with("https://")) return {input};
  std::vector<std::string> urls;
  std::unordered_set<std::string> seen;
  for (const ListedFile& listed : list_files({&input, 1}, {})) {
    for (const std::string& entry : entries_of(listed.file)) {
      if (!entry.empty() && seen.insert(entry).second) urls.push_back(entry);
    }
  }
  if (urls.empty()) throw InputError(input + ": the list has no addresses");
  return urls;
}

}  // namespace connote
