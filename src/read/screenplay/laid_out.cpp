#include <algorithm>
#include <span>

#include "read/lines.h"
#include "read/pattern.h"
#include "read/screenplay/layout.h"
#include "read/screenplay/script.h"
#include "read/words.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr std::size_t kManyCues = 4;

bool starts_in_lower_case(const ScriptLine& line) {
  return line.text.front() >= 'a' && line.text.front() <= 'z';
}

bool is_speech(std::optional<LineTag> tag) {
  return tag == LineTag::cue || tag == LineTag::dialogue || tag == LineTag::parenthetical;
}

// Tags the lines that their shape alone leaves open, from top to bottom.
class Tagger {
 public:
  Tagger(std::vector<ScriptLine>& lines, const Layout& layout) : lines_(lines), layout_(layout) {}

  void tag_all() {
    for (std::size_t at = title_page_size(); at < lines_.size(); ++at) {
      if (lines_[at].tag) continue;
      if (is_cue(at)) {
        lines_[at].tag = LineTag::cue;
      } else if (!continues_speech(at)) {
        lines_[at].tag = LineTag::action;
      } else if (const std::size_t size = parenthetical_size(at)) {
        for (ScriptLine& line : std::span(lines_).subspan(at, size)) line.tag = LineTag::parenthetical;
      } else {
        lines_[at].tag = LineTag::dialogue;
      }
    }
    for (ScriptLine& line : lines_) line.tag = line.tag.value_or(LineTag::other);
  }

 private:
  int times_cued(const ScriptLine& line) const {
    const auto found = layout_.cues.find(name_key(line.cue->name));
    return found == layout_.cues.end() ? 0 : found->second;
  }

  bool is_at_action_margin(const ScriptLine& line) const {
    return 2 * line.indent < layout_.action_indent + layout_.dialogue_indent;
  }

  bool is_in_action_column(const ScriptLine& line) const {
    return layout_.indents_dialogue ? is_at_action_margin(line) : line.width > layout_.dialogue_width;
  }

  // The lines down to the last credit above the first scene, and the short ones after it.
  std::size_t title_page_size() const {
    constexpr std::size_t kLongestTitlePage = 40;
    constexpr int kWidestCredit = 45;
    static const Pattern kCredit(
        R"((?i)^by\b|\bby:?$|\b(?:(?:written|screenplay|story) by|screenplay|draft|based (?:up)?on|copyright|shooting script|rights reserved)\b|©|^(?:title|authors?):)");
    const auto opens_script = [&](const ScriptLine& line) {
      return line.tag || (line.cue && times_cued(line) > 1);
    };
    const std::size_t opening =
        std::min<std::size_t>(std::ranges::find_if(lines_, opens_script) - lines_.begin(), kLongestTitlePage);
    std::size_t size = opening;
    while (size > 0 && !RE2::PartialMatch(lines_[size - 1].text, kCredit)) --size;
    while (size < opening && lines_[size].width <= kWidestCredit && !ends_sentence(lines_[size].text) &&
           (size > 0 || size + 1 == opening)) {
      ++size;
    }
    return size;
  }

  bool is_cue(std::size_t at) const {
    const ScriptLine& line = lines_[at];
    if (!line.cue || at + 1 == lines_.size() || lines_[at + 1].tag) return false;
    const ScriptLine& next = lines_[at + 1];
    const std::optional<LineTag> above = at > 0 ? lines_[at - 1].tag : std::nullopt;
    const bool stands_apart = line.gap > 0 || line.starts_page || at == 0;
    const bool at_cue_margin =
        layout_.indents_cues &&
        2 * line.indent > layout_.cue_indent + std::max(layout_.dialogue_indent, layout_.action_indent) - 1;
    const bool is_known = times_cued(line) > 1;
    if (above == LineTag::cue && (line.gap <= layout_.gap_after_cue || !is_known)) return false;
    if (!line.cue->in_capitals)
      return at_cue_margin && stands_apart && next.gap <= layout_.gap_after_cue &&
             next.indent + kSlack < line.indent;
    if (next.gap > layout_.gap_after_cue) {
      if (next.text.starts_with('(')) return is_known || line.cue->has_extension || at_cue_margin;
      if (!is_known || is_in_action_column(next) || (next.cue && times_cued(next) > 1)) return false;
      return at_cue_margin || line.cue->has_extension || next.starts_page ||
             (!layout_.indents_cues && !starts_in_lower_case(next) && !ends_sentence(line.text));
    }
    if (layout_.indents_dialogue && is_at_action_margin(line) && is_at_action_margin(next)) {
      return is_known && stands_apart && !starts_in_lower_case(next) &&
             next.width <= layout_.dialogue_width && !ends_sentence(line.text);
    }
    const bool is_exclaimed = line.text.ends_with('.') && !line.text.ends_with(line.cue->name);
    if (!stands_apart && !at_cue_margin) {
      return (is_known || line.cue->has_extension || layout_.gap_before_cue == 0) && !is_exclaimed &&
             above != LineTag::parenthetical &&
             (above == LineTag::scene_heading || ends_sentence(lines_[at - 1].text));
    }
    if (is_known) return !(starts_in_lower_case(next) && is_in_action_column(next));
    if (next.text.starts_with('(')) return true;
    if (is_in_action_column(next)) return at_cue_margin && next.width <= layout_.dialogue_width;
    if (at_cue_margin || (line.cue->has_extension && !starts_in_lower_case(next))) return true;
    return !is_exclaimed && !line.text.ends_with(':') && !starts_in_lower_case(next) &&
           !(next.cue && next.cue->in_capitals) && !is_shouted_action(*line.cue);
  }

