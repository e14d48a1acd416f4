#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <vector>

#include "study/cache.h"
#include "study/shard.h"

namespace connote {

// A column of one shard's table, in a form that needs no decoding, so that single rows can be picked from it.
class PackedColumn {
 public:
  explicit PackedColumn(std::vector<char> bytes);

  std::string_view bytes() const { return bytes_of(bytes_); }
  std::size_t size() const { return layout_.rows; }

  // Equal cells have equal codes. That of null is 0, and that of a whole number is one more than it.
  std::uint32_t code(std::size_t row) const {
    const char* codes = bytes_.data() + sizeof(Layout);
    if (layout_.width == 1) return load<std::uint8_t>(codes, row);
    return layout_.width == 2 ? load<std::uint16_t>(codes, row) : load<std::uint32_t>(codes, row);
  }
  Cell cell(std::size_t row) const;

  // It is followed by the codes and, for text, by where each distinct text starts and by those texts.
  struct Layout {
    std::uint32_t alternative = 0;  // Of Cell.
    std::uint32_t width = 0;        // Of a code, in bytes.
    std::uint32_t rows = 0;
    std::uint32_t starts = 0;
  };

 private:
  template <typename Value>
  static Value load(const char* values, std::size_t at) {
    Value value;
    std::memcpy(&value, values + at * sizeof value, sizeof value);
    return value;
  }

  std::vector<char> bytes_;
  Layout layout_;
};

// The named columns of a shard's table, from the cache. Those that it lacks are read and added to it. Nothing
// if they cannot be kept there.
std::optional<std::vector<PackedColumn>> packed_columns(const Cache& cache, const Shard& shard,
                                                        std::string_view table, const Columns& columns);

}  // namespace connote
