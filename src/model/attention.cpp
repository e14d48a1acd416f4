#include "model/attention.h"

#include <cmath>
#include <limits>
#include <numbers>

#include "model/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/attention.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "model/tiles-inl.h"

// Both products are of 16-bit integers. Scores have a row for each key and a column for each of a block of
// queries, so the softmax runs down columns and never sums across the lanes of a vector.
HWY_BEFORE_NAMESPACE();
namespace connote::HWY_NAMESPACE {
namespace {

constexpr std::size_t kBlock = kColumnStep;
constexpr float kShortLimit = std::numeric_limits<std::int16_t>::max();

// Within 0.008% from -60 to 0, and as good as zero below.
HWY_INLINE Floats power_of_two(Floats exponents) {
  constexpr std::array kNearZero = {0.055170091F, 0.24261372F, 0.69326143F, 0.99992797F};
  const Floats bounded = hn::Max(exponents, hn::Set(kFloats, -60));
  const Floats rounded = hn::Add(bounded, hn::Set(kFloats, kRounder));
  const Floats fraction = hn::Sub(bounded, hn::Sub(rounded, hn::Set(kFloats, kRounder)));
  return hn::BitCast(kFloats, hn::Add(hn::BitCast(kBits, polynomial(kNearZero, fraction)),
                                      hn::ShiftLeft<23>(hn::BitCast(kBits, rounded))));
}

HWY_INLINE auto pair_up(Floats first, Floats second, Floats factors) {
  return hn::OrAnd(hn::ShiftLeft<16>(round_scaled(second, factors)), round_scaled(first, factors),
                   hn::Set(kBits, 0xFFFF));
}

// One head of one window, with the room that it needs. Padding stays zero from head to head.
class Head {
 public:
  Head(Rows projections, std::size_t width)
      : projections_(projections),
        width_(width),
        padded_width_(round_up(width, kBlock)),
        padded_length_(round_up(projections.rows(), kBlock)),
        queries_(padded_length_ * padded_width_ / 2),
        keys_(queries_.size()),
        values_(queries_.size()),
        scores_(padded_length_ * kBlock),
        exponentials_(padded_length_ * kLanes),
        weights_(padded_length_ * kBlock / 2) {}

  void attend(std::size_t first_column, MutableRows mixed) {
    const std::size_t length = projections_.rows();
    // A score is a sum of `width_` products, and must fit 32 bits.
    const float limit = std::floor(kShortLimit * std::sqrt(1.99F / static_cast<float>(width_ + 1)));
    const float query_scale = pack_rows(first_column, limit);
    transpose_queries();
    const float key_scale = pack_rows(mixed.columns() + first_column, limit);
    const float value_scale = pack_values(2 * mixed.columns() + first_column);
    const float score_scale =
        query_scale * key_scale * std::numbers::log2e_v<float> / std::sqrt(static_cast<float>(width_));
    for (std::size_t first = 0; first < length; first += kBlock) {
      const std::size_t count = std::min(kBlock, length - first);
      score(first);
      for (std::size_t column = 0; column < count; column += kLanes) softmax(column, score_scale);
      mix(value_scale / kShortLimit, first_column, mixed.slice(first, count));
    }
  }

 private:
  HWY_INLINE float scale_of(std::size_t first_column, float limit) const {
    Floats largest = hn::Zero(kFloats);
    for (std::size_t row = 0; row < projections_.rows(); ++row) {
      largest = hn::Max(largest, largest_magnitudes(&projections_.row(row)[first_column], width_));
    }
    return scale_for(hn::ReduceMax(kFloats, largest), limit);
  }

  // Fills `keys_` with a row of pairs for each piece. Column c is paired with the one half a row further on.
  float pack_rows(std::size_t first_column, float limit) {
    const float scale = scale_of(first_column, limit);
    const Floats factors = hn::Set(kFloats, 1 / scale);
    const std::size_t pairs = padded_width_ / 2;
    for (std::size_t row = 0; row < projections_.rows(); ++row) {
      const float* source = &projections_.row(row)[first_column];
      for (std::size_t at = 0; at < pairs; at += kLanes) {
        store(pair_up(load_padded(source, at), load_padded(source, pairs + at), factors),
              &keys_[row * pairs + at]);
      }
    }
    return scale;
  }

  void transpose_queries() {
    const std::size_t pairs = padded_width_ / 2;
    for (std::size_t row = 0; row < projections_.rows(); ++row) {
      Cell* column = &queries_[row / kBlock * kBlock * pairs + row % kBlock];
      const Cell* source = &keys_[row * pairs];
      CONNOTE_UNROLL
      for (std::size_t pair = 0; pair < pairs; ++pair) column[pair * kBlock] = source[pair];
    }
  }

