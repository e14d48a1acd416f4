#include "read/boilerplate/boilerplate.h"

#include <fmt/format.h>

#include "connote/error.h"
#include "read/boilerplate/insets.h"
#include "read/boilerplate/scorer.h"
#include "read/lines.h"
#include "read/metadata.h"
#include "read/pattern.h"

namespace connote {
namespace {

void add_matches(const Pattern& pattern, std::string_view text, const Outline& outline, Verdicts& verdicts) {
  std::size_t at = 0;
  std::string_view match;
  for (std::size_t from = 0;
       from < text.size() && pattern.Match(text, from, text.size(), RE2::UNANCHORED, &match, 1);) {
    while (at < verdicts.size() && outline.sentences[at].text.end() <= match.begin()) ++at;
    for (; !match.empty() && at < verdicts.size() && outline.sentences[at].text.begin() < match.end(); ++at)
      verdicts[at] = verdicts[at].value_or(BoilerplateReason::pattern);
    from = span_of(match, text).end + (match.empty() ? 1 : 0);
  }
}

// The passages less the gaps. Both are in order.
std::vector<Passage> without(const std::vector<Passage>& passages, std::span<const ByteSpan> gaps) {
  std::vector<Passage> kept;
  auto gap = gaps.begin();
  for (Passage passage : passages) {
    while (gap != gaps.end() && gap->end <= passage.span.begin) ++gap;
    for (auto next = gap; next != gaps.end() && next->begin < passage.span.end; ++next) {
      if (next->begin > passage.span.begin) kept.emplace_back(passage).span.end = next->begin;
      passage.span.begin = std::min(next->end, passage.span.end);
    }
    if (passage.span.begin < passage.span.end) kept.push_back(passage);
  }
  return kept;
}

}  // namespace

Boilerplate::Boilerplate(const std::vector<std::string>& patterns, bool patterns_only,
                         std::vector<std::uint64_t> repeats)
    : patterns_only_(patterns_only), repeats_(std::move(repeats)) {
  for (const std::string& pattern : patterns) {
    if (const RE2 trial(pattern, RE2::Quiet); !trial.ok()) {
      throw InputError(fmt::format(
          "⟨boilerplate⟩ \"{}\" is no regular expression ({}). Put \\ before a mark such as ( to match it.",
          pattern, trial.error()));
    }
    patterns_.push_back(std::make_shared<Pattern>("(?im)" + pattern));
  }
}

std::vector<LeftOut> Boilerplate::remove_from(Document& document) const {
  const bool uses_rules = !patterns_only_ && may_be_article(document);
  if (!uses_rules && patterns_.empty()) return {};
  std::vector<LeftOut> left_out =
      uses_rules && !document.passages ? blank_insets(document.text) : std::vector<LeftOut>();
  const std::string_view text = document.text;
  const Outline outline(document);
  Verdicts verdicts = uses_rules ? judge(outline, metadata_value(document, "outlet"), repeats_)
                                 : Verdicts(outline.sentences.size());
  for (const auto& pattern : patterns_) add_matches(*pattern, text, outline, verdicts);
  if (std::count(verdicts.begin(), verdicts.end(), std::nullopt) == std::ssize(verdicts)) return left_out;
  const OffsetIndex offsets(text);
  std::vector<ByteSpan> gaps;
  for (std::size_t begin = 0, end = 0; begin < verdicts.size(); begin = end) {
    const auto goes_on = [&] {
      return verdicts[end] == verdicts[begin] &&
             outline.sentences[end].paragraph == outline.sentences[begin].paragraph;
    };
    while (end < verdicts.size() && goes_on()) ++end;
    if (!verdicts[begin]) continue;
    const std::string_view passage(outline.sentences[begin].text.begin(),
                                   outline.sentences[end - 1].text.end());
    gaps.push_back(span_of(passage, text));
    left_out.push_back({offsets.code_points(gaps.back()), name_of(*verdicts[begin]), std::string(passage)});
  }
  document.passages = without(document.passages.value_or(std::vector{Passage{span_of(text, text)}}), gaps);
  std::ranges::sort(left_out, {}, [](const LeftOut& one) { return one.span.begin; });
  return left_out;
}

}  // namespace connote
