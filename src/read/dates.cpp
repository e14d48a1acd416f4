#include "read/dates.h"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <cmath>

#include "read/lines.h"
#include "read/pattern.h"
#include "text/unicode.h"

namespace connote {
namespace {

using namespace std::chrono;
using Date = std::optional<std::string>;

Date day_of(int y, int m, int d) {
  if (!year_month_day(year(y), month(m), day(d)).ok()) return std::nullopt;
  return fmt::format("{:04}-{:02}-{:02}", y, m, d);
}

Date month_of(int y, int m) {
  if (!month(m).ok()) return std::nullopt;
  return fmt::format("{:04}-{:02}", y, m);
}

int full_year(int y) { return y >= 100 ? y : y + (y < 50 ? 2000 : 1900); }

// From 1, or 0 for no month.
int month_named(std::string_view name) {
  constexpr std::array<std::string_view, 12> kMonths = {"january",   "february", "march",    "april",
                                                        "may",       "june",     "july",     "august",
                                                        "september", "october",  "november", "december"};
  const auto found = std::ranges::find_if(kMonths, [&](auto full) { return full.starts_with(name); });
  return found == kMonths.end() ? 0 : static_cast<int>(found - kMonths.begin()) + 1;
}

std::string moment(sys_seconds time) {
  const year_month_day date(floor<days>(time));
  const hh_mm_ss clock(time - floor<days>(time));
  std::string text =
      fmt::format("{:04}-{:02}-{:02}", int(date.year()), unsigned(date.month()), unsigned(date.day()));
  if (clock.to_duration() == 0s) return text;
  return fmt::format("{}T{:02}:{:02}:{:02}", text, clock.hours().count(), clock.minutes().count(),
                     clock.seconds().count());
}

// Lower case, without weekday, time of day and ordinal endings.
std::string bare_date(std::string_view text) {
  static const Pattern kWeekday(R"(\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?)");
  static const Pattern kTime(
      R"((?:(\d)t|(?:^|,? )(?:at |[-|] )?)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]\.?m\b\.?)? ?)"
      R"((?:z\b|\(?(?:utc|gmt|[a-z]{1,3}t)\)?)? ?(?:[+-]\d\d?:?(?:\d\d)?)?)");
  static const Pattern kOrdinal(R"((\d)(?:st|nd|rd|th)\b(?: of\b)?)");
  std::string date = squeeze(fold(text));
  RE2::Replace(&date, kWeekday, "");
  RE2::Replace(&date, kTime, "\\1 ");
  RE2::Replace(&date, kOrdinal, "\\1");
  const std::size_t begin = std::min(date.find_first_not_of(" ,'"), date.size());
  return squeeze(date.substr(begin));
}

Date in_words(const std::string& date) {
  static const Pattern kMonthFirst(R"(([a-z]{3,9})[ ./-]*(\d\d?)[ ,./-]+(\d{4}|\d\d))");
  static const Pattern kDayFirst(R"((\d\d?)[ ./-]*([a-z]{3,9})[ ,./-]*(\d{4}|\d\d))");
  static const Pattern kYearFirst(R"((\d{4})[ ,./-]+([a-z]{3,9})[ ./-]+(\d\d?))");
  static const Pattern kMonthOnly(R"(([a-z]{3,9})[ ,./-]+(\d{4}))");
  int y = 0;
  int d = 0;
  std::string name;
  if (RE2::FullMatch(date, kMonthFirst, &name, &d, &y) || RE2::FullMatch(date, kDayFirst, &d, &name, &y) ||
      RE2::FullMatch(date, kYearFirst, &y, &name, &d)) {
    return day_of(full_year(y), month_named(name), d);
  }
  return RE2::FullMatch(date, kMonthOnly, &name, &y) ? month_of(y, month_named(name)) : std::nullopt;
}

// A lone number: a year, a spreadsheet's serial day, or Unix time in seconds or milliseconds.
Date in_one_number(const std::string& date) {
  static const Pattern kYear(R"(([12]\d{3})(?:\.0)?)");
  static const Pattern kSerial(R"(([1-6]\d{4})(?:[.,]\d+)?)");
  static const Pattern kSeconds(R"((-?(?:\d{9}|1\d{9}))(?:\.\d+)?)");
  std::int64_t number = 0;
  if (RE2::FullMatch(date, kYear, &number)) return std::to_string(number);
  if (RE2::FullMatch(date, kSerial, &number)) return date_of_serial(number);
  if (RE2::FullMatch(date, kSeconds, &number)) return moment(floor<days>(sys_seconds(seconds(number))));
  return is_only_milliseconds(date) ? date_of_milliseconds(date) : std::nullopt;
}

struct Readings {
  Date day_first;
  Date month_first;
};

Readings readings(std::string_view text) {
  constexpr std::size_t kLongestDate = 80;
  static const Pattern kYearFirst(R"((\d{4})[ ./-]+(\d\d?)[ ./-]+(\d\d?)\.?)");
  static const Pattern kCompact(R"(((?:1[5-9]|20)\d\d)(\d\d)(\d\d)(?:t?\d{6}z?)?)");
  static const Pattern kYearLast(R"((\d\d?)([./-]) ?(\d\d?)[./-] ?(\d{4}|\d\d))");
  static const Pattern kYearMonth(R"((\d{4})[/-](\d\d?))");
  static const Pattern kMonthYear(R"((\d\d?)[/-](\d{4}))");
  if (text.size() > kLongestDate) return {};
  const std::string date = bare_date(text);
  int y = 0;
  int m = 0;
  int d = 0;
  char separator = 0;
  if (RE2::FullMatch(date, kYearLast, &d, &separator, &m, &y)) {
    Readings both{day_of(full_year(y), m, d), day_of(full_year(y), d, m)};
    // Wherever dates are written with full stops, the day comes first.
    if (separator == '.' && both.day_first) both.month_first = both.day_first;
    return both;
  }
  Date only;
  if (RE2::FullMatch(date, kYearFirst, &y, &m, &d) || RE2::FullMatch(date, kCompact, &y, &m, &d)) {
    only = day_of(y, m, d);
  } else if (RE2::FullMatch(date, kYearMonth, &y, &m) || RE2::FullMatch(date, kMonthYear, &m, &y)) {
    only = month_of(y, m);
  } else {
    only = in_words(date);
    if (!only) only = in_one_number(date);
  }
  return {only, only};
}

}  // namespace

std::optional<std::string> iso_date(std::string_view text, DateOrder order) {
  const auto [day_first, month_first] = readings(text);
  if (!day_first || !month_first) return day_first ? day_first : month_first;
  if (day_first == month_first || order == DateOrder::day_first) return day_first;
  return order == DateOrder::month_first ? month_first : std::nullopt;
}

bool is_ambiguous_date(std::string_view text) {
  const auto [day_first, month_first] = readings(text);
  return day_first && month_first && day_first != month_first;
}

DateOrder order_shown_by(std::string_view text) {
  const auto [day_first, month_first] = readings(text);
  if (day_first.has_value() == month_first.has_value()) return DateOrder::unknown;
  return day_first ? DateOrder::day_first : DateOrder::month_first;
}

bool is_only_milliseconds(std::string_view text) {
  static const Pattern kLong(R"((?:-?[1-9]\d{10,11}|[1-4]\d{12}|-[1-9]\d{12})(?:\.\d+)?)");
  return RE2::FullMatch(trim(text), kLong);
}

std::optional<std::string> date_of_milliseconds(std::string_view text) {
  static const Pattern kCount(R"((0|-?\d{7,13})(?:\.\d+)?)");
  std::int64_t count = 0;
  if (!RE2::FullMatch(trim(text), kCount, &count)) return std::nullopt;
  return moment(floor<days>(sys_time<milliseconds>(milliseconds(count))));
}

std::optional<std::string> date_of_serial(double count, bool from_1904) {
  constexpr double kYear9999 = 2'957'000;
  constexpr double kSecondsInDay = 86'400;
  if (!(count >= 1 && count < kYear9999)) return std::nullopt;
  const sys_days origin = from_1904 ? 1904y / January / 1 : 1899y / December / 30;
  return moment(origin + seconds(std::llround(count * kSecondsInDay)));
}

}  // namespace connote
