#include "read/screenplay/layout.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "read/lines.h"
#include "read/pattern.h"
#include "read/words.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr int kTabWidth = 8;

int indent_of(std::string_view line) {
  int column = 0;
  for (const char byte : line.substr(0, span_of(trim(line), line).begin)) {
    if (byte == '\t') column += kTabWidth - column % kTabWidth;
    column += byte == ' ' || byte == '\xa0';
  }
  return column;
}

int width_of(std::string_view text) {
  return std::ranges::count_if(squeeze(text), [](unsigned char byte) { return (byte & 0xc0) != 0x80; });
}

std::optional<SpeakerCue> cue_shape(std::string_view line) {
  constexpr std::size_t kLongestLine = 120;
  static const Pattern kName(
      R"re(["“']?[\pL\d][\w\x{c0}-\x{36f}.'’"”#&/,+\x{fffd}-]*(?: [\w\x{c0}-\x{36f}.'’"“”#&/,+\x{fffd}-]+){0,4})re");
  static const Pattern kTrailsOff(R"((?:\.\.|[,-])$|\.\.\.|--)");
  static const Pattern kAfterExtension(R"(\)[^()]*\pL\pL[^()]*$)");
  static const Pattern kTitleCase(R"((?:[\p{Lu}\d#]\S* ?){1,3}(?:\(.*\))?)");
  if (line.size() > kLongestLine) return std::nullopt;
  if (const auto right = second_column(line); right && is_in_capitals(line))
    line = trim(line.substr(0, *right));
  if (!is_in_capitals(line.substr(0, line.find('('))) && !RE2::FullMatch(line, kTitleCase))
    return std::nullopt;
  SpeakerCue cue = parse_cue(line);
  if (!RE2::FullMatch(cue.name, kName) || RE2::PartialMatch(cue.name, kTrailsOff) || is_shot(cue.name) ||
      RE2::PartialMatch(line, kAfterExtension)) {
    return std::nullopt;
  }
  return cue;
}

// Lines such as "THE HEIST - blue draft   12." that recur with only their numbers changed.
std::vector<bool> running_heads(const std::vector<std::string_view>& lines) {
  constexpr std::size_t kLeastPages = 8;
  static const Pattern kEndsInNumber(R"(^\s*\d+\s|\s\d+[A-Z]?\.?\s*$)");
  std::vector<std::string> patterns(lines.size());
  std::unordered_map<std::string, std::set<std::string>> spellings;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (!RE2::PartialMatch(lines[at], kEndsInNumber) || is_slugline(trim(lines[at]))) continue;
    patterns[at] = lines[at];
    std::erase_if(patterns[at], [](char byte) { return byte <= ' ' || (byte >= '0' && byte <= '9'); });
    spellings[patterns[at]].insert(squeeze(lines[at]));
  }
  std::vector<bool> heads(lines.size());
  for (std::size_t at = 0; at < lines.size(); ++at) {
    // "COP 1" to "COP 9" recur too, but with speech straight below.
    const bool stands_alone =
        at + 1 == lines.size() || trim(lines[at + 1]).empty() || !is_in_capitals(lines[at]);
    heads[at] = !patterns[at].empty() && stands_alone && spellings[patterns[at]].size() >= kLeastPages;
  }
  return heads;
}

int quantile(std::vector<int> values, double share) {
  if (values.empty()) return 0;
  const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * (values.size() - 1));
  std::ranges::nth_element(values, at);
  return *at;
}

int median(const std::vector<int>& values) { return quantile(values, 0.5); }

// Whether nearly all of `indents` lie clearly to the right of the margin.
bool are_indented(const std::vector<int>& indents, int margin) {
  return !indents.empty() && quantile(indents, 0.15) > margin + kSlack;
}

// The positions of lines in capitals that are likely cues: they have text below and their name recurs.
std::vector<std::size_t> likely_cues(const std::vector<ScriptLine>& lines, Layout& layout) {
  std::vector<std::size_t> cues;
  for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
    const ScriptLine& line = lines[at];
    if (!line.cue || lines[at + 1].tag) continue;
    if (line.cue->in_capitals || line.indent > lines[at + 1].indent + kSlack) cues.push_back(at);
  }
  std::vector<int> gaps;
  gaps.reserve(cues.size());
  for (const std::size_t at : cues) gaps.push_back(lines[at + 1].gap);
  layout.gap_after_cue = quantile(gaps, 0.3);
  std::erase_if(cues, [&](std::size_t at) { return lines[at + 1].gap > layout.gap_after_cue; });
  for (const std::size_t at : cues) ++layout.cues[name_key(lines[at].cue->name)];
  std::vector<std::size_t> recurring = cues;
  std::erase_if(recurring, [&](std::size_t at) { return layout.cues[name_key(lines[at].cue->name)] < 2; });
  return recurring.empty() ? cues : recurring;
}

