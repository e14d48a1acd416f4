#pragma once

#include <string>

#include "connote/question.h"
#include "connote/table.h"

namespace connote {

struct PeopleOptions : Question {
  // How many of the most mentioned to take, unless they are named. 0 takes all.
  std::size_t top = 100;
  // A column that splits each row, such as outlet, or several with commas between them.
  std::string by;
  // A dimension, or documents, mentions or events. Scores without an interval come last, unranked. Empty
  // keeps the rows of each subject together, in the order of `by`.
  std::string sort = "mentions";
  bool ascending = false;
  // If not 0, only this many rows from each end of the ranking.
  std::size_t extremes = 0;
};

// A row for each person or group, with counts, scores and their 95% intervals.
Table people(const Study& study, const PeopleOptions& options = {});

struct SeriesOptions : Question {
  // How many of the most mentioned to take, unless they are named. 0 takes all.
  std::size_t top = 5;
  // week, month, year, section, part or any other column. Empty means month if there are dates, else section
  // if there are sections, else part.
  std::string by;
};

// The columns of people() over time, or over the course of a work.
Table series(const Study& study, const SeriesOptions& options = {});

}  // namespace connote
