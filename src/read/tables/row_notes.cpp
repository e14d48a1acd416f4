#include "read/tables/row_notes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "read/lines.h"
#include "read/pattern.h"
#include "read/tables/columns.h"

namespace connote {

void RowNotes::see_date(std::string_view date, bool is_read, std::size_t row) {
  if (!is_missing(date) && !is_read && unread_dates++ == 0)
    first_unread_date = fmt::format("\"{}\" in row {}", trim(date), row);
}

// What UTF-8 becomes when it is read as Windows-1252, Latin-1 or Mac Roman, and a letter that was lost.
void RowNotes::see_text(const Document& document) {
  static const Pattern kGarbled(
      R"(â[€\x{80}]|[a-z]Ã[\x{80}-\x{bf}]|Ã[\x{a1}-\x{bf}]|Â[\x{a0}£«»]|‚Ä[ôòúùîì]|[a-z]√[©°±≠≥º]|[a-z]\x{fffd}+[a-z])");
  // Each of those has one of these bytes, and most texts have none.
  const auto has = [&](char byte) { return document.text.find(byte) != std::string::npos; };
  if ((has('\xc3') || has('\x88') || has('\xef')) && RE2::PartialMatch(document.text, kGarbled))
    garbled.push_back(document.id);
}

void RowNotes::add(const RowNotes& later) {
  if (unread_dates == 0) first_unread_date = later.first_unread_date;
  cut_short += later.cut_short;
  marked_up += later.marked_up;
  garbled.insert(garbled.end(), later.garbled.begin(), later.garbled.end());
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
  if (marked_up > 0) {
    warnings.push_back(
        fmt::format("{}: HTML or written-out escapes such as \\n were made plain text in {} of its texts, "
                    "and offsets count in that",
                    table, marked_up));
  }
  if (!garbled.empty()) {
    constexpr std::size_t kListed = 20;
    warnings.push_back(fmt::format(
        "{}: garbled characters, such as â€™ for an apostrophe, hide negations and quotes in {} of its "
        "texts: {}{}. "
        "UTF-8 was read in another encoding and saved again; export the text again as UTF-8, or mend it with "
        "Python's ftfy",
        table, garbled.size(), fmt::join(std::span(garbled).first(std::min(garbled.size(), kListed)), ", "),
        garbled.size() > kListed ? " and others" : ""));
  }
  if (cut_short > 0) {
    warnings.push_back(
        fmt::format("{0}: NewsAPI cut {1} of its texts short; `connote collect {0}` saves the whole pages",
                    table, cut_short));
  }
  return warnings;
}

}  // namespace connote
