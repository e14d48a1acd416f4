#include "read/words.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace connote {

std::vector<std::string_view> letter_runs(std::string_view text) {
  std::vector<std::string_view> runs;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = at;
    UChar32 character = 0;
    U8_NEXT_UNSAFE(text, at, character);
    if ((U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) != 0) continue;
    if (end > begin) runs.push_back(text.substr(begin, end - begin));
    begin = at;
  }
  if (begin < text.size()) runs.push_back(text.substr(begin));
  return runs;
}

}  // namespace connote
