#include "read/html/fragment.h"

#include <unicode/unistr.h>

#include <unordered_set>

#include "read/html/html.h"
#include "read/html/page.h"
#include "read/lines.h"
#include "read/pattern.h"

namespace connote {
namespace {

// Those that are markup beyond doubt, as the brackets of "<inaudible>", "x<y" and "R&D" are not.
constexpr std::string_view kReference = R"(&(?:[A-Za-z][A-Za-z0-9]{1,30}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});)";
constexpr std::string_view kTag =
    R"re(</[A-Za-z][\w:-]*\s*>|<!--|<[A-Za-z][\w:-]*(?:\s+[\w:-]+)*\s+[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+)[^<>]*>|)re"
    R"re(<(?i:p|br|hr|li|div|b|i|u|em|strong)\s*/?>)re";

// With every bracket and ampersand that is text escaped, so that the parser keeps it.
std::string with_text_escaped(std::string_view text) {
  static const Pattern kMarkup(std::string(kReference) + "|" + std::string(kTag));
  static const Pattern kClosing(R"(</([A-Za-z][\w:-]*)\s*>)");
  static const Pattern kOpening(R"(<([A-Za-z][\w:-]*)[\s/>])");
  constexpr std::size_t kLongestTag = 8192;
  std::unordered_set<std::string_view> closed;
  std::string_view name;
  for (std::string_view rest = text; RE2::FindAndConsume(&rest, kClosing, &name);) closed.insert(name);
  std::string html;
  for (std::size_t at = 0; (at = text.find_first_of("<&")) != std::string_view::npos;
       text.remove_prefix(at + 1)) {
    html += text.substr(0, at);
    std::string_view rest = text.substr(at, kLongestTag);
    const bool is_markup =
        RE2::Consume(&rest, kMarkup) || (RE2::Consume(&rest, kOpening, &name) && closed.contains(name));
    html += is_markup ? text.substr(at, 1) : text[at] == '<' ? "&lt;" : "&amp;";
  }
  return html.append(text);
}

std::string without_html(std::string_view text, const InputFile& file) {
  static const Pattern kWholePage(R"((?is)^\s*(?:<[?!].*?>\s*)*<(?:!doctype html|html|head)\b)");
  static const Pattern kParagraph(R"((?i)<p[\s>])");
  static const Pattern kBreakAtLineEnd(R"((?i)(<br\s*/?>)[ \t]*\r?\n)");
  static const Pattern kBlankLineInText(R"(([^>\s])[ \t]*\r?\n\s*\n)");
  static const Pattern kNoBreakSpace(R"(\x{a0})");
  if (RE2::PartialMatch(text, kWholePage)) return read_html(text, file).document.text;
  std::string html = with_text_escaped(text);
  RE2::GlobalReplace(&html, kBreakAtLineEnd, R"(\1)");
  // Without paragraph tags, the text's own line breaks are all that parts its paragraphs.
  if (RE2::PartialMatch(html, kParagraph)) {
    RE2::GlobalReplace(&html, kBlankLineInText, R"(\1<br><br>)");
  } else {
    html.insert(0, "<pre>");
  }
  std::string plain = whole_text(flatten_page(Markup::html(html, file).root()));
  RE2::GlobalReplace(&plain, kNoBreakSpace, " ");
  return plain;
}

// A backslash also starts LaTeX's commands and parts Windows' paths.
std::optional<std::string> without_escapes(std::string_view text) {
  static const Pattern kSign(
      R"(\\n(?:[^a-z]|$)|[a-z.,]\\n|\\u[0-9a-fA-F]{4}|[a-z]\\'[a-z ]|[a-z.,!?]\\"(?:\s|$))");
  static const Pattern kNext(
      R"((?s)(.*?)(?:(\b[A-Z]:(?:\\[\w.-]*[a-z][\w.-]*)+)|\\?(\\(?:[nrt"'/]|u[0-9a-fA-F]{4}|xa0))))");
  if (text.find('\\') == std::string_view::npos || !RE2::PartialMatch(text, kSign)) return std::nullopt;
  icu::UnicodeString plain;
  bool has_escape = false;
  for (std::string_view before, path, escape; RE2::Consume(&text, kNext, &before, &path, &escape);) {
    plain.append(icu::UnicodeString::fromUTF8(before)).append(icu::UnicodeString::fromUTF8(path));
    plain.append(icu::UnicodeString::fromUTF8(escape).unescape());
    has_escape |= !escape.empty();
  }
  std::string result;
  return has_escape ? std::optional(plain.toUTF8String(result).append(text)) : std::nullopt;
}

}  // namespace

bool has_html(std::string_view text) {
  static const Pattern kAnyTag(kTag);
  static const Pattern kUsualReference(
      R"(&(?:[a-z]{2,8}|[A-Z][a-z]{3,6}|frac\d\d|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});)");
  return (text.find('<') != std::string_view::npos && RE2::PartialMatch(text, kAnyTag)) ||
         (text.find('&') != std::string_view::npos && RE2::PartialMatch(text, kUsualReference));
}

std::optional<std::string> without_markup(std::string_view text, const InputFile& file) {
  // Feeds escape their HTML, and sometimes twice.
  constexpr int kMostLayers = 3;
  std::optional<std::string> plain = without_escapes(text);
  for (int layer = 0; layer < kMostLayers && has_html(plain ? *plain : text); ++layer)
    plain = without_html(plain ? *plain : text, file);
  return plain == text ? std::nullopt : plain;
}

}  // namespace connote
