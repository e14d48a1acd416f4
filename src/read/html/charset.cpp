#include "read/html/charset.h"

#include <re2/re2.h>

#include "read/text_file.h"

namespace connote {

std::string decode_page(std::string_view bytes, std::string_view content_type) {
  constexpr std::size_t kHeadBytes = 8192;
  static const RE2 kInHeader(R"re((?i)charset\s*=\s*["']?([\w.:-]+))re", RE2::Latin1);
  static const RE2 kInPage(R"re((?i)<(?:meta\b[^<>]*charset|\?xml\b[^<>]*encoding)\s*=\s*["']?([\w.:-]+))re",
                           RE2::Latin1);
  static const RE2 kByteOrderMark(R"(^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff))", RE2::Latin1);
  // decode() reads all of these, and pages that were saved again as UTF-8 keep their old label.
  static const RE2 kOrdinary(R"((?i)utf-?\d+|(?:us-)?ascii|iso[-_]?8859-?1|latin-?1|(?:windows-|cp)1252)",
                             RE2::Latin1);
  std::string charset;
  const bool is_declared = RE2::PartialMatch(content_type, kInHeader, &charset) ||
                           RE2::PartialMatch(bytes.substr(0, kHeadBytes), kInPage, &charset);
  if (is_declared && !RE2::PartialMatch(bytes, kByteOrderMark) && !RE2::FullMatch(charset, kOrdinary)) {
    if (auto text = decode_as(bytes, charset)) return std::move(*text);
  }
  return decode(bytes);
}

}  // namespace connote
