#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "connote/table.h"

namespace connote {

std::string printable(std::string_view text) {
  std::string shown;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    UChar32 letter = 0;
    U8_NEXT_OR_FFFD(text, at, text.size(), letter);  // NOLINT(bugprone-inc-dec-in-conditions)
    if (u_charType(letter) == U_CONTROL_CHAR && letter != '\n' && letter != '\t') {
      shown += fmt::format("\\x{:02x}", letter);
    } else if (u_hasBinaryProperty(letter, UCHAR_BIDI_CONTROL)) {
      shown += fmt::format("\\u{:04x}", letter);
    } else {
      shown += letter == 0xFFFD ? "\uFFFD" : text.substr(start, at - start);
    }
  }
  return shown;
}

}  // namespace connote
