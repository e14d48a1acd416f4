#pragma once

#include <arrow/result.h>
#include <arrow/status.h>

#include <stdexcept>

namespace connote {

// Turns Arrow's failures into exceptions.
inline void checked(const arrow::Status& status) {
  if (!status.ok()) throw std::runtime_error(status.message());
}

template <typename Value>
Value checked(arrow::Result<Value> result) {
  checked(result.status());
  return std::move(result).ValueUnsafe();
}

}  // namespace connote
