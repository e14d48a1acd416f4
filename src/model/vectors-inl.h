// The vector types and steps that the kernels share. Highway includes this once for each target.
#if defined(CONNOTE_MODEL_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CONNOTE_MODEL_VECTORS_INL_H
#undef CONNOTE_MODEL_VECTORS_INL_H
#else
#define CONNOTE_MODEL_VECTORS_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>

#include "model/kernels.h"

// An array of vectors stays in registers only if every loop over it is unrolled.
#define CONNOTE_UNROLL _Pragma("GCC unroll 16")

HWY_BEFORE_NAMESPACE();
namespace connote::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, 16>;
using Floats = hn::Vec<FloatTag>;
inline constexpr FloatTag kFloats;
inline constexpr hn::RebindToUnsigned<FloatTag> kBits;
inline constexpr hn::RebindToSigned<FloatTag> kSums;
using Sums = hn::Vec<hn::RebindToSigned<FloatTag>>;
inline constexpr std::size_t kLanes = hn::MaxLanes(kFloats);

// Lanes past `count` are zero.
template <typename Value>
HWY_INLINE auto load(const Value* values, std::size_t count = kLanes) {
  const hn::Rebind<Value, FloatTag> tag;
  return count == kLanes ? hn::LoadU(tag, values) : hn::LoadN(tag, values, count);
}

template <typename Vector, typename Value>
HWY_INLINE void store(Vector vector, Value* values, std::size_t count = kLanes) {
  const hn::Rebind<Value, FloatTag> tag;
  count == kLanes ? hn::StoreU(vector, tag, values) : hn::StoreN(vector, tag, values, count);
}

// Calls step(at, count) for each vector of a row. Only the last can be short.
template <typename Step>
HWY_INLINE HWY_FLATTEN void for_each_vector(std::size_t size, Step step) {
  std::size_t at = 0;
  for (; at + kLanes <= size; at += kLanes) step(at, kLanes);
  if (at < size) step(at, size - at);
}

// The highest power comes first.
template <std::size_t kTerms>
HWY_INLINE Floats polynomial(const std::array<float, kTerms>& coefficients, Floats values) {
  Floats result = hn::Set(kFloats, coefficients[0]);
  CONNOTE_UNROLL
  for (std::size_t term = 1; term < kTerms; ++term) {
    result = hn::MulAdd(result, values, hn::Set(kFloats, coefficients[term]));
  }
  return result;
}

// gelu(x) = max(x, 0) - t P(X < -t) with t = |x|. The fourth root of that tail is close to a polynomial.
HWY_INLINE Floats gelu_of(Floats values) {
  constexpr float kTailEnd = 4.6F;
  constexpr std::array kRootOfTail = {-4.9179513e-4F, 2.8415888e-3F, 8.5021071e-3F,
                                      -5.4629333e-2F, -0.16575107F,  0.84062749F};
  const Floats distance = hn::Min(hn::Abs(values), hn::Set(kFloats, kTailEnd));
  const Floats root = polynomial(kRootOfTail, distance);
  const Floats square = hn::Mul(root, root);
  return hn::NegMulAdd(hn::Mul(distance, square), square, hn::Max(values, hn::Zero(kFloats)));
}

// Turns a vector of integer sums back into floats. Columns count from `first`.
class Dequantiser {
 public:
  explicit Dequantiser(const ColumnTerms& terms, std::size_t first = 0)
      : offsets_(&terms.offsets[first]), scales_(&terms.scales[first]), biases_(&terms.biases[first]) {}

  HWY_INLINE Floats operator()(Sums sums, std::size_t column, float row_scale, Activation activation) const {
    const Floats sum = hn::ConvertTo(kFloats, hn::Sub(sums, load(offsets_ + column)));
    const Floats scale = hn::Mul(load(scales_ + column), hn::Set(kFloats, row_scale));
    const Floats value = hn::MulAdd(sum, scale, load(biases_ + column));
    return activation == Activation::gelu ? gelu_of(value) : value;
  }

 private:
  const std::int32_t* offsets_;
  const float* scales_;
  const float* biases_;
};

HWY_INLINE Floats largest_magnitudes(const float* values, std::size_t size) {
  Floats even = hn::Zero(kFloats);
  Floats odd = even;
  std::size_t at = 0;
  for (; at + 2 * kLanes <= size; at += 2 * kLanes) {
    even = hn::Max(even, hn::Abs(load(values + at)));
    odd = hn::Max(odd, hn::Abs(load(values + at + kLanes)));
  }
  for (; at < size; at += kLanes)
    even = hn::Max(even, hn::Abs(load(values + at, std::min(kLanes, size - at))));
  return hn::Max(even, odd);
}

// The step that takes `largest` to the integer `limit`. It is never zero, so it has an inverse.
HWY_INLINE float scale_for(float largest, float limit) { return std::max(largest, 1e-20F) / limit; }

// Adding this to a small float rounds it to an integer, which the sum's low bits hold in two's complement.
inline constexpr float kRounder = 1.5F * (1 << 23);

// Has round(values * factors) + offset in the low sixteen bits of each lane.
HWY_INLINE auto round_scaled(Floats values, Floats factors, float offset = 0) {
  return hn::BitCast(kBits, hn::MulAdd(values, factors, hn::Set(kFloats, kRounder + offset)));
}

}  // namespace connote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
