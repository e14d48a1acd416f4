#include "model/compact_rows.h"

#include "model/kernels.h"

namespace connote {

void CompactRows::set(std::size_t row, std::span<const float> values) {
  scales_[row] = quantise(values, &values_[row * columns_]);
}

void CompactRows::get(std::size_t row, std::span<float> values) const {
  const std::uint8_t* stored = &values_[row * columns_];
  const float scale = scales_[row];
  for (std::size_t at = 0; at < values.size(); ++at)
    values[at] = scale * static_cast<float>(stored[at] - kZeroPoint);
}

}  // namespace connote
