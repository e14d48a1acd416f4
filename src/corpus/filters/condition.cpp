#include "corpus/filters/condition.h"

#include <fmt/format.h>

#include <array>

#include "connote/error.h"
#include "read/dates.h"
#include "read/lines.h"
#include "read/table.h"
#include "text/unicode.h"

namespace connote {
namespace {

using enum Condition::Test;

// The longer of two operators that start alike comes first.
constexpr std::array<std::pair<std::string_view, Condition::Test>, 8> kOperators = {{{"==", equal},
                                                                                     {"=", equal},
                                                                                     {"!=", unequal},
                                                                                     {"<=", at_most},
                                                                                     {"<", less},
                                                                                     {">=", at_least},
                                                                                     {">", greater},
                                                                                     {"~", contains}}};

// Also with commas between its thousands, as in "12,345". "2,5" is none.
std::optional<double> grouped_number(std::string text) {
  const std::size_t end = std::min(text.find('.'), text.size());
  const std::size_t first = text.find(',');
  if (first == std::string::npos) return parse_number(text);
  const std::size_t lead = text.find_first_not_of("+-");
  if (first <= lead || first > std::min(lead + 3, end) || text[lead] == '0' || (end - first) % 4 != 0)
    return std::nullopt;
  for (std::size_t at = first; at < text.size(); ++at) {
    if ((text[at] == ',') != (at < end && (at - first) % 4 == 0)) return std::nullopt;
  }
  std::erase(text, ',');
  return parse_number(text);
}

std::string_view unquoted(std::string_view value) {
  const bool quoted =
      value.size() >= 2 && value.front() == value.back() && (value[0] == '"' || value[0] == '\'');
  return quoted ? value.substr(1, value.size() - 2) : value;
}

}  // namespace

Condition::Condition(std::string_view text) : text_(text) {
  const std::size_t at = std::min(text.find_first_of("=!<>~"), text.size());
  const auto found = std::ranges::find_if(
      kOperators, [&](const auto& known) { return text.substr(at).starts_with(known.first); });
  column_ = trim(text.substr(0, at));
  if (found == kOperators.end() || column_.empty()) {
    throw InputError(
        fmt::format("⟨where {}⟩ is no condition. Write a column, one of = != < <= > >= ~, and a value. Quote "
                    "it, as the shell "
                    "takes < and > for itself: ⟨where⟩ 'date>=2018-01-13'.",
                    text));
  }
  test_ = found->second;
  value_ = fold(unquoted(trim(text.substr(at + found->first.size()))));
  number_ = grouped_number(value_);
}

void Condition::use_dates() {
  if (value_.empty() || test_ == contains) return;
  const std::optional<std::string> date = iso_date(value_);
  if (!date) {
    throw InputError(
        fmt::format("In ⟨where {}⟩, the date {}. Write it as YYYY-MM-DD.", text_,
                    is_ambiguous_date(value_) ? "could have its day or its month first" : "cannot be read"));
  }
  value_ = *date;
  dates_ = true;
}

// Negative, zero or positive as the value comes before, with or after that of the condition. Nothing where it
// cannot be told, as of the date 2018 beside 2018-06.
std::optional<int> Condition::order_of(const std::string& value) const {
  if (value.empty() || value_.empty()) return value == value_ ? std::optional(0) : std::nullopt;
  if (dates_) {
    if (value.size() < value_.size() && value_.starts_with(value)) return std::nullopt;
    return value.compare(0, value_.size(), value_);
  }
  // Long ids that differ can round to the same number.
  constexpr std::size_t kExactDigits = 15;
  if (!number_ || value_.size() > kExactDigits) return value.compare(value_);
  const std::optional<double> number = grouped_number(value);
  if (!number) return std::nullopt;
  return (*number > *number_) - (*number < *number_);
}

bool Condition::cannot_order(std::string_view value) const {
  return number_ && !dates_ && test_ != equal && test_ != unequal && test_ != contains && !value.empty() &&
         !grouped_number(std::string(value));
}

bool Condition::holds(std::string_view value) const {
  const std::string folded = fold(value);
  if (test_ == contains) return folded.find(value_) != std::string::npos;
  const std::optional<int> order = order_of(folded);
  if (!order) return test_ == unequal && !(dates_ && folded.empty());
  if (*order == 0) return test_ == equal || test_ == at_most || test_ == at_least;
  return test_ == unequal ||
         (*order < 0 ? test_ == less || test_ == at_most : test_ == greater || test_ == at_least);
}

DateSplit::DateSplit(const std::string& date) : after_("date>=" + date), before_("date<" + date) {
  after_.use_dates();
  before_.use_dates();
}

std::string DateSplit::period_of(std::string_view date) const {
  if (after_.holds(date)) return "after";
  return before_.holds(date) ? "before" : "";
}

}  // namespace connote
