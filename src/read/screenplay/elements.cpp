#include "read/screenplay/elements.h"

#include <unicode/locid.h>
#include <unicode/unistr.h>

#include "read/lines.h"
#include "read/pattern.h"
#include "text/unicode.h"

namespace connote {
namespace {

std::string scene_number() { return R"((?:[A-Z]{0,2}\d+(?:[.-]\d+)?-?[A-Za-z]{0,2}[.:)]?))"; }

}  // namespace

bool is_in_capitals(std::string_view line) {
  static const Pattern kSmallParts(
      R"(\b(?:Ma?c|De|Di|Du|La|Le|Van|Von)(\p{Lu})|\b(?:and|Mrs?|Ms|Dr|Jr)\b|(\d)(?:s|st|nd|rd|th)\b)");
  static const Pattern kCapitals(R"(\P{Ll}*\p{Lu}\P{Ll}*)");
  constexpr std::ptrdiff_t kMostSmallLetters = 8;
  std::ptrdiff_t small_letters = 0;
  for (const char byte : line) {
    if (byte >= 'a' && byte <= 'z' && ++small_letters > kMostSmallLetters) return false;
  }
  if (line.empty()) return false;
  std::string rest(line);
  RE2::GlobalReplace(&rest, kSmallParts, "\\1");
  return RE2::FullMatch(rest, kCapitals);
}

bool ends_sentence(std::string_view line) {
  static const Pattern kEnd(R"re([.!?:…—–-]["'”’)\]]*[\s*]*$)re");
  return RE2::PartialMatch(line, kEnd);
}

bool is_slugline(std::string_view line) {
  static const Pattern kStart(
      "^(?:(?:SCENE )?" + scene_number() +
      R"(\s*)?(?:FADE IN:\s+)?)"
      R"((?:(?:INT|EXT|INTERIOR|EXTERIOR|I/E|E/I)(?:[./: \t-]|$)|EST\.\s\D|(?i:int|ext)[./][\s/]*\pL))");
  static const Pattern kInside("^" + scene_number() + R"(\s[^a-z]*\b(?:INT|EXT)\.)");
  // Nearly all prose fails this test of how either pattern starts, which is much quicker.
  const bool is_numbered = line.substr(0, 3).find_first_of("0123456789") != std::string_view::npos;
  if (!is_numbered && line.substr(0, 1).find_first_of("IEie") == std::string_view::npos &&
      !is_one_of(line.substr(0, 4), {"SCEN", "FADE"}))
    return false;
  return RE2::PartialMatch(line, kStart) || RE2::PartialMatch(line, kInside);
}

bool is_bare_heading(std::string_view line) {
  static const Pattern kTimeOfDay(
      R"((?:[^a-z]*[-–—,]\s*(?:DAY|NIGHT|MORNING|AFTERNOON|EVENING|DAWN|DUSK|SUNSET)|)"
      R"((?:[^a-z]*[-–—,]\s*)?(?:(?:MOMENTS )?LATER|CONTINUOUS(?: ACTION)?|)"
      R"((?:(?:THE|NEXT|SAME|LATE|EARLY|THAT|LATER) )+(?:DAY|NIGHT|MORNING|AFTERNOON|EVENING))))"
      R"(\.?(?:\s*\(.*\))?[\s\d*]*)");
  static const Pattern kNumbered("(" + scene_number() + R"()\s+[^a-z]*\p{Lu}[^a-z]*\s()" + scene_number() +
                                 R"()[\s*]*)");
  std::string_view left;
  std::string_view right;
  return RE2::FullMatch(line, kTimeOfDay) ||
         (RE2::FullMatch(line, kNumbered, &left, &right) && left == right);
}

bool is_transition(std::string_view line) {
  static const Pattern kTransition(
      R"([^a-z]{0,24}\bTO\s?:[\s*]*|(?i:(?:cut|dissolve) to\s?:|fade (?:in|out|to black)[.:]?))"
      R"(|(?:(?:SMASH|HARD|JUMP|MATCH|QUICK|SLOW|TIME|FLASH|CROSS|LAP|WE)[ -])*)"
      R"((?:CUT|FADES?|DISSOLVES?|WIPE)(?:(?: BACK)? (?:TO|IN|OUT|UP|FROM)\b[^a-z]{0,30}|[.:]|$))");
  return RE2::FullMatch(line, kTransition);
}

bool is_shot(std::string_view line) {
  static const Pattern kShot(
      R"(^(?:(?:NEW|ANOTHER|REVERSE|WIDE|WIDER|HIGH|LOW) ANGLE|ANGLE|CLOSE|CLOSER|CLOSEUP|E?CU|INSERT|INTERCUT|)"
      R"(SUPER|SUPERIMPOSE|TITLES?|SUBTITLES?|CREDITS|MONTAGE|FLASHBACK|SERIES OF|BACK (?:TO|ON|IN|WITH)|BEGIN|END|THE END|)"
      R"(OVER BLACK|BLACK SCREEN|OMITTED|CHAPTER|ACT|SCENE|ON|IN|AT|INSIDE|OUTSIDE|SUDDENLY|WE)(?:[ :.]|-UP|$))"
      R"(|\b(?:POV|P\.O\.V|SHOT)\b)");
  return RE2::PartialMatch(line, kShot);
}

bool is_page_number(std::string_view line) {
  static const Pattern kNumber(
      R"((?i)[\s*(\[-]*(?:(?:page|pg|p)\.?\s*)?\d{1,3}[a-z]?(?: of \d+)?[\s*.)\]-]*|\*+)");
  return RE2::FullMatch(line, kNumber);
}

bool is_page_mark(std::string_view line) {
  static const Pattern kMark("(?:" + scene_number() +
                             R"(\s+)?(?:\(\s*(?i:more|continued)\s*\)|CONTINUED:?|OMIT(?:TED)?))"
                             R"((?:\s*\(\d+\))?(?:\s*)" +
                             scene_number() + R"()*[\s*]*)");
  return RE2::FullMatch(line, kMark);
}

std::string scene_title(std::string_view line) {
  static const Pattern kNumbered("(" + scene_number() + R"() (.*?)(?: ()" + scene_number() + R"())?[ *]*)");
  std::string title = squeeze(line);
  std::string left;
  std::string middle;
  std::string right;
  if (!RE2::FullMatch(title, kNumbered, &left, &middle, &right)) return title;
  if (left == right) return middle;
  return is_slugline(middle) ? title.substr(left.size() + 1) : title;
}

SpeakerCue parse_cue(std::string_view line) {
  static const Pattern kExtension(
      R"(\s*(?:[(\[{].*|\s(?:V\.?O|V/O|O\.?[SC]|O/S|(?i:CONT\S{0,3}D|CONT\.))\.?(?:\s.*)?)$)");
  static const Pattern kMarks(R"(^[\s@*]+|[\s^*:]+$|["“”])");
  static const Pattern kVoice(R"(^VOICE OF |(?:['’]S|(S)['’])(?: \w+)? VOICE(?:[ -]OVER)?$)");
  static const Pattern kFullStop(R"(([A-ZÀ-Þ]{3})\.$)");
  std::string name = squeeze(line);
  SpeakerCue cue;
  cue.has_extension = RE2::Replace(&name, kExtension, "");
  RE2::GlobalReplace(&name, kMarks, "");
  cue.in_capitals = is_in_capitals(name);
  icu::UnicodeString::fromUTF8(name).toUpper(icu::Locale::getRoot()).toUTF8String(cue.name);
  RE2::Replace(&cue.name, kVoice, "\\1");
  RE2::Replace(&cue.name, kFullStop, "\\1");
  return cue;
}

std::string_view first_of_joint_cue(std::string_view name) {
  static const Pattern kJoint(R"(^(.+?)\s*(?:[/&,+]| AND )\s*\S)");
  RE2::PartialMatch(name, kJoint, &name);
  return name;
}

std::optional<std::size_t> second_column(std::string_view line) {
  static const Pattern kGap(R"([^\s(](\s{4,}|\t+)[^\s(*])");
  std::string_view gap;
  if (!RE2::PartialMatch(line, kGap, &gap)) return std::nullopt;
  return span_of(gap, line).end;
}

std::string name_key(std::string_view name) {
  std::string key = fold(name);
  std::erase_if(key, [](char byte) { return byte == '.' || byte == ' ' || byte == '#' || byte == '-'; });
  return key;
}

std::optional<std::size_t> speech_after_cue(std::string_view line) {
  static const Pattern kInline(R"(^(\p{Lu}[A-ZÀ-Þ\d .'’#-]{1,30}(?:\([^()]{1,30}\)\s*)*:\s+)\S)");
  std::string_view cue;
  if (!RE2::PartialMatch(line, kInline, &cue) || is_shot(cue) || is_transition(trim(cue)))
    return std::nullopt;
  return cue.size();
}

}  // namespace connote
