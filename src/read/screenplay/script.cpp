#include "read/screenplay/script.h"

#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "read/lines.h"
#include "read/pattern.h"
#include "read/prose/book.h"
#include "read/screenplay/elements.h"

namespace connote {
namespace {

class ScreenplayBuilder {
 public:
  // `cued` holds the name_key of every cue in the script.
  ScreenplayBuilder(Document& document, std::unordered_set<std::string> cued)
      : document_(document), passages_(document.passages.emplace()), cued_(std::move(cued)) {}

  void add(std::string_view whole_line, LineTag tag) {
    std::string_view line = trim(whole_line);
    // A star in the margin marks a revised line.
    while (line.ends_with(" *") || line.ends_with("\t*")) line = trim(line.substr(0, line.size() - 1));
    const std::size_t indent = span_of(line, whole_line).begin;
    const bool goes_on = std::exchange(previous_, tag) == tag;
    if (tag == LineTag::scene_heading)
      document_.sections.push_back({span_of(line, document_.text), scene_title(line)});
    if (tag == LineTag::cue) add_cue(line, indent);
    if (tag == LineTag::action) add_action(line, goes_on);
    if (tag == LineTag::dialogue) add_dialogue(line, indent, goes_on);
  }

 private:
  // The second speaker of side-by-side dialogue. Lines that start at or past `middle` are theirs.
  struct RightColumn {
    std::optional<std::size_t> speaker;
    std::size_t middle = 0;
  };

  void add_cue(std::string_view line, std::size_t indent) {
    right_.reset();
    const auto right = second_column(line);
    const bool is_dual = right && is_in_capitals(line.substr(*right));
    speaker_ = cast_member(is_dual ? line.substr(0, *right) : line);
    if (is_dual) right_ = {cast_member(line.substr(*right)), indent + *right / 2};
  }

  // Directions for the camera are in capitals as characters are, so they are left out: "POV MAYA" is "MAYA".
  void add_action(std::string_view line, bool goes_on) {
    static const Pattern kCamera(
        R"((?:^|[.!?:–—-] +)((?:(?:NEW|ANOTHER|REVERSE|WIDER?|HIGH|LOW|TIGHT(?:ER)?|CLOSER?|MED\.?|MEDIUM|LONG|FULL|)"
        R"(EXTREME|TWO|AERIAL|OVERHEAD|MOVING|TRACKING|ESTABLISHING)[ -]+)*)"
        R"((?:ANGLE|POV|P\.O\.V|CLOSE[ -]?UP|E?CU|INSERT|INTERCUT|SUPER(?:IMPOSE)?:|MONTAGE|FLASHBACK|BACK TO|)"
        R"((?:CLOSER?|TIGHT(?:ER)?|WIDER?|HOLD|PUSH IN|ZOOM IN) (?i:on)|(?:THE )?CAMERA(?: [A-Z]+S)?|RACK FOCUS|)"
        R"((?:WIDE|CLOSE|MED\.?|MEDIUM|LONG|FULL|TWO|AERIAL|MOVING|TRACKING|ESTABLISHING)[ -]SHOT))"
        R"((?: (?i:on|of|to)\b)?(?:[ .:,–—-]+|$)))");
    std::string_view rest = line;
    for (std::string_view direction; RE2::FindAndConsume(&rest, kCamera, &direction); line = rest)
      add_passage(trim({line.begin(), direction.begin()}), std::nullopt, std::exchange(goes_on, false));
    if (!line.empty()) previous_ = LineTag::action;
    add_passage(line, std::nullopt, goes_on);
  }

  void add_dialogue(std::string_view line, std::size_t indent, bool goes_on) {
    if (const auto speech = cued_.empty() ? speech_after_cue(line) : std::nullopt) {
      speaker_ = cast_member(line.substr(0, *speech));
      add_passage(line.substr(*speech), speaker_, false);
    } else if (right_) {
      const std::size_t right = indent >= right_->middle ? 0 : second_column(line).value_or(line.size());
      add_passage(trim(line.substr(0, right)), speaker_, false);
      add_passage(line.substr(right), right_->speaker, false);
    } else {
      add_passage(line, speaker_, goes_on);
    }
  }

