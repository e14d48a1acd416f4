#include "read/screenplay/script.h"

#include <fmt/format.h>

#include <unordered_map>

#include "read/lines.h"
#include "read/pattern.h"
#include "read/screenplay/elements.h"

namespace connote {
namespace {

class ScreenplayBuilder {
 public:
  explicit ScreenplayBuilder(Document& document)
      : document_(document), passages_(document.passages.emplace()) {}

  void add(std::string_view line, LineTag tag, bool has_cue_lines) {
    if (tag == LineTag::scene_heading) start_scene(line);
    if (tag == LineTag::cue) set_speaker(line);
    if (const auto speech =
            tag == LineTag::dialogue && !has_cue_lines ? speech_after_cue(line) : std::nullopt) {
      set_speaker(line.substr(0, *speech));
      line.remove_prefix(*speech);
      previous_ = LineTag::cue;
    }
    if (!line.empty() && (tag == LineTag::action || (tag == LineTag::dialogue && speaker_))) {
      const ByteSpan span = span_of(line, document_.text);
      if (tag == previous_) {
        passages_.back().span.end = span.end;
      } else {
        passages_.push_back({span, tag == LineTag::dialogue ? speaker_ : std::nullopt});
      }
      previous_ = tag;
    } else {
      previous_ = LineTag::blank;
    }
  }

 private:
  void start_scene(std::string_view heading) {
    const std::uint32_t begin = span_of(heading, document_.text).begin;
    if (!document_.sections.empty()) document_.sections.back().span.end = begin;
    document_.sections.push_back(
        {{begin, static_cast<std::uint32_t>(document_.text.size())}, scene_title(heading)});
  }

  void set_speaker(std::string_view cue) {
    std::string name = parse_cue(cue).name;
    // A cue that is only "(CONT'D)" goes on with the same speaker.
    if (name.empty()) return;
    const auto [member, is_new] = cast_.emplace(name_key(name), cast_.size());
    if (is_new) document_.cast.push_back(std::move(name));
    speaker_ = member->second;
  }

  Document& document_;
  std::vector<Passage>& passages_;
  std::unordered_map<std::string, std::size_t> cast_;
  std::optional<std::size_t> speaker_;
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

Reading screenplay_of(std::string text, std::vector<LineTag> tags) {
  Reading reading{{.text = std::move(text), .kind = DocumentKind::screenplay}, std::move(tags)};
  const std::vector<std::string_view> lines = split_lines(reading.document.text);
  reading.line_tags.resize(lines.size(), LineTag::blank);
  const bool has_cue_lines = std::ranges::count(reading.line_tags, LineTag::cue) > 0;
  ScreenplayBuilder builder(reading.document);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    std::string_view line = trim(lines[at]);
    // A star in the margin marks a revised line.
    while (line.ends_with(" *") || line.ends_with("\t*")) line = trim(line.substr(0, line.size() - 1));
    builder.add(line, reading.line_tags[at], has_cue_lines);
  }
  reading.doubt = doubt_about(reading.document);
  return reading;
}

bool is_flattened_script(std::string_view text) {
  constexpr int kEnoughHeadings = 5;
  static const Pattern kInsideLine(R"([a-z][.!?]? +(?:[A-Z :]+ )?(?:INT|EXT)\. +[A-Z]{3})");
  int found = 0;
  while (found < kEnoughHeadings && RE2::FindAndConsume(&text, kInsideLine)) ++found;
  return found == kEnoughHeadings;
}

}  // namespace connote
