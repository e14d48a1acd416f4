#pragma once

namespace connote {

inline constexpr double kNormalCritical95 = 1.959963984540054;

// The multiple of a standard error that spans a two-sided 95% interval.
double t_critical_95(double degrees_of_freedom);

// Two-sided p-values.
double t_p_value(double t, double degrees_of_freedom);
double normal_p_value(double z);

// The upper tail.
double chi_squared_p_value(double statistic, double degrees_of_freedom);

}  // namespace connote
