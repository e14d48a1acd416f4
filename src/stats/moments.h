#pragma once

#include <cmath>
#include <limits>

namespace connote {

inline constexpr double kUndefined = std::numeric_limits<double>::quiet_NaN();

// The mean and spread of weighted values, by West's update, which large values do not upset.
struct Moments {
  double count = 0;
  double mean = 0;
  double squares = 0;  // Of deviations from the mean.

  void add(double value, double weight = 1) {
    if (weight == 0) return;
    count += weight;
    const double deviation = value - mean;
    mean += deviation * (weight / count);
    squares += weight * deviation * (value - mean);
  }

  double standard_deviation() const { return count > 1 ? std::sqrt(squares / (count - 1)) : kUndefined; }
};

// The same for pairs of values.
struct PairedMoments {
  Moments first;
  Moments second;
  double products = 0;

  void add(double left, double right, double weight = 1) {
    const double deviation = left - first.mean;
    first.add(left, weight);
    second.add(right, weight);
    products += weight * deviation * (right - second.mean);
  }

  // Pearson's r.
  double correlation() const {
    const double spread = std::sqrt(first.squares * second.squares);
    return spread > 0 ? products / spread : kUndefined;
  }
};

}  // namespace connote