  // "THE DOOR EXPLODES" and "MAYA RUNS", against "OLD MAN" and "MAYA'S BOSS".
  static bool is_shouted_action(const SpeakerCue& cue) {
    static const Pattern kClause(
        R"(^(?:THE|AN?|HE|SHE|IT|THEY) \S+ \S+|^(?:AN?|HE|SHE|IT|THEY) \S+S\b|\S \S+S (?:UP|DOWN|IN|OUT|OFF|OPEN|SHUT|THE|AN?)\b)");
    return RE2::PartialMatch(cue.name, kClause);
  }

  bool continues_speech(std::size_t at) const {
    if (at == 0 || !is_speech(lines_[at - 1].tag)) return false;
    const ScriptLine& line = lines_[at];
    const ScriptLine& above = lines_[at - 1];
    if (above.tag == LineTag::cue) return true;
    const bool is_unfinished = above.tag == LineTag::parenthetical || !ends_sentence(above.text);
    if (line.gap == 0 && !line.starts_page) {
      if (layout_.indents_dialogue && !is_at_action_margin(above) && is_at_action_margin(line))
        return is_unfinished && starts_in_lower_case(line);
      return above.tag == LineTag::parenthetical || !runs_on_as_action(at);
    }
    if (line.width > layout_.dialogue_width && !layout_.indents_dialogue) return false;
    if (parenthetical_size(at) > 0)
      return at + 1 < lines_.size() && (lines_[at + 1].gap == 0 || line.gap <= layout_.gap_after_cue);
    if (layout_.indents_dialogue)
      return std::abs(line.indent - layout_.dialogue_indent) <= kSlack ||
             (is_unfinished && !is_at_action_margin(line) && !is_in_capitals(line.text));
    if (line.gap <= layout_.gap_after_cue) return is_unfinished || line.gap < layout_.gap_before_cue;
    return is_unfinished && (starts_in_lower_case(line) || (above.tag == LineTag::parenthetical && at > 1 &&
                                                            lines_[at - 2].tag == LineTag::cue));
  }

  // Where indentation is lost, action under a speech shows by its width, or by telling what a character does.
  bool runs_on_as_action(std::size_t at) const {
    static const Pattern kSubjectAndVerb(R"(^(\p{Lu}\pL+)(?: \p{Lu}\pL+)?(?: \pL+ly)? (\p{Ll}+s)\b)");
    const ScriptLine& line = lines_[at];
    if (layout_.indents_dialogue || starts_in_lower_case(line) || line.text.starts_with('(')) return false;
    if (line.width > layout_.dialogue_width)
      return ends_sentence(lines_[at - 1].text) || layout_.action_runs_on;
    std::string_view subject;
    std::string_view verb;
    return layout_.action_runs_on && ends_sentence(lines_[at - 1].text) &&
           RE2::PartialMatch(line.text, kSubjectAndVerb, &subject, &verb) &&
           layout_.name_words.contains(fold(subject)) && !is_one_of(fold(subject), {"the", "a"}) &&
           !is_one_of(verb, {"is", "was", "has", "knows", "says", "thinks", "wants", "needs", "loves"});
  }

