#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "report/answers.h"

namespace connote {

// Something that a reader can take away.
struct Finding {
  std::string topic;
  std::string headline;
  std::string detail;  // A line for each paragraph.
  // Whether the headline states a difference. It does so only where the interval leaves out zero, also after
  // allowing for the other comparisons that it was picked from.
  bool is_difference = false;
  // The page that shows it, such as "person/12".
  std::string view;
  // The numbers whose sentences back it, each as its name and its key in the sample.
  std::vector<std::pair<std::string, std::string>> evidence;
};

// Each gives what its tables show, or that they show no clear difference.
std::vector<Finding> find_about_people(const ReportAnswers& answers);
std::vector<Finding> find_about_levels(const ReportAnswers& answers);
std::vector<Finding> find_about_genders(const ReportAnswers& answers);
std::vector<Finding> find_about_actions(const ReportAnswers& answers);

inline constexpr std::array kFinders = {find_about_people, find_about_levels, find_about_genders,
                                        find_about_actions};

void to_json(Json& json, const Finding& finding);

// A p or q below this makes a difference clear.
inline constexpr double kClearBelow = 0.05;

// A difference with its interval.
struct Gap {
  double value = 0;
  double low = 0;
  double high = 0;

  // How large it is at least: the end of the interval that is nearer to zero.
  double least() const { return std::max(low, -high); }
  // "a gap of 0.20 (95% interval 0.10 to 0.30)", whichever way it runs.
  std::string text() const;
};

// That of a row of `compare`.
Gap gap_in(const Answer& comparison, const Json& row);

std::string score_text(double score);

// "The text gives FIRST more power than SECOND", or the other way round if the gap is negative.
std::string gap_headline(std::string_view dimension, const Gap& gap, std::string_view first,
                         std::string_view second);

// "No clear gap in power or agency between WHOM".
std::string no_gap_headline(std::span<const std::string> dimensions, std::string_view whom);

}  // namespace connote
