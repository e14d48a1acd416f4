#include "lexicon/lexicon_table.h"

#include <algorithm>
#include <array>

#include "text/unicode.h"

namespace connote {
namespace {

template <typename IsSeparator>
std::string join_words(std::string_view text, char joint, IsSeparator is_separator) {
  std::string joined;
  for (const char letter : fold(text)) {
    if (!is_separator(static_cast<unsigned char>(letter))) {
      joined += letter;
    } else if (!joined.empty() && joined.back() != joint) {
      joined += joint;
    }
  }
  if (joined.ends_with(joint)) joined.pop_back();
  return joined;
}

}  // namespace

std::string label_key(std::string_view name) {
  return join_words(name, '_', [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
}

std::string entry_key(std::string_view entry) {
  std::string spaced(entry);
  constexpr std::string_view kNoBreakSpace = "\u00A0";
  for (std::size_t at = 0; (at = spaced.find(kNoBreakSpace, at)) != std::string::npos;) {
    spaced.replace(at, kNoBreakSpace.size(), " ");
  }
  return composed(join_words(spaced, ' ', [](unsigned char byte) { return byte <= ' ' || byte == '_'; }));
}

bool LexiconTable::Cell::is_missing() const {
  constexpr std::array<std::string_view, 5> kMarks = {"na", "n/a", "#n/a", "nan", "null"};
  return text.empty() || (!number && std::ranges::find(kMarks, fold(text)) != kMarks.end());
}

std::optional<std::size_t> LexiconTable::find_column(std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(header, name, label_key);
    if (found != header.end()) return found - header.begin();
  }
  return std::nullopt;
}

}  // namespace connote
