#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace connote {

// A file that appears whole or not at all: it is written under a hidden name, and commit() renames it.
// An empty path or "-" is standard output. That, a device and a named pipe are written directly.
class WholeFile {
 public:
  // Throws InputError if the file cannot be made.
  explicit WholeFile(std::filesystem::path path);
  WholeFile(const WholeFile&) = delete;
  WholeFile& operator=(const WholeFile&) = delete;
  ~WholeFile();

  void write(std::string_view bytes);
  void commit();
  // Commits unless the file exists, and says whether it did. Of programs that try at once, one succeeds.
  bool commit_if_absent();
  bool is_terminal() const;

  // Whether a killed program left this file unfinished.
  static bool is_draft(const std::filesystem::path& path);

 private:
  void flush();
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::filesystem::path draft_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

// Writes a file whole, in place of any that is there.
void replace_file(const std::filesystem::path& path, std::string_view content);

// Writes a file whole unless it exists, and says whether it did.
bool create_file(const std::filesystem::path& path, std::string_view content);

}  // namespace connote
