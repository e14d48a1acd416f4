#pragma once

#include <cstdint>
#include <vector>

#include "read/boilerplate/outline.h"

namespace connote {

// Tells whether a sentence is about what the rest of its article is, by its long and its capitalised words.
class Topic {
 public:
  struct Overlap {
    int words = 0;
    int shared = 0;  // Those that another paragraph has.
    int names = 0;
    int shared_names = 0;
    bool names_subject = false;  // One of its names is in several other paragraphs.

    bool is_on_topic() const { return names_subject || 2 * shared > words; }
  };

  explicit Topic(const Outline& outline);

  const Overlap& overlap(std::size_t sentence) const { return overlaps_[sentence]; }

 private:
  std::vector<Overlap> overlaps_;
};

}  // namespace connote
