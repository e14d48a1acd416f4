#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "connote/input.h"

namespace connote {

// The date as YYYY-MM-DD, or as YYYY-MM or YYYY where the text gives no more. A time of day is left out, so
// the day is that of the writer's own time zone. Nothing if the text is no date, or if it needs an order
// and none is given. Two-digit years run from 1950 to 2049.
std::optional<std::string> iso_date(std::string_view text, DateOrder order = DateOrder::unknown);

// Whether the text is one date with the day first and another with the month first.
bool is_ambiguous_date(std::string_view text);

// The order that a date such as 13/01/2024 proves, else `unknown`.
DateOrder order_shown_by(std::string_view text);

// Whether the text is a Unix time that is too large to be in seconds.
bool is_only_milliseconds(std::string_view text);
// The day of a Unix time in milliseconds, as pandas writes dates in JSON.
std::optional<std::string> date_of_milliseconds(std::string_view text);

// A spreadsheet's count of days as an ISO date, with the time of day if it has one.
std::optional<std::string> date_of_serial(double days, bool from_1904 = false);

}  // namespace connote
