#include "read/lines.h"

#include <fmt/format.h>

#include "lexicon/formats/formats.h"
#include "read/format.h"
#include "read/text_file.h"

namespace connote {
namespace {

// ";)" and "#happy" are entries.
bool is_comment(std::string_view line) {
  return line == ";" || line == "#" || is_one_of(line.substr(0, 2), {";;", "; ", ";\t", "# ", "##", "//"});
}

}  // namespace

LexiconLines::LexiconLines(const InputFile& file) : source(file.name) {
  const Format format = format_of(file);
  if (is_table(format) && format != Format::delimited) return;
  const std::string text = read_text(file);
  std::size_t number = 0;
  for (const std::string_view whole : split_lines(text)) {
    ++number;
    const std::string_view line = trim(whole);
    if (!line.empty() && !is_comment(line)) lines.push_back({number, std::string(line)});
  }
  if (lines.empty()) throw UnreadableFile(file, "the lexicon has no entries");
}

std::string LexiconLines::place(const Line& line) const {
  return fmt::format("{}, line {}", source, line.number);
}

void LexiconLines::refuse(const Line& line, std::string_view reason) const {
  throw InputError(fmt::format("{}: {}. Correct or remove it: {:.80}", place(line), reason, line.text));
}

bool LexiconLines::mostly(bool (*test)(std::string_view)) const {
  constexpr std::size_t kEnoughLines = 1000;
  const std::span sample = std::span(lines).first(std::min(lines.size(), kEnoughLines));
  return 2 * std::ranges::count_if(sample, test, &Line::text) > std::ssize(sample);
}

std::vector<std::string_view> fields_of(std::string_view line) {
  std::vector<std::string_view> fields;
  for (std::size_t end = 0, at = 0; (at = line.find_first_not_of(" \t", end)) != std::string_view::npos;) {
    end = line.find_first_of(" \t", at);
    fields.push_back(line.substr(at, end - at));
  }
  return fields;
}

}  // namespace connote
