#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "study/cache.h"

namespace connote {

// Many texts end to end, as two parts of a file of the cache.
struct PackedTexts {
  PackedTexts() = default;
  PackedTexts(CacheFile& file, const std::string& part)
      : letters(file.read<char>(part)), sizes(file.read<std::uint32_t>(part + " sizes")) {}

  void add(std::string_view text) {
    letters.insert(letters.end(), text.begin(), text.end());
    sizes.push_back(text.size());
  }

  void add_to(CacheParts& parts, const std::string& part) const {
    parts[part] = bytes_of(letters);
    parts[part + " sizes"] = bytes_of(sizes);
  }

  // Each in turn.
  std::string_view next() {
    const std::string_view text(letters.data() + offset, sizes[taken++]);
    offset += text.size();
    return text;
  }

  bool has_next() const { return taken < sizes.size(); }

  std::vector<char> letters;
  std::vector<std::uint32_t> sizes;
  std::size_t taken = 0;
  std::size_t offset = 0;
};

}  // namespace connote
