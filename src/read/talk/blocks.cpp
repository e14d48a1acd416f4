#include "read/talk/blocks.h"

#include <map>
#include <utility>

#include "read/lines.h"
#include "read/screenplay/elements.h"
#include "read/talk/speakers.h"

namespace connote {
namespace {

struct Line {
  std::string_view text;
  bool follows_blank = false;
  std::optional<PlayHeading> heading;
  std::optional<SpeakerLabel> label;
};

using Uses = std::map<std::string, std::size_t>;  // By name_key.

// Spares most prose the patterns: a label has a colon or ends within a few words.
bool may_have_label(std::string_view line) {
  constexpr std::size_t kLongestName = 28;
  constexpr std::size_t kLongestLabel = 130;
  return line.size() <= kLongestName ||
         line.substr(0, kLongestName).find_first_of(".[(\t") != std::string_view::npos ||
         line.substr(0, kLongestName).find("  ") != std::string_view::npos ||
         line.substr(0, kLongestLabel).find(':') != std::string_view::npos;
}

// A direction between a name and its speech may be wrapped. If so, the line above takes this one in.
bool completes_label(Line& above, std::string_view line) {
  constexpr std::size_t kLongestName = 30;
  if (above.label || !above.follows_blank ||
      above.text.substr(0, kLongestName).find_first_of("([") == std::string_view::npos)
    return false;
  const std::string_view both(above.text.begin(), line.end());
  above.label = speaker_label(both);
  if (above.label) above.text = both;
  return above.label.has_value();
}

std::vector<Line> lines_of(std::string_view text) {
  std::vector<Line> lines;
  bool follows_blank = true;
  for (const std::string_view whole : split_lines(text)) {
    Line line{trim(whole), std::exchange(follows_blank, trim(whole).empty())};
    if (line.text.empty()) continue;
    if (!lines.empty() && !line.follows_blank && completes_label(lines.back(), line.text)) continue;
    if (may_have_label(line.text)) {
      line.heading = play_heading(line.text);
      if (!line.heading) line.label = speaker_label(line.text);
    }
    lines.push_back(line);
  }
  return lines;
}

Uses uses_of(const std::vector<Line>& lines, LabelStyle style) {
  Uses uses;
  for (const Line& line : lines) {
    if (line.label && line.label->style == style) ++uses[name_key(line.label->name)];
  }
  return uses;
}

std::size_t recurring(const Uses& uses) {
  std::size_t count = 0;
  for (const auto& entry : uses) count += entry.second > 1 ? entry.second : 0;
  return count;
}

LabelStyle usual_style(const std::vector<Line>& lines) {
  using enum LabelStyle;
  const auto count = [&](LabelStyle style) { return recurring(uses_of(lines, style)); };
  const bool is_play = std::ranges::any_of(lines, [](const Line& line) { return line.heading.has_value(); });
  return is_play ? std::ranges::max({colon, full_stop, bare, titled}, {}, count)
                 : std::ranges::max({colon, full_stop}, {}, count);
}

// A name that comes once is a label only where it starts a paragraph, and is written as the others are.
void drop_false_labels(std::vector<Line>& lines) {
  const LabelStyle style = usual_style(lines);
  Uses uses = uses_of(lines, style);
  const auto recurs = [&](const Line& line) {
    return line.label && line.label->style == style && uses[name_key(line.label->name)] > 1;
  };
  const bool in_capitals =
      std::ranges::all_of(
          lines, [&](const Line& line) { return !recurs(line) || is_in_capitals(line.label->name); }) &&
      std::ranges::any_of(lines,
                          [&](const Line& line) { return recurs(line) && line.label->name.size() > 3; });
  bool has_begun = false;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    Line& line = lines[at];
    if (!line.label) continue;
    const bool starts_anew = line.follows_blank || ends_sentence(lines[at - 1].text) ||
                             lines[at - 1].heading || is_time_stamp(lines[at - 1].text);
    const bool is_like_others =
        line.label->style == style &&
        (style != LabelStyle::titled || (line.follows_blank && !line.label->speech.empty())) &&
        (!in_capitals || is_in_capitals(line.label->name));
    has_begun |= recurs(line) || line.heading;
    // A title in capitals, or a list of the cast, comes before any speech.
    const bool may_be_title =
        !has_begun && line.label->speech.empty() && !line.label->is_timed && style != LabelStyle::colon;
    if (recurs(line) ? style == LabelStyle::titled && !starts_anew
                     : !starts_anew || !is_like_others || may_be_title)
      line.label.reset();
  }
}

std::vector<TalkBlock> blocks_of(const std::vector<Line>& lines) {
  std::vector<TalkBlock> blocks;
  bool is_closed = true;
  for (const Line& line : lines) {
    if (is_time_stamp(line.text)) {
      is_closed = true;
    } else if (line.heading || line.label) {
      blocks.push_back(
          {line.label ? line.label->speech : line.text, line.label ? line.label->name : "", line.heading});
      is_closed = line.heading.has_value();
    } else if (!blocks.empty() && blocks.back().text.empty()) {
      blocks.back().text = line.text;
      is_closed = false;
    } else if (is_closed || line.follows_blank || is_entrance_or_exit(line.text)) {
      blocks.push_back({line.text});
      is_closed = is_entrance_or_exit(line.text) && ends_sentence(line.text);
    } else {
      blocks.back().text = {blocks.back().text.begin(), line.text.end()};
    }
  }
  return blocks;
}

// An article may quote an exchange, and a list may have a few headings or names that recur.
bool is_dialogue(const std::vector<TalkBlock>& blocks, std::string_view text, bool is_timed) {
  constexpr std::size_t kLongestIntroduction = 1500;
  constexpr std::size_t kBlocksPerTurn = 5;
  const auto speakers = speakers_of(blocks);
  Uses uses;
  std::size_t turns = 0;
  std::size_t changes = 0;
  std::size_t figures = 0;
  const TalkBlock* first = nullptr;
  const TalkBlock* last = nullptr;
  for (const TalkBlock& block : blocks) {
    if (block.label.empty()) continue;
    ++turns;
    ++uses[speakers.at(block.label)];
    changes += last != nullptr && last->label != block.label;
    figures += block.text.substr(0, 2).find_first_of("0123456789") != std::string_view::npos;
    if (first == nullptr) first = &block;
    last = &block;
  }
  if (turns < (is_timed ? 2 : 3) || 3 * changes < turns || 2 * figures > turns ||
      (!is_timed && 3 * recurring(uses) < turns))
    return false;
  const std::size_t before = first->label.begin() - text.begin();
  const std::size_t after = text.end() - last->text.end();
  const std::size_t within = text.size() - before - after;
  return before <= std::max(kLongestIntroduction, within) && after <= within &&
         static_cast<std::size_t>(last - first) <= kBlocksPerTurn * turns;
}

}  // namespace

std::vector<TalkBlock> talk_blocks(std::string_view text) {
  std::vector<Line> lines = lines_of(text);
  if (std::ranges::count_if(lines, [](const Line& line) { return line.label.has_value(); }) < 2) return {};
  drop_false_labels(lines);
  std::vector<TalkBlock> blocks = blocks_of(lines);
  const bool is_timed =
      std::ranges::all_of(lines, [](const Line& line) { return !line.label || line.label->is_timed; });
  if (!is_dialogue(blocks, text, is_timed)) blocks.clear();
  return blocks;
}

}  // namespace connote
