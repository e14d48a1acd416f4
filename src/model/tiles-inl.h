// The one loop of integer matrix products. Highway includes this once for each target.
#if defined(CONNOTE_MODEL_TILES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CONNOTE_MODEL_TILES_INL_H
#undef CONNOTE_MODEL_TILES_INL_H
#else
#define CONNOTE_MODEL_TILES_INL_H
#endif

#include "model/product_steps.h"
#include "model/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace connote::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)

// Neighbours along the summed dimension of a product, the first lowest: two 16-bit integers or four bytes.
using Cell = std::uint32_t;

struct Product {
  // Cell c of row r is left[r * left_row_stride + c * left_cell_stride], so either layout will do.
  const Cell* left = nullptr;
  std::size_t left_row_stride = 0;
  std::size_t left_cell_stride = 0;
  const Cell* right = nullptr;  // `cells` rows of kColumnStep columns.
  std::size_t rows = 0;         // `left` is padded from these to a multiple of kRowStep.
  std::size_t cells = 0;
  const Cell* next_right = nullptr;  // Fetched into the cache meanwhile, if kFetchNext.
};

inline constexpr bool kHasVnni = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL;

// A tile of sums takes half of the vector registers.
inline constexpr std::size_t kTileRows = kLanes == 16 ? 8 : 4;
inline constexpr std::size_t kTileVectors = 2;
inline constexpr std::size_t kTileSize = kTileRows * kTileVectors;

// `Term` is the type of the right side's terms. Bytes on the left are unsigned.
template <typename Term, bool kFetchNext, typename Take>
HWY_INLINE void multiply_tile(const Product& product, std::size_t first_row, std::size_t first_column,
                              Take take) {
  constexpr hn::Repartition<Term, FloatTag> kTerms;
  // Some targets keep the two terms of a pair apart until the end.
  Sums even[kTileSize];
  Sums odd[kTileSize];
  CONNOTE_UNROLL
  for (std::size_t at = 0; at < kTileSize; ++at) even[at] = odd[at] = hn::Zero(kSums);
  const Cell* left = product.left + first_row * product.left_row_stride;
  // A row of the right side has two cache lines, and tiles take turns to fetch them.
  const Cell* fetched =
      kFetchNext ? product.next_right + first_row / kTileRows % 2 * kColumnStep / 2 : nullptr;
  for (std::size_t cell = 0; cell < product.cells; ++cell, left += product.left_cell_stride) {
    const std::size_t place = cell * kColumnStep + first_column;
    if constexpr (kFetchNext) __builtin_prefetch(fetched + cell * kColumnStep, 0, 2);
    CONNOTE_UNROLL
    for (std::size_t at = 0; at < kTileSize; ++at) {
      const auto factor = hn::Set(kBits, left[at / kTileVectors * product.left_row_stride]);
      const auto columns = hn::BitCast(kTerms, load(product.right + place + at % kTileVectors * kLanes));
      if constexpr (sizeof(Term) == 1) {
        const hn::RebindToUnsigned<decltype(kTerms)> bytes;
        even[at] = hn::SumOfMulQuadAccumulate(kSums, hn::BitCast(bytes, factor), columns, even[at]);
      } else {
        even[at] =
            hn::ReorderWidenMulAccumulate(kSums, hn::BitCast(kTerms, factor), columns, even[at], odd[at]);
      }
    }
  }
  CONNOTE_UNROLL
  for (std::size_t at = 0; at < kTileSize; ++at) {
    take(first_row + at / kTileVectors, first_column + at % kTileVectors * kLanes,
         sizeof(Term) == 1 ? even[at] : hn::RearrangeToOddPlusEven(even[at], odd[at]));
  }
}

// Without VNNI, x86 multiplies bytes into sums of 16 bits, one for each half of a cell. This many cells add
// up in those before they are widened, if the weights are so small that no sum can overflow.
inline constexpr std::size_t kCellsInShortSum = 4;

template <typename Take>
HWY_INLINE void multiply_tile_in_short_sums(const Product& product, std::size_t first_row,
                                            std::size_t first_column, Take take) {
  constexpr hn::Repartition<std::int16_t, FloatTag> kShorts;
  constexpr hn::Repartition<std::int8_t, FloatTag> kWeights;
  constexpr hn::Repartition<std::uint8_t, FloatTag> kBytes;
  Sums sums[kTileSize];
  CONNOTE_UNROLL
  for (Sums& sum : sums) sum = hn::Zero(kSums);
  const Cell* left = product.left + first_row * product.left_row_stride;
  for (std::size_t first = 0; first < product.cells; first += kCellsInShortSum) {
    CONNOTE_UNROLL
    for (std::size_t at = 0; at < kTileSize; ++at) {
      const auto pairs = [&](std::size_t cell) HWY_ATTR {
        const auto factor = hn::Set(kBits, left[at / kTileVectors * product.left_row_stride + cell]);
        const auto columns =
            load(product.right + cell * kColumnStep + first_column + at % kTileVectors * kLanes);
        return hn::SatWidenMulPairwiseAdd(kShorts, hn::BitCast(kBytes, factor),
                                          hn::BitCast(kWeights, columns));
      };
      auto shorts = pairs(first);
      CONNOTE_UNROLL
      for (std::size_t cell = 1; cell < kCellsInShortSum; ++cell)
        shorts = hn::Add(shorts, pairs(first + cell));
      sums[at] = hn::Add(sums[at], hn::WidenMulPairwiseAdd(kSums, shorts, hn::Set(kShorts, 1)));
    }
  }
  CONNOTE_UNROLL
  for (std::size_t at = 0; at < kTileSize; ++at)
    take(first_row + at / kTileVectors, first_column + at % kTileVectors * kLanes, sums[at]);
}

// Calls take(row, column, sums) with each vector of the product while it is still in its register, also for
// rows of padding.
template <typename Term, bool kFetchNext = false, typename Take>
HWY_INLINE HWY_FLATTEN void multiply(const Product& product, Take take) {
  for (std::size_t row = 0; row < product.rows; row += kTileRows) {
    for (std::size_t column = 0; column < kColumnStep; column += kTileVectors * kLanes) {
      if constexpr (sizeof(Term) == 1 && !kHasVnni) {
        multiply_tile_in_short_sums(product, row, column, take);
      } else {
        multiply_tile<Term, kFetchNext>(product, row, column, take);
      }
    }
  }
}

}  // namespace connote::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
