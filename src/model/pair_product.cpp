#include "model/pair_product.h"

#include "model/targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/pair_product.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "model/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace connote::HWY_NAMESPACE {
namespace {

// A tile of sums takes half of the vector registers.
constexpr std::size_t kTileRows = kLanes == 16 ? 8 : 4;
constexpr std::size_t kTileVectors = 2;

constexpr hn::RebindToSigned<FloatTag> kSums;
constexpr hn::Repartition<std::int16_t, FloatTag> kHalves;
using Sums = hn::Vec<decltype(kSums)>;

HWY_INLINE void multiply_tile(const PairProduct& product, std::size_t first_row, std::size_t first_column) {
  // Some targets keep the two terms of a pair apart until the end.
  Sums even[kTileRows * kTileVectors];
  Sums odd[kTileRows * kTileVectors];
  CONNOTE_UNROLL
  for (std::size_t cell = 0; cell < kTileRows * kTileVectors; ++cell)
    even[cell] = odd[cell] = hn::Zero(kSums);
  const Pair* left = product.left + first_row * product.left_row_stride;
  const Pair* right = product.right + first_column;
  for (std::size_t pair = 0; pair < product.pairs; ++pair) {
    CONNOTE_UNROLL
    for (std::size_t cell = 0; cell < kTileRows * kTileVectors; ++cell) {
      const auto factor = hn::Set(kBits, left[cell / kTileVectors * product.left_row_stride]);
      const auto columns = load(right + cell % kTileVectors * kLanes);
      even[cell] = hn::ReorderWidenMulAccumulate(kSums, hn::BitCast(kHalves, factor),
                                                 hn::BitCast(kHalves, columns), even[cell], odd[cell]);
    }
    left += product.left_pair_stride;
    right += kPairColumnStep;
  }
  std::int32_t* sums = product.sums + first_row * product.sums_stride + first_column;
  CONNOTE_UNROLL
  for (std::size_t cell = 0; cell < kTileRows * kTileVectors; ++cell) {
    store(hn::RearrangeToOddPlusEven(even[cell], odd[cell]),
          sums + cell / kTileVectors * product.sums_stride + cell % kTileVectors * kLanes);
  }
}

void multiply(PairProduct product) {
  for (std::size_t row = 0; row < product.rows; row += kTileRows) {
    for (std::size_t column = 0; column < kPairColumnStep; column += kTileVectors * kLanes) {
      multiply_tile(product, row, column);
    }
  }
}

}  // namespace
}  // namespace connote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace connote {

HWY_EXPORT(multiply);

void multiply(const PairProduct& product) { HWY_DYNAMIC_DISPATCH(multiply)(product); }

}  // namespace connote
#endif
