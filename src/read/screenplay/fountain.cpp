#include <span>
#include "read/emphasis.h"
#include "read/lines.h"
#include "read/metadata.h"
#include "read/pattern.h"
#include "read/screenplay/elements.h"
#include "read/screenplay/script.h"
#include "text/unicode.h"

// The syntax is that of Fountain 1.1.
namespace connote {
namespace {

// Stands for text that is cut, so that a line with only a note on it does not end a speech.
constexpr char kCut = '\x01';

// Takes out what lies between `open` and `close`, but for its line ends.
std::string without_enclosed(std::string_view text, std::string_view open, std::string_view close) {
  std::string kept;
  for (std::size_t begin = 0; (begin = text.find(open)) != std::string_view::npos;) {
    const std::size_t end = text.find(close, begin + open.size());
    if (end == std::string_view::npos) break;
    kept.append(text.substr(0, begin)).push_back(kCut);
    for (std::size_t lines = split_lines(text.substr(begin, end + 1 - begin)).size(); lines > 1; --lines)
      kept.append({'\n', kCut});
    text.remove_prefix(end + close.size());
  }
  return kept.append(text);
}

struct Line {
  std::string text;
  bool is_blank = false;  // Two spaces are not blank: they keep a speech together.
  bool was_cut = false;
  bool is_indented = false;
};

std::vector<Line> lines_of(std::string_view source) {
  const std::string kept = without_enclosed(without_enclosed(source, "/*", "*/"), "[[", "]]");
  std::vector<Line> lines;
  for (const std::string_view raw : split_lines(kept)) {
    std::string text(raw);
    const bool was_cut = std::erase(text, kCut) > 0;
    lines.push_back({std::string(trim(text)), trim(text).empty() && !was_cut && raw != "  ", was_cut,
                     raw.starts_with("   ") || raw.starts_with('\t')});
  }
  return lines;
}

// The tag that a line's first character forces, which is then taken off the line.
std::optional<LineTag> take_forced_tag(std::string& text, bool in_speech) {
  static const Pattern kHeading(R"(^\.[\pL\d])");
  std::optional<LineTag> tag;
  if (text.starts_with('~')) tag = in_speech ? LineTag::dialogue : LineTag::other;
  if (text.starts_with('!')) tag = LineTag::action;
  if (text.starts_with("===")) tag = LineTag::other;
  if (!in_speech) {
    if (text.starts_with('#') || text.starts_with('=')) return LineTag::other;
    if (text.starts_with('@')) tag = LineTag::cue;
    if (RE2::PartialMatch(text, kHeading)) tag = LineTag::scene_heading;
    if (text.starts_with('>')) tag = text.ends_with('<') ? LineTag::action : LineTag::transition;
    if (text.starts_with('>') && text.ends_with('<')) text.pop_back();
  }
  if (tag) text = std::string(trim(std::string_view(text).substr(1)));
  return tag;
}

LineTag tag_outside_speech(const std::string& text, bool blank_above, bool blank_below) {
  static const Pattern kHeading(R"((?i)^(?:int|ext|est|int\.?/ext|i/e)[. ])");
  if (blank_above && (RE2::PartialMatch(text, kHeading) || is_slugline(text))) return LineTag::scene_heading;
  if (blank_above && blank_below && is_transition(text)) return LineTag::transition;
  if (!blank_above || blank_below) return LineTag::action;
  // The syntax makes a cue of "BANG!" or "LOW ANGLE" above more action, which no writer means.
  const SpeakerCue cue = parse_cue(text);
  return cue.in_capitals && !cue.name.ends_with('!') && !is_shot(cue.name) ? LineTag::cue : LineTag::action;
}

const Pattern& title_key() {
  static const Pattern kKey(R"(^(\pL[^:.!?]{0,40}):\s*(.*))");
  return kKey;
}

// Any key may open a title page. One of the usual keys shows that it is no line of action or speech.
bool has_usual_title_key(std::span<const Line> page) {
  static const Pattern kUsual(
      R"((?i)^(?:title|credit|authors?|source|draft date|date|contact|copyright|notes|revision):)");
  return std::ranges::any_of(page, [](const Line& line) { return RE2::PartialMatch(line.text, kUsual); });
}

// The first block of lines, if it starts as a title page does.
std::span<const Line> opening_keys(std::span<const Line> lines) {
  const auto begin = std::ranges::find_if(lines, [](const Line& line) { return !line.text.empty(); });
  if (begin == lines.end() || !RE2::PartialMatch(begin->text, title_key()) || is_transition(begin->text))
    return {};
  return {begin, std::ranges::find(begin, lines.end(), true, &Line::is_blank)};
}

// Tags the title page and returns its title.
std::string take_title_page(const std::vector<Line>& lines, std::vector<LineTag>& tags) {
  const std::span<const Line> page = opening_keys(lines);
  if (page.empty()) return "";
  const std::string& first = page.front().text;
  const bool has_value = page.size() > 1 || !first.ends_with(':');
  if (!has_usual_title_key(page) && (!has_value || is_in_capitals(first.substr(0, first.find(':')))))
    return "";
  tags.resize(page.data() - lines.data(), LineTag::blank);
  std::string title;
  std::string key;
  for (const Line& line : page) {
    std::string value = line.text;
    // A value on a line of its own may hold a colon.
    if (!line.is_indented || key.empty() || has_usual_title_key({&line, 1}))
      RE2::PartialMatch(line.text, title_key(), &key, &value);
    if (fold(key) == "title") title += " " + without_emphasis(value);
    tags.push_back(LineTag::other);
  }
  return squeeze(title);
}

// A line that was all boneyard or note parts what cannot belong together, and is else as if it were not
// there.
bool is_blank_below(const std::vector<Line>& lines, std::size_t at) {
  std::size_t next = at + 1;
  while (next < lines.size() && lines[next].was_cut && lines[next].text.empty()) ++next;
  return next == lines.size() || lines[next].is_blank ||
         (next > at + 1 && (is_transition(lines[at].text) || is_slugline(lines[next].text)));
}

bool starts_anew_after_cut(const std::vector<Line>& lines, std::size_t at) {
  const std::string& text = lines[at].text;
  return at > 0 && lines[at - 1].was_cut && lines[at - 1].text.empty() &&
         (is_slugline(text) || is_transition(text) ||
          (parse_cue(text).in_capitals && !ends_sentence(parse_cue(text).name) &&
           !is_blank_below(lines, at)));
}

}  // namespace

ReadDocument read_fountain(std::string_view source) {
  static const Pattern kSceneNumber(R"(\s*#[\w.-]+#$)");
  std::vector<Line> lines = lines_of(source);
  std::vector<LineTag> tags;
  const std::string title = take_title_page(lines, tags);
  bool in_speech = false;
  bool in_brackets = false;
  bool blank_above = true;
  for (std::size_t at = tags.size(); at < lines.size(); ++at) {
    std::string& text = lines[at].text;
    if (text.empty()) {
      in_speech &= !lines[at].is_blank;
      blank_above |= !in_speech;
      tags.push_back(lines[at].was_cut ? LineTag::other : LineTag::blank);
      continue;
    }
    if (in_speech && starts_anew_after_cut(lines, at)) {
      in_speech = false;
      blank_above = true;
    }
    std::optional<LineTag> tag = take_forced_tag(text, in_speech);
    text = without_emphasis(std::move(text));
    in_brackets = in_speech && (in_brackets || text.starts_with('('));
    if (!tag && in_speech) {
      const bool is_aside = in_brackets && (text.ends_with(')') || text.find(')') == std::string::npos);
      tag = is_aside ? LineTag::parenthetical : LineTag::dialogue;
    }
    in_brackets &= text.find(')') == std::string::npos;
    if (!tag) tag = tag_outside_speech(text, blank_above, is_blank_below(lines, at));
    if (tag == LineTag::scene_heading) RE2::Replace(&text, kSceneNumber, "");
    in_speech = tag == LineTag::cue || tag == LineTag::dialogue || tag == LineTag::parenthetical;
    blank_above = tag == LineTag::other;
    tags.push_back(*tag);
  }
  std::string text;
  for (const Line& line : lines) text.append(line.text).push_back('\n');
  ReadDocument reading = screenplay_of(std::move(text), std::move(tags));
  set_metadata(reading.document, "title", title);
  return reading;
}

bool has_fountain_markup(std::string_view text) {
  static const Pattern kMarkup(
      R"((?m)^(?:/\*|\[\[|>.*<\r?$|@\pL.{0,30}$|\.\p{Lu}{3}.*$|===+\r?$|\p{Lu}.*\s\^\r?$))");
  static const Pattern kIndentedCue(R"((?m)^[ \t]{2,}\p{Lu}{2})");
  if (has_usual_title_key(opening_keys(lines_of(text)))) return true;
  return RE2::PartialMatch(text, kMarkup) && !RE2::PartialMatch(text, kIndentedCue);
}

}  // namespace connote
