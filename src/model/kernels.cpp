#include "model/kernels.h"

#include <bit>
#include <cmath>

#include "model/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "model/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace connote::HWY_NAMESPACE {
namespace {

template <typename Tag>
HWY_INLINE float sum_by_halves(Tag tag, hn::Vec<Tag> values) {
  if constexpr (hn::MaxLanes(tag) == 1) {
    return hn::GetLane(values);
  } else {
    const hn::Half<Tag> half;
    return sum_by_halves(half, hn::Add(hn::LowerHalf(half, values), hn::UpperHalf(half, values)));
  }
}

// Adds up 64 running sums, whatever the vector width. step(at, count, sum) returns the next sum.
template <typename Step>
HWY_INLINE float ordered_sum(std::size_t size, Step step) {
  constexpr std::size_t kSums = 64;
  Floats running[kSums / kLanes];
  CONNOTE_UNROLL
  for (Floats& sum : running) sum = hn::Zero(kFloats);
  std::size_t at = 0;
  for (; at + kSums <= size; at += kSums) {
    CONNOTE_UNROLL
    for (std::size_t part = 0; part < kSums / kLanes; ++part) {
      running[part] = step(at + part * kLanes, kLanes, running[part]);
    }
  }
  CONNOTE_UNROLL
  for (std::size_t part = 0; part < kSums / kLanes; ++part, at += kLanes) {
    if (at < size) running[part] = step(at, std::min(kLanes, size - at), running[part]);
  }
  CONNOTE_UNROLL
  for (std::size_t part = kSums / kLanes - 1; part > 0; --part) {
    const std::size_t partner = part - std::bit_floor(part);
    running[partner] = hn::Add(running[partner], running[part]);
  }
  return sum_by_halves(kFloats, running[0]);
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

float dot(const float* left, const float* right, std::size_t size) {
  return ordered_sum(size, [=](std::size_t at, std::size_t count, Floats sum) HWY_ATTR {
    return hn::MulAdd(load(left + at, count), load(right + at, count), sum);
  });
}

void dot_rows(Rows left, Rows right, float* products) {
  for (std::size_t i = 0; i < left.rows(); ++i) {
    for (std::size_t j = 0; j < right.rows(); ++j) {
      *products++ = dot(left.row(i).data(), right.row(j).data(), left.columns());
    }
  }
}

void add_scaled(float* target, const float* source, std::size_t size, float factor) {
  for_each_vector(size, [=](std::size_t at, std::size_t count) HWY_ATTR {
    store(hn::MulAdd(hn::Set(kFloats, factor), load(source + at, count), load(target + at, count)),
          target + at, count);
  });
}

void gelu(float* values, std::size_t size) {
  for_each_vector(size, [=](std::size_t at, std::size_t count)
                            HWY_ATTR { store(gelu_of(load(values + at, count)), values + at, count); });
}

void normalise_layer(float* row, std::size_t size, const float* gains, const float* shifts, float epsilon) {
  const float total = ordered_sum(size, [=](std::size_t at, std::size_t count, Floats sum)
                                            HWY_ATTR { return hn::Add(sum, load(row + at, count)); });
  const float mean = total / static_cast<float>(size);
  const float squares = ordered_sum(size, [=](std::size_t at, std::size_t count, Floats sum) HWY_ATTR {
    const Floats centred = hn::IfThenElseZero(hn::FirstN(kFloats, count),
                                              hn::Sub(load(row + at, count), hn::Set(kFloats, mean)));
    return hn::MulAdd(centred, centred, sum);
  });
  const float factor = 1 / std::sqrt(squares / static_cast<float>(size) + epsilon);
  for_each_vector(size, [=](std::size_t at, std::size_t count) HWY_ATTR {
    const Floats standard =
        hn::Mul(hn::Sub(load(row + at, count), hn::Set(kFloats, mean)), hn::Set(kFloats, factor));
    store(hn::MulAdd(standard, load(gains + at, count), load(shifts + at, count)), row + at, count);
  });
}

float quantise(const float* row, std::size_t size, std::uint8_t* stored) {
  const float scale = scale_for(hn::ReduceMax(kFloats, largest_magnitudes(row, size)), 127);
  const float factor = 1 / scale;
  for_each_vector(size, [=](std::size_t at, std::size_t count) HWY_ATTR {
    const hn::Rebind<std::uint8_t, FloatTag> bytes;
    const auto shifted = round_scaled(load(row + at, count), hn::Set(kFloats, factor), kZeroPoint);
    store(hn::TruncateTo(bytes, shifted), stored + at, count);
  });
  return scale;
}

void restore(const std::int8_t* values, std::size_t size, float scale, float* row) {
  for_each_vector(size, [=](std::size_t at, std::size_t count) HWY_ATTR {
    const auto widened = hn::PromoteTo(hn::RebindToSigned<FloatTag>(), load(values + at, count));
    store(hn::Mul(hn::ConvertTo(kFloats, widened), hn::Set(kFloats, scale)), row + at, count);
  });
}

void dequantise(const std::int32_t* sums, float row_scale, const ColumnTerms& terms, Activation activation,
                float* row) {
  const std::int32_t* offsets = terms.offsets.data();
  const float* scales = terms.scales.data();
  const float* biases = terms.biases.data();
  for_each_vector(terms.scales.size(), [=](std::size_t at, std::size_t count) HWY_ATTR {
    const Floats sum = hn::ConvertTo(kFloats, hn::Sub(load(sums + at, count), load(offsets + at, count)));
    const Floats scale = hn::Mul(load(scales + at, count), hn::Set(kFloats, row_scale));
    const Floats value = hn::MulAdd(sum, scale, load(biases + at, count));
    store(activation == Activation::gelu ? gelu_of(value) : value, row + at, count);
  });
}

}  // namespace
}  // namespace connote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace connote {