  // The lines of a parenthetical that starts here and has no speech after it, else 0.
  std::size_t parenthetical_size(std::size_t at) const {
    constexpr std::size_t kLongest = 6;
    if (!lines_[at].text.starts_with('(')) return 0;
    for (std::size_t last = at; last < std::min(at + kLongest, lines_.size()) && !lines_[last].tag; ++last) {
      const std::string_view text = lines_[last].text;
      const std::size_t close = text.rfind(')');
      if (close != std::string_view::npos) return letter_runs(text.substr(close)).empty() ? last - at + 1 : 0;
    }
    return 0;
  }

  std::vector<ScriptLine>& lines_;
  const Layout& layout_;
};

std::size_t count_tagged(const std::vector<ScriptLine>& lines, LineTag tag) {
  return std::ranges::count(lines, tag, &ScriptLine::tag);
}

// Some scripts put each speech on its cue's line: "MAYA: Get out."
void tag_inline_speeches(std::vector<ScriptLine>& lines) {
  const auto is_inline = [](const ScriptLine& line) {
    return line.tag != LineTag::scene_heading && speech_after_cue(line.text);
  };
  const std::size_t speeches = std::ranges::count_if(lines, is_inline);
  if (speeches < 2 || speeches <= 2 * count_tagged(lines, LineTag::cue)) return;
  bool speaking = false;
  for (ScriptLine& line : lines) {
    speaking = is_inline(line) ||
               (speaking && line.gap == 0 && (line.tag == LineTag::action || is_speech(line.tag)) &&
                !ends_sentence((&line - 1)->text));
    if (speaking) {
      line.tag = LineTag::dialogue;
    } else if (is_speech(line.tag)) {
      line.tag = LineTag::action;
    }
  }
}

// An article may quote a scene, and a report may have headings in capitals. Neither is a screenplay.
bool is_screenplay(const std::vector<ScriptLine>& lines, const Layout& layout) {
  constexpr std::size_t kManyHeadings = 10;
  double all = 0;
  double spoken = 0;
  double above_first_scene = 0;
  std::size_t sluglines = 0;
  for (const ScriptLine& line : lines) {
    sluglines += line.tag == LineTag::scene_heading && is_slugline(line.text);
    all += line.width;
    if (is_speech(line.tag)) spoken += line.width;
    if (sluglines == 0 && line.tag == LineTag::action) above_first_scene += line.width;
  }
  if (sluglines >= kManyHeadings) return true;
  if (sluglines > 0 && above_first_scene < 0.25 * all) return spoken > 0.03 * all || above_first_scene == 0;
  const std::size_t cues = count_tagged(lines, LineTag::cue);
  const std::size_t marks =
      count_tagged(lines, LineTag::scene_heading) + count_tagged(lines, LineTag::transition);
  const bool names_recur = cues >= kManyCues && cues >= 2 * layout.cues.size();
  return names_recur && spoken > 0.25 * all && (marks > 1 || layout.indents_dialogue || layout.indents_cues);
}

// Spares most prose the work of tagging.
bool could_be_screenplay(const std::vector<std::string_view>& lines) {
  constexpr std::size_t kLinesPerCapitalLine = 100;
  const std::size_t capitals = std::ranges::count_if(lines, [](std::string_view line) {
    return is_in_capitals(line.substr(0, std::min(line.find('('), line.find(':')))) ||
           is_slugline(trim(line));
  });
  if (lines.size() <= 1 || capitals * kLinesPerCapitalLine <= lines.size()) return false;
  // With neither a slugline nor indentation, it takes several cues in capitals.
  return capitals >= kManyCues || std::ranges::any_of(lines, [](std::string_view line) {
           const std::string_view text = trim(line);
           return !text.empty() && (text.data() != line.data() || is_slugline(text));
         });
}

}  // namespace

std::optional<ReadDocument> read_laid_out_script(std::string_view text) {
  const std::vector<std::string_view> all_lines = split_lines(text);
  if (!could_be_screenplay(all_lines)) return std::nullopt;
  std::vector<LineTag> tags(all_lines.size(), LineTag::blank);
  std::vector<ScriptLine> lines = script_lines(all_lines, tags);
  const Layout layout = measure_layout(lines);
  Tagger(lines, layout).tag_all();
  tag_inline_speeches(lines);
  if (!is_screenplay(lines, layout)) return std::nullopt;
  for (const ScriptLine& line : lines) tags[line.index] = *line.tag;
  return screenplay_of(std::string(text), std::move(tags));
}

}  // namespace connote