  void add_passage(std::string_view text, std::optional<std::size_t> speaker, bool goes_on) {
    if (text.empty()) {
      previous_ = LineTag::blank;
    } else if (goes_on) {
      passages_.back().span.end = span_of(text, document_.text).end;
    } else {
      passages_.push_back({span_of(text, document_.text), speaker});
    }
  }

  std::optional<std::size_t> cast_member(std::string_view cue) {
    std::string name = parse_cue(cue).name;
    // A cue that is only "(CONT'D)" goes on with the same speaker.
    if (name.empty()) return speaker_;
    if (const std::string first(first_of_joint_cue(name)); cued_.contains(name_key(first))) name = first;
    const auto [member, is_new] = cast_.emplace(name_key(name), cast_.size());
    if (is_new) document_.cast.push_back(std::move(name));
    return member->second;
  }

  Document& document_;
  std::vector<Passage>& passages_;
  std::unordered_set<std::string> cued_;
  std::unordered_map<std::string, std::size_t> cast_;
  std::optional<std::size_t> speaker_;
  std::optional<RightColumn> right_;
  LineTag previous_ = LineTag::blank;
};

std::string doubt_about(const Document& document) {
  constexpr std::size_t kEnoughToTell = 20;
  const std::size_t scenes = document.sections.size();
  const std::size_t speeches = std::ranges::count_if(
      *document.passages, [](const Passage& passage) { return passage.speaker.has_value(); });
  const std::size_t actions = document.passages->size() - speeches;
  if (speeches == 0) return "no character cues were found, so any dialogue is read as action";
  if (scenes >= kEnoughToTell && 5 * speeches < scenes) {
    return fmt::format("its {} scenes have only {} speeches, so dialogue may be read as action", scenes,
                       speeches);
  }
  if (speeches >= kEnoughToTell && 20 * actions < speeches) {
    return fmt::format("its {} speeches have only {} lines of action, and only action gives events", speeches,
                       actions);
  }
  if (document.cast.size() >= 2 * kEnoughToTell && 2 * document.cast.size() > speeches) {
    return fmt::format("its {} speeches have {} speakers, so some cues are likely no names", speeches,
                       document.cast.size());
  }
  return scenes == 0 ? "no scene headings were found" : "";
}

}  // namespace

ReadDocument screenplay_of(std::string text, std::vector<LineTag> tags) {
  ReadDocument reading{{.text = std::move(text), .kind = DocumentKind::screenplay}, std::move(tags)};
  const std::vector<std::string_view> lines = split_lines(reading.document.text);
  reading.line_tags.resize(lines.size(), LineTag::blank);
  std::unordered_set<std::string> cued;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (reading.line_tags[at] == LineTag::cue) cued.insert(name_key(parse_cue(lines[at]).name));
  }
  ScreenplayBuilder builder(reading.document, std::move(cued));
  for (std::size_t at = 0; at < lines.size(); ++at) builder.add(lines[at], reading.line_tags[at]);
  close_sections(reading.document.sections, reading.document.text.size());
  reading.doubt = doubt_about(reading.document);
  return reading;
}

bool is_flattened_script(std::string_view text) {
  constexpr std::size_t kLeastHeadings = 5;
  // A book about films quotes headings too, but further apart.
  constexpr std::size_t kBytesPerScene = 5000;
  static const Pattern kInsideLine(R"([a-z][.!?]? +(?:[A-Z :]+ )?(?:INT|EXT)\. +[A-Z]{3})");
  std::size_t headings = 0;
  for (std::string_view rest = text; RE2::FindAndConsume(&rest, kInsideLine);) ++headings;
  return headings >= std::max(kLeastHeadings, text.size() / kBytesPerScene);
}

}  // namespace connote
