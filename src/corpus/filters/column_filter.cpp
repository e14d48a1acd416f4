#include "corpus/filters/column_filter.h"

#include <fmt/format.h>

#include <algorithm>

#include "connote/error.h"
#include "text/wording.h"

namespace connote {
namespace {

std::string shown(std::string_view value) { return fmt::format("\"{:.40}\"", value); }

}  // namespace

void ColumnFilter::add(Condition condition, bool of_dates) {
  of_dates_ = of_dates;
  if (of_dates) condition.use_dates();
  if (condition.test() == Condition::Test::equal) unmet_.push_back(condition);
  conditions_.push_back(std::move(condition));
}

bool ColumnFilter::passes(std::string_view value) const {
  bool has_choices = false;
  bool chosen = false;
  for (const Condition& condition : conditions_) {
    const bool is_choice = condition.test() == Condition::Test::equal;
    const bool holds = condition.holds(value);
    if (!is_choice && !holds) return false;
    has_choices |= is_choice;
    chosen |= is_choice && holds;
  }
  return chosen || !has_choices;
}

void ColumnFilter::see(const std::string& value) {
  std::erase_if(unmet_, [&](const Condition& condition) { return condition.holds(value); });
  if (!unmet_.empty() && !value.empty()) ++seen_[shown(value)];
}

void ColumnFilter::check() const {
  if (unmet_.empty()) return;
  std::vector<std::string> values;
  values.reserve(seen_.size());
  for (const auto& [value, count] : seen_) values.push_back(value);
  std::ranges::stable_sort(values, std::greater(), [&](const std::string& value) { return seen_.at(value); });
  throw InputError(fmt::format("Nothing matches ⟨where {}⟩. The column has {}.", unmet_[0].text(),
                               values.empty() ? "no values" : listed(values)));
}

bool ColumnFilter::admit(const std::string& value) {
  if (passes(value)) return true;
  missing_ += value.empty();
  if (std::ranges::any_of(conditions_, [&](const Condition& one) { return one.cannot_order(value); }))
    no_numbers_.push_back(shown(value));
  return false;
}

std::vector<std::string> ColumnFilter::notes(std::string_view column, bool of_documents) const {
  std::vector<std::string> left_out;
  if (!no_numbers_.empty()) {
    left_out.push_back(fmt::format("{} no number: {}",
                                   counted(no_numbers_.size(), "cell that is", "cells that are"),
                                   listed(no_numbers_, 3)));
  }
  if (missing_ > 0 && of_documents) {
    left_out.push_back(of_dates_ ? counted(missing_, "undated document")
                                 : counted(missing_, "document") + " with no value in that column");
  }
  for (std::string& note : left_out) note = fmt::format("The filter on {} leaves out {}.", column, note);
  return left_out;
}

}  // namespace connote
