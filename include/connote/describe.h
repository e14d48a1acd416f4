#pragma once

#include "connote/question.h"
#include "connote/table.h"

namespace connote {

struct DescribeOptions {
  Filters filters;
  Subjects subjects;
  // How many of the most mentioned to take, unless they are named. 0 takes all.
  std::size_t top = 10;
  // How many words for each. 0 gives all.
  std::size_t words = 10;
  // modifier, apposition, predicate, possession, complement or all. Empty means all but possession.
  std::vector<std::string> relations;
};

// The commonest words that describe each person or group, with their share of that subject's descriptors.
Table describe(const Study& study, const DescribeOptions& options = {});

}  // namespace connote
