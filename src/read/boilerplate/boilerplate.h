#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "read/boilerplate/reason.h"
#include "text/document.h"

namespace connote {

class Pattern;

// Finds what is not the article in a document. Safe to call from many threads.
class Boilerplate {
 public:
  // `repeats` are those of find_repeats. With `patterns_only`, only sentences that match a pattern go. Throws
  // InputError for a pattern that is no regular expression.
  Boilerplate(const std::vector<std::string>& patterns, bool patterns_only,
              std::vector<std::uint64_t> repeats = {});

  // Takes it out of the document's passages, and returns it in order. What stood within a paragraph becomes
  // as many spaces, so that the sentence around it reads on and no offset in code points changes.
  std::vector<LeftOut> remove_from(Document& document) const;

 private:
  std::vector<std::shared_ptr<const Pattern>> patterns_;
  bool patterns_only_;
  std::vector<std::uint64_t> repeats_;
};

}  // namespace connote
