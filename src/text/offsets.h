#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace connote {

// A half-open range of bytes in UTF-8 text. Everything in memory counts bytes.
struct ByteSpan {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
  bool contains(ByteSpan other) const { return begin <= other.begin && other.end <= end; }
  bool operator==(const ByteSpan&) const = default;
};

// A half-open range of Unicode code points. Every table counts code points.
struct CodePointSpan {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  bool operator==(const CodePointSpan&) const = default;
};

// Converts between the two for one valid UTF-8 text, which must outlive the index.
class OffsetIndex {
 public:
  explicit OffsetIndex(std::string_view text);

  CodePointSpan code_points(ByteSpan span) const;
  ByteSpan bytes(CodePointSpan span) const;

 private:
  std::uint32_t code_point_at(std::uint32_t byte) const;
  std::uint32_t byte_at(std::uint32_t code_point) const;

  std::string_view text_;
  std::vector<std::uint32_t> before_block_;  // Code points before each block of bytes.
};

}  // namespace connote
