#pragma once

#include <filesystem>
#include <iosfwd>

namespace connote {

// A private copy of a stream on disk, for readers that go over their input more than once.
class TemporaryFile {
 public:
  explicit TemporaryFile(const std::istream& content);
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace connote
