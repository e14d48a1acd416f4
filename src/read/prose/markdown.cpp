#include <array>
#include <utility>

#include "read/emphasis.h"
#include "read/lines.h"
#include "read/markup.h"
#include "read/pattern.h"
#include "read/prose/prose.h"
#include "read/screenplay/script.h"
#include "read/tables/columns.h"

namespace connote {
namespace {

// Takes a YAML header off the lines and returns its simple values.
Record take_front_matter(std::span<const std::string_view>& lines) {
  static const Pattern kEntry(R"re((\w[\w -]*):\s+(?:"(.*)"|'(.*)'|(.*)))re");
  Record record;
  if (lines.size() < 3 || trim(lines.front()) != "---" || lines[1].find(':') == std::string_view::npos)
    return record;
  const auto end = std::find_if(lines.begin() + 1, lines.end(),
                                [](auto line) { return is_one_of(trim(line), {"---", "..."}); });
  if (end == lines.end()) return record;
  for (const std::string_view line : std::span(lines.begin(), end)) {
    std::string key;
    std::array<std::string, 3> value;
    if (RE2::FullMatch(line, kEntry, &key, &value[0], &value[1], &value[2]))
      record.fields.emplace_back(key, value[0] + value[1] + value[2]);
  }
  lines = {end + 1, lines.end()};
  return record;
}

std::string without_inline_markup(std::string text, const InputFile& file) {
  static const Pattern kUnseen(R"(!\[[^\]]*\]\([^)]*\)|\[\^[^\]]*\]:?|`+|~~)");
  static const Pattern kLink(R"(\[([^\[\]]*)\](?:\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]))");
  static const Pattern kHtml(R"(</?\w+(?:\s[^<>]*)?/?>|<!--|&#?\w+;)");
  RE2::GlobalReplace(&text, kUnseen, "");
  RE2::GlobalReplace(&text, kLink, R"(\1)");
  if (RE2::PartialMatch(text, kHtml)) text = Markup::html(text, file).root().text();
  return squeeze(without_emphasis(std::move(text)));
}

std::vector<Paragraph> paragraphs_in(std::span<const std::string_view> lines) {
  static const Pattern kQuoteMarks(R"((?:>\s*)+)");
  static const Pattern kHeading(R"((#{1,6})\s+(.*?)(?:\s+#+)?)");
  static const Pattern kUnderline(R"(=+|--+)");
  static const Pattern kNoText(R"([\s*_|:-]*|\[[^\]^]+\]:\s*\S+(?:\s+["'(].*)?)");
  static const Pattern kBullet(R"([-*+]\s+|\d{1,2}[.)]\s+|\|)");
  std::vector<Paragraph> paragraphs;
  bool in_code = false;
  bool in_paragraph = false;
  for (std::string_view line : lines) {
    line = trim(line);
    RE2::Consume(&line, kQuoteMarks);
    const bool is_fence = line.starts_with("```") || line.starts_with("~~~");
    in_code ^= is_fence;
    const bool was_in_paragraph = std::exchange(in_paragraph, false);
    std::string marks;
    std::string title;
    if (in_code || is_fence) continue;
    if (RE2::FullMatch(line, kHeading, &marks, &title)) {
      paragraphs.push_back({title, marks.size() <= 2});
    } else if (was_in_paragraph && RE2::FullMatch(line, kUnderline)) {
      paragraphs.back().starts_chapter = true;
    } else if (!RE2::FullMatch(line, kNoText)) {
      if (RE2::Consume(&line, kBullet) || !was_in_paragraph) paragraphs.emplace_back();
      paragraphs.back().text.append(line).push_back(' ');
      in_paragraph = true;
    }
  }
  return paragraphs;
}

}  // namespace

ReadDocument read_markdown(std::string_view source, const InputFile& file) {
  if (read_laid_out_script(source)) return read_fountain(source);
  const std::vector<std::string_view> all_lines = split_lines(source);
  std::span<const std::string_view> lines = all_lines;
  const Record header = take_front_matter(lines);
  std::vector<Paragraph> paragraphs = paragraphs_in(lines);
  for (Paragraph& paragraph : paragraphs)
    paragraph.text = without_inline_markup(std::move(paragraph.text), file);
  ReadDocument reading = read_paragraphs(paragraphs);
  reading.document.metadata = metadata_of(header, find_metadata_columns(file, {&header, 1}, {}));
  return reading;
}

}  // namespace connote
