#pragma once

#include <stdexcept>

namespace connote {

// A wrong call or unusable input. The message names the file, the row and the remedy. message.h says how it
// names options.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace connote
