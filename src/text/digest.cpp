#include "text/digest.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace connote {

Digest& Digest::add(std::string_view part) {
  state_ = XXH3_64bits_withSeed(part.data(), part.size(), state_);
  return *this;
}

std::string Digest::hex() const { return fmt::format("{:016x}", state_); }

}  // namespace connote