HWY_EXPORT(dot);
HWY_EXPORT(dot_rows);
HWY_EXPORT(add_scaled);
HWY_EXPORT(gelu);
HWY_EXPORT(normalise_layer);
HWY_EXPORT(quantise);
HWY_EXPORT(restore);
HWY_EXPORT(dequantise);

float dot(std::span<const float> left, std::span<const float> right) {
  return HWY_DYNAMIC_DISPATCH(dot)(left.data(), right.data(), left.size());
}

Matrix dot_rows(Rows left, Rows right) {
  Matrix products(left.rows(), right.rows());
  HWY_DYNAMIC_DISPATCH(dot_rows)(left, right, products.values().data());
  return products;
}

void add_scaled(std::span<float> target, std::span<const float> source, float factor) {
  HWY_DYNAMIC_DISPATCH(add_scaled)(target.data(), source.data(), target.size(), factor);
}

void gelu(std::span<float> values) { HWY_DYNAMIC_DISPATCH(gelu)(values.data(), values.size()); }

void normalise_layer(std::span<float> row, std::span<const float> gains, std::span<const float> shifts,
                     float epsilon) {
  HWY_DYNAMIC_DISPATCH(normalise_layer)(row.data(), row.size(), gains.data(), shifts.data(), epsilon);
}

float quantise(std::span<const float> row, std::uint8_t* stored) {
  return HWY_DYNAMIC_DISPATCH(quantise)(row.data(), row.size(), stored);
}

void restore(const std::int8_t* values, float scale, std::span<float> row) {
  HWY_DYNAMIC_DISPATCH(restore)(values, row.size(), scale, row.data());
}

void dequantise(const std::int32_t* sums, float row_scale, const ColumnTerms& terms, Activation activation,
                std::span<float> row) {
  HWY_DYNAMIC_DISPATCH(dequantise)(sums, row_scale, terms, activation, row.data());
}

}  // namespace connote
#endif
