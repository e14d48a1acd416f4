#include <limits>

#include "model/integer_weights.h"
#include "model/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/tiled_weights.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "model/tiles-inl.h"

HWY_BEFORE_NAMESPACE();
namespace connote::HWY_NAMESPACE {
namespace {

constexpr bool kHasShortSums = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2;

// Whether no input can overflow a short sum. training/weights.py rounds the quick layers so.
bool fit_short_sums(const QuantisedMatrix& weights) {
  constexpr std::size_t kRun = kCellsInShortSum * sizeof(Cell);
  constexpr int kMost = std::numeric_limits<std::int16_t>::max() / std::numeric_limits<std::uint8_t>::max();
  if (weights.columns % kRun != 0) return false;
  for (std::size_t first = 0; first < weights.values.size(); first += kRun) {
    std::array<int, 4> sums{};  // Of each sign, in each half of the cells.
    for (std::size_t at = 0; at < kRun; ++at) {
      const std::int8_t weight = weights.values[first + at];
      sums[(at & 2) + (weight < 0)] += std::abs(weight);
    }
    if (std::ranges::max(sums) > kMost) return false;
  }
  return true;
}

// Panels of kColumnStep outputs, one after another.
template <typename Term>
class TiledWeights final : public IntegerWeights {
  static constexpr std::size_t kTermsInCell = sizeof(Cell) / sizeof(Term);

 public:
  explicit TiledWeights(const QuantisedMatrix& weights)
      : IntegerWeights(weights),
        cells_(input_stride() / kTermsInCell),
        panels_(round_up(weights.rows(), kColumnStep) * cells_) {
    std::vector<Term> terms(input_stride());
    for (std::size_t row = 0; row < weights.rows(); ++row) {
      std::copy_n(&weights.values[row * weights.columns], weights.columns, terms.begin());
      Cell* column = &panels_[(row - row % kColumnStep) * cells_ + row % kColumnStep];
      for (std::size_t cell = 0; cell < cells_; ++cell) {
        hwy::CopyBytes<sizeof(Cell)>(&terms[cell * kTermsInCell], column + cell * kColumnStep);
      }
    }
  }

  void apply(QuantisedRows inputs, const ColumnTerms& terms, Activation activation,
             MutableRows output) const override {
    const Cell* left = cells_of(inputs.values, round_up(output.rows(), kRowStep));
    activation == Activation::gelu ? apply<Activation::gelu>(left, inputs.scales, terms, output)
                                   : apply<Activation::none>(left, inputs.scales, terms, output);
  }

 private:
  const Cell* cells_of(const std::uint8_t* bytes, std::size_t rows) const {
    if constexpr (sizeof(Term) == 1) return reinterpret_cast<const Cell*>(bytes);
    thread_local AlignedVector<Cell> widened;
    widened.resize(std::max(widened.size(), rows * cells_));
    for (Cell& pair : std::span(widened).first(rows * cells_)) {
      pair = bytes[0] | Cell{bytes[1]} << 16;
      bytes += 2;
    }
    return widened.data();
  }

  template <Activation kActivation>
  HWY_NOINLINE void apply(const Cell* left, const float* row_scales, const ColumnTerms& terms,
                          MutableRows output) const {
    const std::size_t rows = output.rows();
    const std::size_t columns = output.columns();
    for (std::size_t first = 0; first < columns; first += kColumnStep) {
      const Cell* panel = &panels_[first * cells_];
      const Cell* next = first + kColumnStep < columns ? panel + kColumnStep * cells_ : panels_.data();
      const Dequantiser dequantised(terms, first);
      float* target = output.row(0).data() + first;
      const std::size_t width = columns - first;
      multiply<Term, true>({left, cells_, 1, panel, rows, cells_, next},
                           [=](std::size_t row, std::size_t column, Sums sums) HWY_ATTR {
                             if (row >= rows || column >= width) return;
                             store(dequantised(sums, column, row_scales[row], kActivation),
                                   target + row * columns + column, std::min(kLanes, width - column));
                           });
    }
  }

  std::size_t cells_;
  AlignedVector<Cell> panels_;
};

std::unique_ptr<const IntegerWeights> pack_in_tiles(const QuantisedMatrix& weights) {
  if constexpr (kHasShortSums) {
    if (kHasVnni || fit_short_sums(weights)) return std::make_unique<TiledWeights<std::int8_t>>(weights);
  }
  return std::make_unique<TiledWeights<std::int16_t>>(weights);
}

}  // namespace
}  // namespace connote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace connote {

HWY_EXPORT(pack_in_tiles);

std::unique_ptr<const IntegerWeights> pack_in_tiles(const QuantisedMatrix& weights) {
  return HWY_DYNAMIC_DISPATCH(pack_in_tiles)(weights);
}

}  // namespace connote
#endif
