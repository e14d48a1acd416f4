#pragma once

#include <span>
#include <string>

#include "read/boilerplate/boilerplate.h"
#include "study/shard.h"
#include "text/annotation.h"
#include "text/document.h"

namespace connote {

// A document with all that was found in it, or with the reason why it is set aside.
struct Analysed {
  Document document;
  Annotation annotation;
  std::string signature;
  std::string skip_reason;
  std::vector<LeftOut> boilerplate;
};

// Writes every table of a shard, and commits it.
void store(const Shard& shard, std::span<const Analysed> documents);

}  // namespace connote
