#include "read/tables/row_notes.h"

#include <fmt/format.h>

#include "read/dates.h"
#include "read/lines.h"
#include "read/tables/columns.h"

namespace connote {

void RowNotes::see_date(std::string_view date, DateOrder order, std::size_t row) {
  if (!is_missing(date) && !iso_date(date, order) && unread_dates++ == 0)
    first_unread_date = fmt::format("\"{}\" in row {}", trim(date), row);
}

void RowNotes::add(const RowNotes& later) {
  if (unread_dates == 0) first_unread_date = later.first_unread_date;
  cut_short += later.cut_short;
  unread_dates += later.unread_dates;
  doubts.insert(doubts.end(), later.doubts.begin(), later.doubts.end());
}

std::vector<std::string> RowNotes::warnings(std::string_view table) const {
  std::vector<std::string> warnings = doubts;
  if (unread_dates > 0) {
    warnings.push_back(fmt::format(
        "{}: {} of its dates could not be read and are left empty, such as {}; write them as YYYY-MM-DD",
        table, unread_dates, first_unread_date));
  }
  if (cut_short > 0) {
    warnings.push_back(
        fmt::format("{0}: NewsAPI cut {1} of its texts short; `connote collect {0}` saves the whole pages",
                    table, cut_short));
  }
  return warnings;
}

}  // namespace connote
