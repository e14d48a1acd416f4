#include "model/kernels.h"

#include <bit>
#include <cmath>
#include <limits>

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
                std::span<float> row) {
  const Dequantiser dequantised(terms);
  for_each_vector(row.size(), [=](std::size_t at, std::size_t count) HWY_ATTR {
    store(dequantised(load(sums + at), at, row_scale, activation), row.data() + at, count);
  });
}

std::size_t best_of(const float* scores, std::size_t size) {
  const Floats lowest = hn::Set(kFloats, std::numeric_limits<float>::lowest());
  Floats highest = lowest;
  for_each_vector(size, [&](std::size_t at, std::size_t count) HWY_ATTR {
    highest = hn::Max(highest, hn::LoadNOr(lowest, kFloats, scores + at, count));
  });
  highest = hn::MaxOfLanes(kFloats, highest);
  for (std::size_t at = 0; at < size; at += kLanes) {
    const auto is_highest = hn::Eq(hn::LoadNOr(lowest, kFloats, scores + at, size - at), highest);
    if (!hn::AllFalse(kFloats, is_highest))
      return std::min(at + hn::FindKnownFirstTrue(kFloats, is_highest), size - 1);
  }
  return 0;
}

void multiply_each(const float* left, const float* right, std::size_t size, float* products) {
  for_each_vector(size, [=](std::size_t at, std::size_t count) HWY_ATTR {
    store(hn::Mul(load(left + at, count), load(right + at, count)), products + at, count);
  });
}

void add_and_rectify(float* target, std::size_t size, std::span<const float* const> terms) {
  for_each_vector(size, [=](std::size_t at, std::size_t count) HWY_ATTR {
    Floats sum = load(target + at, count);
    for (const float* term : terms) sum = hn::Add(sum, load(term + at, count));
    store(hn::Max(sum, hn::Zero(kFloats)), target + at, count);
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
HWY_EXPORT(best_of);
HWY_EXPORT(multiply_each);
HWY_EXPORT(add_and_rectify);

float dot(std::span<const float> left, std::span<const float> right) {
  return HWY_DYNAMIC_DISPATCH(dot)(left.data(), right.data(), left.size());
}

Matrix dot_rows(Rows left, Rows right) {
  Matrix products = Matrix::unset(left.rows(), right.rows());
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
  HWY_DYNAMIC_DISPATCH(dequantise)(sums, row_scale, terms, activation, row);
}

std::size_t best_of(std::span<const float> scores) {
  return HWY_DYNAMIC_DISPATCH(best_of)(scores.data(), scores.size());
}

void multiply_each(std::span<const float> left, std::span<const float> right, std::span<float> products) {
  HWY_DYNAMIC_DISPATCH(multiply_each)(left.data(), right.data(), products.size(), products.data());
}

void add_and_rectify(std::span<float> target, std::initializer_list<const float*> terms) {
  HWY_DYNAMIC_DISPATCH(add_and_rectify)(target.data(), target.size(), terms);
}

}  // namespace connote
#endif
