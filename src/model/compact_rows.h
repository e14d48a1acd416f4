#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace connote {

// Rows of floats kept in a byte each, as a long text has a row for every word. All are zero at first. Threads
// may set different rows at once.
class CompactRows {
 public:
  CompactRows() = default;
  CompactRows(std::size_t rows, std::size_t columns)
      : columns_(columns), values_(rows * columns), scales_(rows) {}

  void set(std::size_t row, std::span<const float> values);
  void get(std::size_t row, std::span<float> values) const;

 private:
  std::size_t columns_ = 0;
  std::vector<std::uint8_t> values_;
  std::vector<float> scales_;
};

}  // namespace connote
