#include "read/boilerplate/insets.h"

#include <optional>

#include "read/boilerplate/outline.h"
#include "read/lines.h"
#include "read/pattern.h"

namespace connote {
namespace {

struct Inset {
  ByteSpan span;
  BoilerplateReason reason{};
};

// A card repeats the name that it belongs to, and its parts are run together, as nothing parted them but the
// page's layout: "Lou Danner Louis DannerDanner faces inquiry MORE". Returns where the repeat starts.
std::optional<std::size_t> card_in(std::string_view before_link) {
  constexpr std::size_t kLongestName = 70;
  static const Pattern kRunTogether(R"re((\p{Lu}[\p{Ll}]{1,30})(['‘"“$#]?[\p{Lu}\d]))re");
  static const Pattern kRestOfName(
      R"((?:,? ?[JS]r\.?| I{2,3})?(?: ?(?:\(?\p{Lu}[\pL'’-]*\)?|\p{Lu}\.|de|van|von))* ?)");
  std::string_view rest = before_link;
  for (std::string_view name, next; RE2::FindAndConsume(&rest, kRunTogether, &name, &next);) {
    rest = {next.begin(), before_link.end()};
    const std::size_t second = span_of(name, before_link).begin;
    const std::size_t first = before_link.substr(0, second).rfind(name);
    if (first == std::string_view::npos || second - first > kLongestName ||
        is_one_of(name, {"Mc", "Mac", "De", "Di", "La", "Le", "Du", "Van"}))
      continue;
    const std::size_t end = first + name.size();
    const std::string_view between = before_link.substr(end, second - end);
    if (between.find(' ') != std::string_view::npos && RE2::FullMatch(between, kRestOfName)) return end;
  }
  return std::nullopt;
}

// Whether its line has small letters close to it.
bool stands_in_prose(std::string_view label, std::string_view text) {
  constexpr std::size_t kNear = 6;
  const auto [begin, end] = span_of(label, text);
  std::string_view before =
      text.substr(begin - std::min<std::size_t>(begin, kNear), std::min<std::size_t>(begin, kNear));
  before.remove_prefix(before.rfind('\n') + 1);
  const std::string_view after = text.substr(end, std::min(kNear, text.substr(end, kNear).find('\n')));
  return std::ranges::any_of(before, is_small_letter) || std::ranges::any_of(after, is_small_letter);
}

std::vector<Inset> find_insets(std::string_view text) {
  constexpr std::size_t kLongestCard = 700;
  static const Pattern kEnd(
      R"(( ?(?:READ |SEE )?MORE\b)|([(\[](?i:related|related story|read|read more|read also|also read|see also|watch|more)\s*:\s*[^\sa-z](?:[^()\[\]\n]|\([^()\n]*\))*[)\]])|((?:ADVERTISEMENT)+))");
  std::vector<Inset> insets;
  std::string_view rest = text;
  for (std::string_view link, bracket, label; RE2::FindAndConsume(&rest, kEnd, &link, &bracket, &label);) {
    if (!label.empty()) {
      if (stands_in_prose(label, text))
        insets.push_back({span_of(label, text), BoilerplateReason::furniture});
      continue;
    }
    if (!bracket.empty()) {
      insets.push_back({span_of(bracket, text), BoilerplateReason::link});
      continue;
    }
    const ByteSpan end = span_of(link, text);
    std::size_t begin = std::max<std::size_t>(insets.empty() ? 0 : insets.back().span.end,
                                              end.begin - std::min<std::size_t>(end.begin, kLongestCard));
    begin += text.substr(begin, end.begin - begin).rfind('\n') + 1;
    if (const auto card = card_in(text.substr(begin, end.begin - begin)))
      insets.push_back({{static_cast<std::uint32_t>(begin + *card), end.end}, BoilerplateReason::link});
  }
  return insets;
}

}  // namespace

std::vector<LeftOut> blank_insets(std::string& text) {
  const std::vector<Inset> insets = find_insets(text);
  if (insets.empty()) return {};
  const OffsetIndex offsets(text);
  std::vector<LeftOut> left_out;
  std::string blanked;
  std::uint32_t done = 0;
  for (const auto& [inset, reason] : insets) {
    const CodePointSpan span = offsets.code_points(inset);
    left_out.push_back({span, name_of(reason), std::string(inset.in(text))});
    blanked.append(text, done, inset.begin - done).append(span.end - span.begin, ' ');
    done = inset.end;
  }
  text = blanked.append(text, done);
  return left_out;
}

}  // namespace connote
