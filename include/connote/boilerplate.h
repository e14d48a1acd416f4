#pragma once

#include <string>
#include <vector>

namespace connote {

// By default an article is analysed without its credits, bylines, appeals, links and what its outlet repeats.
struct BoilerplateOptions {
  // --keep-boilerplate
  bool keep = false;
  // --boilerplate: regular expressions, in any letter case. A sentence that matches one is left out in any
  // case.
  std::vector<std::string> patterns;
};

}  // namespace connote
