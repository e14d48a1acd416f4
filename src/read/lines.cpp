#include "read/lines.h"

namespace connote {
namespace {

constexpr std::string_view kNoBreakSpace = "\u00a0";

bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

std::size_t leading_space(std::string_view text) {
  if (!text.empty() && is_space(text.front())) return 1;
  return text.starts_with(kNoBreakSpace) ? kNoBreakSpace.size() : 0;
}

std::size_t trailing_space(std::string_view text) {
  if (!text.empty() && is_space(text.back())) return 1;
  return text.ends_with(kNoBreakSpace) ? kNoBreakSpace.size() : 0;
}

}  // namespace

std::string_view trim(std::string_view text) {
  while (const std::size_t size = leading_space(text)) text.remove_prefix(size);
  while (const std::size_t size = trailing_space(text)) text.remove_suffix(size);
  return text;
}

std::string squeeze(std::string_view text) {
  std::string squeezed;
  for (text = trim(text); !text.empty();) {
    const std::size_t space = leading_space(text);
    if (space == 0) {
      squeezed += text.front();
    } else if (squeezed.back() != ' ') {
      squeezed += ' ';
    }
    text.remove_prefix(std::max<std::size_t>(space, 1));
  }
  return squeezed;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  for (const char* line_feed = text.data(); !text.empty();) {
    if (line_feed <= text.data()) line_feed = text.data() + std::min(text.find('\n'), text.size());
    const std::string_view line = text.substr(0, line_feed - text.data());
    lines.push_back(line.substr(0, line.find('\r')));
    text.remove_prefix(lines.back().size());
    // A file converted to CR LF twice ends its lines in CR CR LF.
    const std::size_t line_end = text.starts_with("\r\r\n") ? 3 : text.starts_with("\r\n") ? 2 : 1;
    text.remove_prefix(std::min(line_end, text.size()));
  }
  return lines;
}

ByteSpan span_of(std::string_view part, std::string_view text) {
  const auto begin = static_cast<std::uint32_t>(part.begin() - text.begin());
  return {begin, begin + static_cast<std::uint32_t>(part.size())};
}

}  // namespace connote
