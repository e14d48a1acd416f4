#include "report/finding.h"

#include <fmt/ranges.h>

#include <cmath>

namespace connote {
namespace {

// Much text makes a tiny gap clear, and its headline must not make it sound large.
constexpr double kSlightBelow = 0.1;

}  // namespace

void to_json(Json& json, const Finding& finding) {
  json = {{"topic", finding.topic},   {"headline", finding.headline},
          {"detail", finding.detail}, {"isDifference", finding.is_difference},
          {"view", finding.view},     {"evidence", finding.evidence}};
}

std::string Gap::text() const {
  return fmt::format("a gap of {0:.{3}f} (95% interval {1:.{3}f} to {2:.{3}f})", std::abs(value), least(),
                     std::max(high, -low), std::min(least(), high - low) < 0.02 ? 3 : 2);
}

Gap gap_in(const Answer& comparison, const Json& row) {
  return {comparison.number(row, "difference"), comparison.number(row, "difference_low"),
          comparison.number(row, "difference_high")};
}

std::string score_text(double score) {
  return fmt::format("{}{:.2f}", score <= -0.005 ? "−" : "", std::abs(score));
}

std::string gap_headline(std::string_view dimension, const Gap& gap, std::string_view first,
                         std::string_view second) {
  if (gap.value < 0) std::swap(first, second);
  const std::string_view more = std::abs(gap.value) < kSlightBelow ? "slightly more" : "more";
  if (dimension == "sentiment")
    return fmt::format("The text speaks {} warmly of {} than of {}", more, first, second);
  return fmt::format("The text gives {} {} {} than {}", first, more, dimension, second);
}

std::string no_gap_headline(std::span<const std::string> dimensions, std::string_view whom) {
  return fmt::format("No clear gap in {}{}{} between {}",
                     fmt::join(dimensions.first(dimensions.size() - 1), ", "),
                     dimensions.size() > 1 ? " or " : "", dimensions.back(), whom);
}

}  // namespace connote
