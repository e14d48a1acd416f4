#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

namespace connote {

struct SparseColumns {
  struct Entry {
    int row = 0;
    int column = 0;
    double value = 1;
  };
  int columns = 0;
  std::vector<Entry> entries;
};

// A table with a cell for every pair of a row and a stratum, in which a cell's log mean is the row's plus the
// stratum's. Its likelihood depends on the counts only through their margins, so it is given as those: first
// the rows, then the strata. That fits millions of cells in the time of thousands.
struct Crossing {
  int strata = 0;             // They have no fixed effects, and their random terms come last.
  double log_factorials = 0;  // The sum of log(count!) over the cells.
};

// count ~ Poisson(exp(offset + fixed effects + random effects))
struct PoissonModel {
  std::vector<double> counts;
  std::vector<double> offsets;
  SparseColumns fixed;
  // A column for each level of a term. A term's effects are independent normals with one standard deviation.
  std::vector<SparseColumns> random;
  Crossing crossing;
};

enum class CoefficientState {
  estimated,
  aliased,    // Earlier columns already say all that it says.
  separated,  // Counts that are all zero leave it without a finite estimate.
};

struct Coefficient {
  CoefficientState state = CoefficientState::aliased;
  double estimate = std::numeric_limits<double>::quiet_NaN();
  double std_error = std::numeric_limits<double>::quiet_NaN();
};

struct Dispersion {
  double pearson = 0;
  double degrees_of_freedom = 0;
};

struct PoissonFit {
  std::vector<Coefficient> fixed;
  std::vector<double> standard_deviations;  // Exactly zero where the fit is singular.
  double log_likelihood = 0;
  std::size_t parameters = 0;
  bool converged = false;
  std::optional<Dispersion> dispersion;  // Unset for a crossing, whose cells are not known.

  double aic() const { return 2 * static_cast<double>(parameters) - 2 * log_likelihood; }
};

// Maximises the Laplace approximation to the likelihood, as lme4's glmer does. Some count must be positive.
// Throws InputError if the terms are crossed too densely to fit in reasonable time. `on_step` may throw, to
// stop.
PoissonFit fit_poisson_model(const PoissonModel& model, const std::function<void()>& on_step = {});

}  // namespace connote
