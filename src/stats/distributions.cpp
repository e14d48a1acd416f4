#include "stats/distributions.h"

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numbers>

namespace connote {
namespace {

// Long doubles are several times slower, and differ between platforms.
using Doubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using StudentsT = boost::math::students_t_distribution<double, Doubles>;
using ChiSquared = boost::math::chi_squared_distribution<double, Doubles>;

}  // namespace

double t_critical_95(double degrees_of_freedom) { return quantile(StudentsT(degrees_of_freedom), 0.975); }

double t_p_value(double t, double degrees_of_freedom) {
  if (std::isnan(t)) return t;
  return 2 * cdf(StudentsT(degrees_of_freedom), -std::abs(t));
}

double normal_p_value(double z) { return std::erfc(std::abs(z) / std::numbers::sqrt2); }

double chi_squared_p_value(double statistic, double degrees_of_freedom) {
  if (std::isnan(statistic)) return statistic;
  if (statistic <= 0) return 1;
  if (std::isinf(statistic)) return 0;
  return cdf(complement(ChiSquared(degrees_of_freedom), statistic));
}

}  // namespace connote
