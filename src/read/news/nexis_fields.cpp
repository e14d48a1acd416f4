#include "read/news/nexis_fields.h"

#include "read/lines.h"
#include "read/pattern.h"
#include "text/unicode.h"
#include "text/word_set.h"

namespace connote {

std::optional<NexisField> nexis_field(std::string_view line) {
  using enum NexisField::Place;
  static const Pattern kField(R"((?s)(\p{Lu}[\pL -]{1,24}):(.*))");
  static const WordSet kHead(
      "byline section length dateline highlight headline body guests anchors autor rubrik länge");
  static const WordSet kFoot(
      "loaddate language publicationtype documenttype journalcode pubtype graphic correctiondate "
      "distribution update sprache");
  static const WordSet kEither(
      "source url name type series subject company organization ticker industry person geographic country "
      "state city "
      "notes correction accno issn isbn");
  std::string_view key;
  std::string_view value;
  if (line.substr(0, 32).find(':') == std::string_view::npos || !RE2::FullMatch(line, kField, &key, &value))
    return std::nullopt;
  NexisField field{column_key(key), trim(value), unknown, letter_case(key) == LetterCase::upper};
  if (kHead.contains(field.key)) field.place = head;
  if (kFoot.contains(field.key)) field.place = foot;
  if (kEither.contains(field.key)) field.place = either;
  return field;
}

void keep_field(const NexisField& field, Article& article) {
  if (is_one_of(field.key, {"byline", "autor"})) article.byline = field.value;
  if (field.key == "headline") article.title = field.value;
  if (field.key == "publicationtype") article.add("publication_type", field.value);
  if (is_one_of(field.key,
                {"section", "dateline", "highlight", "language", "graphic", "url", "notes", "correction"}))
    article.add(field.key, field.value);
}

bool is_copyright(std::string_view line) {
  static const Pattern kCopyright(
      R"((?i)^(?:copyright[\s\x{a0}]*(?:©|\(c\)|\d{4}|.{0,80}all rights reserved)|(?:©|\(c\)) ?(?:copyright|\d{4})))");
  return RE2::PartialMatch(line, kCopyright);
}

void set_body(Lines lines, Article& article) {
  const auto full = std::ranges::find(lines, "FULL TEXT");
  if (full != lines.end() && lines.front() == "ABSTRACT") {
    article.add("highlight", text_of({lines.begin() + 1, full}));
    lines = {full + 1, lines.end()};
  }
  article.text = text_of(lines);
}

}  // namespace connote
