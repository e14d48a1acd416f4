#pragma once

#include <re2/re2.h>

#include <stdexcept>
#include <string_view>

namespace connote {

// A regular expression that matches in linear time. Unlike a plain RE2 it never logs to standard error.
class Pattern : public RE2 {
 public:
  explicit Pattern(std::string_view expression) : RE2(expression, RE2::Quiet) {
    if (!ok()) throw std::logic_error(error());
  }
};

}  // namespace connote
