#include "read/talk/labels.h"

#include <string>

#include "read/lines.h"
#include "read/pattern.h"
#include "read/screenplay/elements.h"
#include "read/words.h"
#include "text/speaker_labels.h"

namespace connote {
namespace {

std::string time_stamp() { return R"([\[(]?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?(?: ?[AP]M)?[\])]?)"; }

std::string any_name() {
  return R"(\p{Lu}[\pL\pM\d_'’.-]*(?:[\p{Zs}/](?:\p{Lu}[\pL\pM'’.-]*|#?\d{1,3}|and|&|de|del|van|von|la|al|bin|of|the)){0,5})";
}

std::string name_in_capitals() {
  return R"((?:(?i:mrs?|ms|dr|st|rev|prof|sen|capt)\.\p{Zs}|\d\.? )?(?:Mc)?\p{Lu}[\p{Lu}'’-]+(?:\p{Zs}(?:and )?[\p{Lu}\d][\p{Lu}'’-]*){0,3})";
}

std::string aside() { return R"((?:,?[\s\p{Zs}]*(?:\([^()]{1,200}\)|\[[^\[\]]{1,200}\]))?)"; }

std::optional<SpeakerLabel> labelled_with_colon(std::string_view line) {
  static const Pattern kColon(
      "^(?:(" + time_stamp() + R"()[\s\p{Zs}]*(?:[-–][\s\p{Zs}]*)?)?[*_>\s]*()" + any_name() + ")" + aside() +
      R"((?:, (?:[^:a-z]{1,80}|\p{Lu}[^:.?!"“]{1,50}))?[*_]*)" + aside() + R"([\s\p{Zs}]*()" + time_stamp() +
      R"()?:[*_]*(?:[\s\p{Zs}]*([\[(])" + time_stamp() + R"([\])]))?(?:[\s\p{Zs}]+|$))");
  static const Pattern kTimeAfter("(" + any_name() + R"()[\s\p{Zs}]+(?:[-–][\s\p{Zs}]*)?)" + time_stamp());
  static const Pattern kTimeBefore(time_stamp() + R"([\s\p{Zs}]+(?:[-–][\s\p{Zs}]*)?()" + any_name() + ")");
  SpeakerLabel label{LabelStyle::colon, {}, line};
  std::array<std::string_view, 3> times;
  if (RE2::FullMatch(line, kTimeAfter, &label.name) ||
      (!ends_sentence(line) && RE2::FullMatch(line, kTimeBefore, &label.name)))
    return SpeakerLabel{LabelStyle::colon, label.name, line.substr(line.size()), true};
  if (!RE2::Consume(&label.speech, kColon, &times[0], &label.name, &times[1], &times[2])) return std::nullopt;
  label.is_timed = !std::ranges::all_of(times, &std::string_view::empty);
  return label;
}

std::optional<SpeakerLabel> any_label(std::string_view line) {
  constexpr std::size_t kLongestLabel = 130;
  static const Pattern kQuestion(R"(([QA])(?:\.[\s\p{Zs}]+|\t[\s\p{Zs}]*| {2,}))");
  static const Pattern kFullStop("_?(" + name_in_capitals() + ")_?" + aside() + R"(\._?(?:[\s\p{Zs}]+|$))");
  static const Pattern kBare("(" + name_in_capitals() + ")" + aside() + R"((?:$|\t[\s\p{Zs}]*| {2,}))");
  static const Pattern kTitled(R"(_?((?:(?:Mrs?|Dr)\. |\d\. )?\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?)_?)" +
                               aside() + R"((?:\._?[\s\p{Zs}]+|\.?_?$))");
  if (line.substr(0, kLongestLabel).find(':') != std::string_view::npos) {
    if (const auto label = labelled_with_colon(line)) return label;
  }
  for (const auto& [style, pattern] : {std::pair(LabelStyle::colon, &kQuestion),
                                       {LabelStyle::full_stop, &kFullStop},
                                       {LabelStyle::bare, &kBare},
                                       {LabelStyle::titled, &kTitled}}) {
    if (SpeakerLabel label{style, {}, line}; RE2::Consume(&label.speech, *pattern, &label.name)) return label;
  }
  return std::nullopt;
}

}  // namespace

std::optional<SpeakerLabel> speaker_label(std::string_view line) {
  std::optional<SpeakerLabel> label = any_label(line);
  if (!label || is_no_speaker(letter_runs(label->name))) return std::nullopt;
  while (label->name.ends_with('_')) label->name.remove_suffix(1);
  return label;
}

bool is_time_stamp(std::string_view line) {
  static const Pattern kStamp(time_stamp() + R"((?:[\s\p{Zs}]*(?:-|–|-->)[\s\p{Zs}]*)" + time_stamp() + ")?");
  return RE2::FullMatch(line, kStamp);
}

std::optional<PlayHeading> play_heading(std::string_view line) {
  static const std::string kNumber =
      R"((?:[IVXivx]+|\d{1,3}|(?i:one|two|three|four|five|six|seven|eight|nine|ten|the \w+))\b)";
  static const Pattern kAct(
      R"([\[(_]*(?:(?:ACT|Act)\p{Zs})" + kNumber +
      R"((?:[.,:\])_]*|[.,:]? *[ —–-] *[^a-z].{0,80})|(?:THE )?(?:FIRST|SECOND|THIRD|FOURTH|FIFTH) ACT\.?))");
  static const Pattern kScene(R"([\[(_]*(?:SCENE|Scene)\p{Zs})" + kNumber +
                              R"((?:[.,:\])_]*|[.,:]? *[ —–-] *[^a-z].*))");
  static const Pattern kSetting(R"([\[(_]*(?:SCENE|Scene)_?(?::|\.? ?[—–-]+|\.)_?[\s\p{Zs}]*(.*?)[\])_]*)");
  if (line.substr(0, 12).find_first_of("AS") == std::string_view::npos) return std::nullopt;
  if (line == "SCENE") return PlayHeading();
  PlayHeading heading{RE2::FullMatch(line, kAct)};
  if (heading.is_act || RE2::FullMatch(line, kScene) || RE2::FullMatch(line, kSetting, &heading.setting))
    return heading;
  return std::nullopt;
}

bool is_entrance_or_exit(std::string_view line) {
  static const Pattern kMove(
      R"(^[\[(_]*(?:(?:Re-e|E)nter,? (?:\p{Lu}|an? |the |two |three )|Exit(?:[.\]_]|$| \p{Lu}| with)|Exeunt\b))");
  return RE2::PartialMatch(line, kMove);
}

}  // namespace connote
