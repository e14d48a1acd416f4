#pragma once

#include <set>

#include "glmm/formula/expression.h"

namespace connote {

// The interaction of some variables, as positions in Formula::variables.
using Term = std::set<std::size_t>;

// A model in lme4's syntax, with its operators expanded.
struct Formula {
  Expression response;
  std::vector<Expression> variables;  // In the order of first appearance.
  bool intercept = true;
  std::vector<Term> fixed;  // Main effects first, as R orders them.
  std::vector<Expression> offsets;
  // For each random intercept, the variables whose combinations are its groups.
  std::vector<std::vector<Expression>> random;
};

// Throws InputError for a mistake, and for what only lme4 fits, such as a random slope.
Formula parse_formula(std::string_view text);

}  // namespace connote
