#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <future>
#include <memory>
#include <string>
#include <string_view>

#include "connote/error.h"
#include "connote/message.h"

struct archive;

namespace connote {

// The most that one document, row or unpacked part of an archive may hold. Middlemarch is under 2 MiB.
constexpr std::size_t kMaxDocumentBytes = std::size_t{256} << 20;

// The path itself, or the name of a MemoryTable.
std::string name_for_messages(const std::filesystem::path& path);

// A file and what messages call it, which differs from its path for standard input.
struct InputFile {
  std::filesystem::path path;
  std::string name = name_for_messages(path);
};

// A file that cannot be read as what it claims to be. The message is "NAME: REASON".
class UnreadableFile : public InputError {
 public:
  UnreadableFile(const InputFile& file, const std::string& reason)
      : InputError(file.name + ": " + reason), reason_at_(file.name.size() + 2) {}

  // For a table, which must be the same whichever interface made it.
  std::string reason() const { return with_flags(what() + reason_at_); }

 private:
  std::size_t reason_at_;
};

// The reason to give for something that is past kMaxDocumentBytes.
std::string too_large(std::string_view what);
// Throws if `bytes` is past kMaxDocumentBytes. `what` names the thing that is too large.
void check_size(const InputFile& file, std::size_t bytes, std::string_view what);

// The bytes of a file, unpacked if it is compressed with gzip, bzip2, xz or Zstandard.
class ByteStream {
 public:
  explicit ByteStream(InputFile file);

  // The next bytes, valid until the next call. Empty at the end.
  std::string_view read();
  bool is_compressed() const { return compressed_; }
  double fraction_read() const;
  const InputFile& file() const { return file_; }

 private:
  struct Block {
    std::string bytes;
    std::int64_t file_bytes_read = 0;
    bool failed = false;
  };

  static Block read_block(archive* source, std::size_t size);
  [[noreturn]] void fail() const;

  InputFile file_;
  std::shared_ptr<archive> archive_;
  Block block_;
  std::future<Block> next_block_;  // After the archive, so that it ends first.
  std::uintmax_t size_ = 0;
  std::int64_t unpacked_ = 0;
  bool empty_ = false;
  bool compressed_ = false;
};

std::string read_bytes(const InputFile& file);

}  // namespace connote
