#include "text/offsets.h"

#include <algorithm>

namespace connote {
namespace {

constexpr std::uint32_t kBlock = 32;

bool starts_code_point(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; }

std::uint32_t count_code_points(std::string_view text) {
  return static_cast<std::uint32_t>(std::ranges::count_if(text, starts_code_point));
}

}  // namespace

OffsetIndex::OffsetIndex(std::string_view text) : text_(text) {
  std::uint32_t count = 0;
  for (std::size_t byte = 0; byte <= text.size(); byte += kBlock) {
    before_block_.push_back(count);
    count += count_code_points(text.substr(byte, kBlock));
  }
}

CodePointSpan OffsetIndex::code_points(ByteSpan span) const {
  return {code_point_at(span.begin), code_point_at(span.end)};
}

ByteSpan OffsetIndex::bytes(CodePointSpan span) const { return {byte_at(span.begin), byte_at(span.end)}; }

std::uint32_t OffsetIndex::code_point_at(std::uint32_t byte) const {
  const std::uint32_t block = byte / kBlock;
  return before_block_.at(block) + count_code_points(text_.substr(block * kBlock, byte % kBlock));
}

std::uint32_t OffsetIndex::byte_at(std::uint32_t code_point) const {
  const auto block = std::ranges::upper_bound(before_block_, code_point) - before_block_.begin() - 1;
  std::uint32_t count = before_block_[block];
  auto byte = static_cast<std::uint32_t>(block * kBlock);
  for (; byte < text_.size(); ++byte) {
    if (starts_code_point(text_[byte]) && count++ == code_point) break;
  }
  return byte;
}

}  // namespace connote
