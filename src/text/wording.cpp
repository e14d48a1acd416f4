#include "text/wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace connote {

std::string counted(std::size_t count, std::string_view singular, std::string_view plural) {
  if (count != 1 && !plural.empty()) return fmt::format("{} {}", fmt::group_digits(count), plural);
  return fmt::format("{} {}{}", fmt::group_digits(count), singular, count == 1 ? "" : "s");
}

std::string listed(std::span<const std::string> items, std::size_t most) {
  if (items.size() <= most) return fmt::to_string(fmt::join(items, ", "));
  return fmt::format("{} and {} more", fmt::join(items.first(most), ", "), items.size() - most);
}

}  // namespace connote