  // Pairs each piece's value with the next piece's. An odd last piece is paired with itself, at no weight.
  float pack_values(std::size_t first_column) {
    const float scale = scale_of(first_column, kShortLimit - 1);
    const Floats factors = hn::Set(kFloats, 1 / scale);
    const std::size_t length = projections_.rows();
    for (std::size_t row = 0; row < length; row += 2) {
      const float* first = &projections_.row(row)[first_column];
      const float* second = &projections_.row(std::min(row + 1, length - 1))[first_column];
      for (std::size_t at = 0; at < width_; at += kLanes) {
        store(pair_up(load_padded(first, at), load_padded(second, at), factors),
              &values_[(at / kBlock * padded_length_ + row) * kBlock / 2 + at % kBlock]);
      }
    }
    return scale;
  }

  HWY_INLINE Floats load_padded(const float* row, std::size_t at) const {
    return at < width_ ? load(row + at, std::min(kLanes, width_ - at)) : hn::Zero(kFloats);
  }

  // Of every key with the block of queries that starts at `first`.
  HWY_NOINLINE void score(std::size_t first) {
    const std::size_t pairs = padded_width_ / 2;
    std::int32_t* scores = scores_.data();
    multiply<std::int16_t>({keys_.data(), pairs, 1, &queries_[first * pairs], projections_.rows(), pairs},
                           [=](std::size_t row, std::size_t column, Sums sums)
                               HWY_ATTR { store(sums, scores + row * kBlock + column); });
  }

  // Turns one vector's columns of scores into weights that add up to kShortLimit.
  void softmax(std::size_t column, float score_scale) {
    const std::size_t length = projections_.rows();
    const std::int32_t* scores = &scores_[column];
    float* exponentials = exponentials_.data();
    auto highest = load(scores);
    auto highest_odd = highest;
    for (std::size_t key = length % 2; key < length; key += 2) {
      highest = hn::Max(highest, load(scores + key * kBlock));
      highest_odd = hn::Max(highest_odd, load(scores + (key + 1) * kBlock));
    }
    const Floats scales = hn::Set(kFloats, score_scale);
    const Floats peak = hn::Mul(hn::ConvertTo(kFloats, hn::Max(highest, highest_odd)), scales);
    Floats total = hn::Zero(kFloats);
    for (std::size_t key = 0; key < length; ++key) {
      const Floats score = hn::ConvertTo(kFloats, load(scores + key * kBlock));
      const Floats exponential = power_of_two(hn::MulSub(score, scales, peak));
      total = hn::Add(total, exponential);
      store(exponential, exponentials + key * kLanes);
    }
    const Floats factors = hn::Div(hn::Set(kFloats, kShortLimit), total);
    Cell* weights = &weights_[column];
    for (std::size_t key = 0; key < length; key += 2) {
      const float* first = exponentials + key * kLanes;
      store(pair_up(load(first), load(first + kLanes), factors), weights + key / 2 * kBlock);
    }
  }

  HWY_NOINLINE void mix(float scale, std::size_t first_column, MutableRows mixed) const {
    const std::size_t pairs = (projections_.rows() + 1) / 2;
    for (std::size_t first = 0; first < width_; first += kBlock) {
      const std::size_t width = width_ - first;
      multiply<std::int16_t>(
          {weights_.data(), 1, kBlock, &values_[first * padded_length_ / 2], mixed.rows(), pairs},
          [=](std::size_t row, std::size_t column, Sums sums) HWY_ATTR {
            if (row >= mixed.rows() || column >= width) return;
            store(hn::Mul(hn::ConvertTo(kFloats, sums), hn::Set(kFloats, scale)),
                  &mixed.row(row)[first_column + first + column], std::min(kLanes, width - column));
          });
    }
  }

  Rows projections_;
  std::size_t width_;
  std::size_t padded_width_;
  std::size_t padded_length_;
  AlignedVector<Cell> queries_;
  AlignedVector<Cell> keys_;
  AlignedVector<Cell> values_;
  AlignedVector<std::int32_t> scores_;
  AlignedVector<float> exponentials_;
  AlignedVector<Cell> weights_;
};

void attend(Rows projections, std::size_t heads, MutableRows mixed) {
  const std::size_t width = mixed.columns() / heads;
  Head head(projections, width);
  for (std::size_t column = 0; column < mixed.columns(); column += width) head.attend(column, mixed);
}

}  // namespace
}  // namespace connote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace connote {

HWY_EXPORT(attend);

void attend(Rows projections, std::size_t heads, MutableRows mixed) {
  if (projections.rows() > 0) HWY_DYNAMIC_DISPATCH(attend)(projections, heads, mixed);
}

}  // namespace connote
#endif
