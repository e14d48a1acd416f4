#pragma once

#include <vector>

#include "model/linear.h"
#include "model/reading.h"

namespace connote {

// Finds reported speech, and who is said to have said it.
class AttributionHead {
 public:
  AttributionHead(const TensorFile& file, std::size_t width);

  // `contexts` has a row for each word of the stretches, in order.
  std::vector<Attribution> find(std::span<const WordRange> stretches, Rows contexts) const;

 private:
  Linear scores_;
};

}  // namespace connote
