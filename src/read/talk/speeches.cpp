#include "read/talk/speeches.h"

#include "read/lines.h"
#include "read/pattern.h"
#include "read/screenplay/elements.h"
#include "read/talk/labels.h"
#include "read/words.h"

namespace connote {
namespace {

// What a transcriber notes of the sound.
bool is_remark(std::string_view bracket) {
  static const Pattern kRemark(
      R"((?i)^[\[(](?:\w+ )?(?:laugh|chuckl|applau|cheer|crosstalk|cross talk|inaudible|unintelligible|indistinct|pause|sigh|cough|music|silence|)"
      R"(ph[\])]|sic[\])]|begin |end |commercial|video ?(?:tape|clip)|audio gap|off.mi))");
  return RE2::PartialMatch(bracket, kRemark) || is_time_stamp(bracket);
}

bool starts_sentence(std::string_view bracket) {
  static const Pattern kCapital(R"(^[\[(][_\s]*\p{Lu})");
  return RE2::PartialMatch(bracket, kCapital);
}

// Speakers have brackets of their own, and in an interview so have editors.
bool interrupts(std::string_view before, std::string_view bracket, const Document& document) {
  if (is_remark(bracket)) return true;
  if (document.kind != DocumentKind::screenplay) return false;
  return bracket.starts_with('[') || bracket.starts_with("(_") || trim(before).empty() ||
         ends_sentence(trim(before));
}

std::size_t position_in_cast(const std::string& speaker, Document& document) {
  const std::size_t position = std::ranges::find(document.cast, speaker) - document.cast.begin();
  if (position == document.cast.size()) document.cast.push_back(speaker);
  return position;
}

void add_words(std::string_view words, const std::string& speaker, Document& document) {
  words = trim(words);
  if (letter_runs(words).empty()) return;
  document.passages->push_back(
      {span_of(words, document.text),
       speaker.empty() ? std::nullopt : std::optional(position_in_cast(speaker, document)), speaker.empty()});
}

}  // namespace

bool is_bracketed(std::string_view text) {
  static const Pattern kWhole(R"(_?(?:\[[^\]]*\]?|\((?:[^()]|\([^()]*\))*\))[._]*)");
  return RE2::FullMatch(text, kWhole);
}

void add_direction(std::string_view direction, Document& document) {
  static const Pattern kInside(R"((?s)_?[\[(][_\s]*(.*?)[_\s]*(?:[\])][._]*)?)");
  if (is_bracketed(direction)) {
    if (is_remark(direction) && letter_runs(direction).size() < 4) return;
    RE2::FullMatch(direction, kInside, &direction);
  }
  if (!letter_runs(direction).empty()) document.passages->push_back({span_of(direction, document.text)});
}

void add_speech(std::string_view speech, const std::string& speaker, Document& document) {
  static const Pattern kBracket(R"((\[[^\[\]]*(?:\]|$)|\([^()]*\)))");
  std::string_view rest = speech;
  for (std::string_view bracket; RE2::FindAndConsume(&rest, kBracket, &bracket);) {
    const std::string_view before(speech.begin(), bracket.begin());
    if (!interrupts(before, bracket, document)) continue;
    add_words(before, speaker, document);
    // Others are parentheticals, which have no subject.
    if (document.kind == DocumentKind::screenplay && starts_sentence(bracket))
      add_direction(bracket, document);
    speech = rest;
  }
  add_words(speech, speaker, document);
}

}  // namespace connote
