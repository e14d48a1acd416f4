#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/document.h"

namespace connote {

// What the user should hear of some rows of a table.
struct RowNotes {
  std::size_t cut_short = 0;
  std::size_t marked_up = 0;
  std::size_t unread_dates = 0;
  std::string first_unread_date;
  std::vector<std::string> garbled;  // Ids.
  std::vector<std::string> doubts;   // About single rows.

  void see_date(std::string_view date, bool is_read, std::size_t row);
  void see_text(const Document& document);
  // Takes in those of the rows that follow.
  void add(const RowNotes& later);
  std::vector<std::string> warnings(std::string_view table) const;
};

}  // namespace connote
