#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace connote {

// `nominal` counts any two different codes as equally far apart, `interval` by their squared difference.
enum class CodeScale { nominal, interval };

// NaN where undefined.
struct AgreementScores {
  double alpha = 0;     // Krippendorff's.
  double kappa = 0;     // Fleiss's, where each unit counts alike however many codes it has.
  double pairwise = 0;  // The share of a unit's pairs of codes that are equal, averaged over units.
};

// How well the codes that each unit was given agree. A unit with fewer than two is ignored.
class Agreement {
 public:
  Agreement(std::span<const std::vector<double>> units, CodeScale scale);

  // How many units are not ignored.
  std::size_t size() const { return units_.size(); }
  // Each of those counts as often as its weight says.
  AgreementScores scores(std::span<const double> weights) const;

 private:
  struct Unit {
    std::vector<std::pair<std::size_t, double>> counts;  // Of each position in `codes_` that it has.
    double size = 0;
    double distance = 0;  // Summed over its ordered pairs.
    double pairwise = 0;
  };

  CodeScale scale_;
  std::vector<double> codes_;
  std::vector<Unit> units_;
};

// Krippendorff's alpha. Each unit lists the codes that it was given, and one with fewer than two is ignored.
// Unset where alpha is undefined: no unit is coded twice, or all such codes are the same.
std::optional<double> krippendorff_alpha(std::span<const std::vector<int>> units,
                                         CodeScale scale = CodeScale::nominal);

}  // namespace connote
