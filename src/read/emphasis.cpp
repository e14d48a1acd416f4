#include "read/emphasis.h"
#include "read/pattern.h"

namespace connote {

std::string without_emphasis(std::string line) {
  constexpr int kDeepestNesting = 4;
  static const Pattern kStars(R"((^|[^\\])\*([^\s*\\]|[^\s*][^*]*[^\s*\\])\*)");
  static const Pattern kUnderscores(R"((^|[^\\\pL\d])_([^\s_\\]|[^\s_][^_]*[^\s_\\])_($|[^\pL\d]))");
  static const Pattern kEscape(R"(\\([[:punct:]]))");
  for (int depth = 0; depth < kDeepestNesting; ++depth) {
    if (RE2::GlobalReplace(&line, kStars, R"(\1\2)") + RE2::GlobalReplace(&line, kUnderscores, R"(\1\2\3)") ==
        0)
      break;
  }
  RE2::GlobalReplace(&line, kEscape, R"(\1)");
  return line;
}

}  // namespace connote
