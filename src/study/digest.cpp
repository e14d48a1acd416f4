#include "study/digest.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <fstream>
#include <set>

namespace connote {
namespace fs = std::filesystem;

Digest& Digest::add(std::string_view part) {
  state_ = XXH3_64bits_withSeed(part.data(), part.size(), state_);
  return *this;
}

std::string Digest::hex() const { return fmt::format("{:016x}", state_); }

std::string folder_digest(const fs::path& folder) {
  Digest digest;
  std::string block(std::size_t{1} << 20, '\0');
  for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    const std::string name = file.filename().string();
    if (!fs::is_regular_file(file) || name.starts_with('.') || name.ends_with(".md")) continue;
    digest.add(name);
    std::ifstream content(file, std::ios::binary);
    while (content.read(block.data(), std::ssize(block)).gcount() > 0) {
      digest.add(std::string_view(block).substr(0, content.gcount()));
    }
  }
  return digest.hex();
}

}  // namespace connote
