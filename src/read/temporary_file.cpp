#include "read/temporary_file.h"

#include <unistd.h>

#include <array>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

namespace connote {

TemporaryFile::TemporaryFile(const std::istream& content) {
  const std::filesystem::path folder = std::filesystem::temp_directory_path();
  std::string name = (folder / "connote-XXXXXX").string();
  const int descriptor = mkstemp(name.data());
  if (descriptor >= 0) {
    close(descriptor);
    path_ = name;
    std::ofstream copy(path_, std::ios::binary);
    std::array<char, 16'384> block{};
    while (const auto size = content.rdbuf()->sgetn(block.data(), block.size())) {
      if (!copy.write(block.data(), size)) break;
    }
    if (copy.flush()) return;
    std::filesystem::remove(path_);
  }
  throw std::runtime_error("cannot write in " + folder.string() + "; free some space or set TMPDIR");
}

TemporaryFile::~TemporaryFile() {
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
}

}  // namespace connote
