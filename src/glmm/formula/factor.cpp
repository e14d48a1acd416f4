#include "glmm/formula/factor.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <unordered_map>

namespace connote {
namespace {

struct Level {
  double number = 0;
  std::string folded;
  std::string label;
};

}  // namespace

std::string ascii_lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), [](unsigned char letter) { return std::tolower(letter); });
  return lower;
}

Factor make_factor(const std::vector<std::string_view>& labels) {
  std::unordered_map<std::string_view, int> codes;
  std::vector<Level> levels;
  bool numeric = true;
  for (const std::string_view label : labels) {
    if (!codes.try_emplace(label).second) continue;
    Level& level = levels.emplace_back(Level{0, ascii_lower_case(label), std::string(label)});
    char* end = nullptr;
    level.number = std::strtod(level.label.c_str(), &end);
    numeric = numeric && *end == '\0' && std::isfinite(level.number);
  }
  std::ranges::sort(levels, [&](const Level& left, const Level& right) {
    if (numeric && left.number != right.number) return left.number < right.number;
    return left.folded != right.folded ? left.folded < right.folded : left.label > right.label;
  });

  Factor factor;
  for (Level& level : levels) {
    codes.at(level.label) = static_cast<int>(factor.levels.size());
    factor.levels.push_back(std::move(level.label));
  }
  for (const std::string_view label : labels) factor.codes.push_back(codes.at(label));
  return factor;
}

}  // namespace connote
