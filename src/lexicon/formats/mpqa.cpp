#include "lexicon/formats/formats.h"
#include "lexicon/lexicon_draft.h"
#include "read/lines.h"

namespace connote {
namespace {

// What follows "NAME=". The published file has a few stray fields, so others are not checked.
std::string_view value_of(std::span<const std::string_view> fields, std::string_view name) {
  for (const std::string_view field : fields) {
    if (field.starts_with(name) && field.substr(name.size()).starts_with('='))
      return field.substr(name.size() + 1);
  }
  return {};
}

Inflection inflection_of(std::span<const std::string_view> fields) {
  if (!is_one_of(value_of(fields, "stemmed1"), {"y", "1"})) return Inflection::none;
  const std::string_view word_class = value_of(fields, "pos1");
  if (word_class == "noun") return Inflection::plural;
  return is_one_of(word_class, {"verb", "anypos"}) ? Inflection::all : Inflection::none;
}

}  // namespace

bool is_mpqa(const LexiconLines& file) {
  return std::ranges::any_of(file.lines, [](const LexiconLines::Line& line) {
    return line.text.starts_with("type=") && line.text.find("word1=") != std::string::npos;
  });
}

WordLexicon read_mpqa(const LexiconLines& file) {
  LexiconDraft draft(file.source);
  const std::uint32_t positive = draft.category({"positive"});
  const std::uint32_t negative = draft.category({"negative"});
  const std::uint32_t neutral = draft.category({.name = "neutral", .negatable = false});
  const std::uint32_t strong = draft.category({.name = "strongsubj", .negatable = false});
  const std::uint32_t weak = draft.category({.name = "weaksubj", .negatable = false});
  for (const LexiconLines::Line& line : file.lines) {
    const std::vector<std::string_view> fields = fields_of(line.text);
    const std::string word = entry_key(value_of(fields, "word1"));
    const std::string_view type = value_of(fields, "type");
    const std::string_view polarity = value_of(fields, "priorpolarity");
    const bool is_positive = is_one_of(polarity, {"positive", "both", "weakpos", "strongpos"});
    const bool is_negative = is_one_of(polarity, {"negative", "both", "weakneg", "strongneg"});
    if (word.empty()) file.refuse(line, "the clue has no word1");
    if (!is_one_of(type, {"strongsubj", "weaksubj"})) file.refuse(line, "type is not strongsubj or weaksubj");
    if (!is_positive && !is_negative && polarity != "neutral")
      file.refuse(line, "priorpolarity is not positive, negative, both or neutral");
    if (is_positive) draft.add(word, positive);
    if (is_negative) draft.add(word, negative);
    if (polarity == "neutral") draft.add(word, neutral);
    draft.add(word, type == "strongsubj" ? strong : weak);
    Inflection& inflection = draft.add(word).inflection;
    inflection = std::max(inflection, inflection_of(fields));
  }
  return draft.finish();
}

}  // namespace connote
