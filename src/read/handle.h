#pragma once

#include <memory>

namespace connote {

template <auto release>
struct Release {
  template <typename T>
  void operator()(T* resource) const {
    release(resource);
  }
};

// Owns a resource of a C library, which `release` frees.
template <typename T, auto release>
using Handle = std::unique_ptr<T, Release<release>>;

}  // namespace connote