// The lines that are surely action: the first of each scene, or with no scenes, the leftmost.
int action_indent(const std::vector<ScriptLine>& lines) {
  std::vector<int> openings;
  std::vector<int> all;
  for (std::size_t at = 1; at < lines.size(); ++at) {
    if (lines[at].tag || lines[at].cue) continue;
    all.push_back(lines[at].indent);
    if (lines[at - 1].tag == LineTag::scene_heading) openings.push_back(lines[at].indent);
  }
  return openings.empty() ? quantile(all, 0.1) : median(openings);
}

}  // namespace

std::vector<ScriptLine> script_lines(const std::vector<std::string_view>& lines, std::vector<LineTag>& tags) {
  const std::vector<bool> heads = running_heads(lines);
  std::vector<ScriptLine> kept;
  ScriptLine line;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    line.text = trim(lines[at]);
    line.starts_page |= lines[at].starts_with('\f');
    if (line.text.empty()) {
      ++line.gap;
      continue;
    }
    // A number straight under a cue is what the character says.
    const bool is_said = line.gap == 0 && !kept.empty() && kept.back().cue && !line.starts_page;
    if (heads[at] || is_page_mark(line.text) || (is_page_number(line.text) && !is_said)) {
      if (!is_page_number(line.text)) tags[at] = LineTag::other;
      line.starts_page = true;
      continue;
    }
    line.index = at;
    line.indent = indent_of(lines[at]);
    line.width = width_of(line.text);
    if (is_slugline(line.text) || (!is_said && is_bare_heading(line.text))) {
      line.tag = LineTag::scene_heading;
    } else if (is_transition(line.text) && (!is_said || line.text.ends_with(':'))) {
      line.tag = LineTag::transition;
    } else {
      line.cue = cue_shape(line.text);
    }
    kept.push_back(std::exchange(line, {}));
  }
  return kept;
}

Layout measure_layout(const std::vector<ScriptLine>& lines) {
  Layout layout;
  std::vector<int> cue_indents;
  std::vector<int> gaps;
  std::vector<int> indents;
  std::vector<int> widths;
  std::vector<int> block_widths;
  for (const std::size_t cue : likely_cues(lines, layout)) {
    cue_indents.push_back(lines[cue].indent);
    gaps.push_back(lines[cue].gap);
    const std::string name = fold(lines[cue].cue->name);
    for (const std::string_view word : letter_runs(name)) layout.name_words.emplace(word);
    if (lines[cue + 1].text.starts_with('(')) continue;
    widths.push_back(lines[cue + 1].width);
    std::size_t end = cue + 1;
    do {
      indents.push_back(lines[end++].indent);
    } while (end < lines.size() && lines[end].gap == 0 && !lines[end].cue && !lines[end].tag);
    block_widths.push_back(
        std::ranges::max(std::span(lines).subspan(cue + 1, end - cue - 1), {}, &ScriptLine::width).width);
  }
  layout.action_indent = action_indent(lines);
  layout.dialogue_indent = median(indents);
  layout.cue_indent = median(cue_indents);
  layout.gap_before_cue = median(gaps);
  layout.indents_dialogue = are_indented(indents, layout.action_indent);
  layout.indents_cues = are_indented(cue_indents, layout.action_indent);
  // Dialogue is wrapped if many speeches come near the widest.
  constexpr std::size_t kEnoughSpeeches = 20;
  constexpr int kWidestColumn = 50;
  const int widest = quantile(widths, 0.97);
  const bool is_wrapped =
      widths.size() >= kEnoughSpeeches && widest <= kWidestColumn && quantile(widths, 0.7) > 0.75 * widest;
  layout.dialogue_width = is_wrapped ? widest + widest / 6 : INT32_MAX;
  layout.action_runs_on = quantile(block_widths, 0.985) > layout.dialogue_width;
  return layout;
}

}  // namespace connote
