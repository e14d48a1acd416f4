#include "read/emphasis.h"

#include <re2/re2.h>

namespace connote {

std::string without_emphasis(std::string line) {
  constexpr int kDeepestNesting = 4;
  static const RE2 kStars(R"((^|[^\\])\*([^\s*\\]|[^\s*][^*]*[^\s*\\])\*)");
  static const RE2 kUnderscores(R"((^|[^\\\pL\d])_([^\s_\\]|[^\s_][^_]*[^\s_\\])_($|[^\pL\d]))");
  static const RE2 kEscape(R"(\\([[:punct:]]))");
  for (int depth = 0; depth < kDeepestNesting; ++depth) {
    if (RE2::GlobalReplace(&line, kStars, R"(\1\2)") + RE2::GlobalReplace(&line, kUnderscores, R"(\1\2\3)") ==
        0)
      break;
  }
  RE2::GlobalReplace(&line, kEscape, R"(\1)");
  return line;
}

}  // namespace connote
