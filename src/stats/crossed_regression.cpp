#include <Eigen/Dense>
#include <algorithm>
#include <cmath>

#include "stats/crossed_jackknife.h"

namespace connote {
namespace {

// Columns that repeat each other, as the levels of two controls always do, leave pivots below this.
constexpr double kNegligible = 1e-9;

// Weighted least squares on columns of zeros and ones. Column 0 marks the first side, and the others are
// levels.
class Regression {
 public:
  Regression(std::span<const WeightedTotal> totals, const Profiles& profiles)
      : totals_(totals), profiles_(profiles) {
    int size = 1;
    for (const WeightedTotal& total : totals)
      for_each_column(total, [&](int column) { size = std::max(size, column + 1); });
    Eigen::MatrixXd products = Eigen::MatrixXd::Zero(size, size);
    Eigen::VectorXd sums = Eigen::VectorXd::Zero(size);
    for (const WeightedTotal& total : totals) {
      for_each_column(total, [&](int row) {
        sums[row] += total.sum;
        for_each_column(total, [&](int column) { products(row, column) += total.count; });
      });
    }
    const Eigen::VectorXd scale =
        products.diagonal().unaryExpr([](double weight) { return weight > 0 ? 1 / std::sqrt(weight) : 0; });
    inverse_ = scale.asDiagonal() *
               decomposed(scale.asDiagonal() * products * scale.asDiagonal()).pseudoInverse() *
               scale.asDiagonal();
    coefficients_ = inverse_ * sums;
    is_identified_ = std::abs(inverse_.row(0).dot(products.col(0)) - 1) < 1e-6;
  }

  double difference() const { return is_identified_ ? coefficients_[0] : NAN; }

  double pull(const WeightedTotal& total) const {
    double sum = 0;
    for_each_column(total, [&](int column) { sum += inverse_(0, column); });
    return sum * total.count;
  }

  // By Woodbury's identity, in just the columns that those totals touch. NaN if no difference is left without
  // them.
  double shift(std::span<const std::uint32_t> left_out) const {
    std::vector<int> touched;
    for (const std::uint32_t at : left_out)
      for_each_column(totals_[at], [&](int column) { touched.push_back(column); });
    std::ranges::sort(touched);
    touched.erase(std::ranges::unique(touched).begin(), touched.end());
    const auto place = [&](int column) {
      return std::ranges::lower_bound(touched, column) - touched.begin();
    };
    const Eigen::Index size = std::ssize(touched);
    Eigen::MatrixXd products = Eigen::MatrixXd::Zero(size, size);
    Eigen::VectorXd residuals = Eigen::VectorXd::Zero(size);
    for (const std::uint32_t at : left_out) {
      const WeightedTotal& total = totals_[at];
      double residual = total.sum;
      for_each_column(total, [&](int column) { residual -= total.count * coefficients_[column]; });
      for_each_column(total, [&](int row) {
        residuals[place(row)] += residual;
        for_each_column(total, [&](int column) { products(place(row), place(column)) += total.count; });
      });
    }
    const Eigen::MatrixXd kept =
        Eigen::MatrixXd::Identity(size, size) - products * inverse_(touched, touched);
    const Eigen::VectorXd reach = inverse_(touched, 0);
    const Eigen::VectorXd solved = decomposed(kept.transpose()).solve(reach);
    if ((kept.transpose() * solved - reach).norm() > 1e-6 * inverse_(0, 0)) return NAN;
    return -solved.dot(residuals);
  }

 private:
  template <typename Visit>
  void for_each_column(const WeightedTotal& total, Visit visit) const {
    if (!total.is_second) visit(0);
    for (const std::uint32_t level : profiles_[total.profile]) visit(static_cast<int>(level) + 1);
  }

  static Eigen::CompleteOrthogonalDecomposition<Eigen::MatrixXd> decomposed(const Eigen::MatrixXd& matrix) {
    Eigen::CompleteOrthogonalDecomposition<Eigen::MatrixXd> decomposition(matrix.rows(), matrix.cols());
    decomposition.setThreshold(kNegligible);
    return decomposition.compute(matrix);
  }

  std::span<const WeightedTotal> totals_;
  const Profiles& profiles_;
  Eigen::MatrixXd inverse_;
  Eigen::VectorXd coefficients_;
  bool is_identified_ = false;
};

}  // namespace

Estimate adjusted_difference(const CrossedSample& first, const CrossedSample& second,
                             const Profiles& profiles) {
  const CrossedJackknife jackknife(first, &second);
  const Regression regression(jackknife.totals(), profiles);
  return jackknife.estimate(
      regression.difference(),
      [&](std::span<const std::uint32_t> left_out) { return regression.shift(left_out); },
      [&](const WeightedTotal& total) { return regression.pull(total); });
}

}  // namespace connote
