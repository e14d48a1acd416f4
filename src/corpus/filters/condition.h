#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace connote {

// One --where, such as "date>=2018-01-13".
class Condition {
 public:
  enum class Test { equal, unequal, less, at_most, greater, at_least, contains };

  // Throws InputError unless the text is a column, an operator and a value.
  explicit Condition(std::string_view text);

  const std::string& text() const { return text_; }
  const std::string& column() const { return column_; }
  const std::string& value() const { return value_; }  // Folded.
  Test test() const { return test_; }

  // Reads the value as a date in any spelling. A year or month then stands for all its days.
  void use_dates();

  // Whether it orders numbers, and the value is neither one nor missing.
  bool cannot_order(std::string_view value) const;

  // Numbers compare as numbers, and other text in any letter case. A missing value is neither less nor
  // greater.
  bool holds(std::string_view value) const;

 private:
  std::optional<int> order_of(const std::string& value) const;

  std::string text_;
  std::string column_;
  Test test_ = Test::equal;
  std::string value_;
  std::optional<double> number_;
  bool dates_ = false;
};

// The two periods of --split DATE.
class DateSplit {
 public:
  // Throws InputError if the date cannot be read. It belongs to the period after.
  explicit DateSplit(const std::string& date);

  // "after" or "before". Empty for no date, and for a year or month that holds the split.
  std::string period_of(std::string_view date) const;

 private:
  Condition after_;
  Condition before_;
};

}  // namespace connote
