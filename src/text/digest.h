#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace connote {

// A hash of a sequence of strings, to notice change. It is no guard against forgery.
class Digest {
 public:
  Digest& add(std::string_view part);
  std::uint64_t value() const { return state_; }
  std::string hex() const;

 private:
  std::uint64_t state_ = 0;
};

}  // namespace connote
