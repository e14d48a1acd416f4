#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace connote {

// How to read a date such as 01/02/2024.
enum class DateOrder { unknown, day_first, month_first };
inline constexpr std::array<std::string_view, 3> kDateOrderNames = {"auto", "day-first", "month-first"};

struct ReadOptions {
  // A column left empty is found by its name. The flags are --text-column, --id-column and so on.
  std::string text_column;
  std::string id_column;
  std::string date_column;
  std::string outlet_column;
  // --date-order day-first|month-first. Needed only if no date in a table shows the order.
  DateOrder date_order = DateOrder::unknown;
  // --meta: a table of more metadata, joined by id or file name.
  std::filesystem::path meta;
  // Files and folders that are never input, such as a study inside the input folder.
  std::vector<std::filesystem::path> exclude;
};

}  // namespace connote
