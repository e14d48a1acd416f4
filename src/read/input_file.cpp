#include "read/input_file.h"

#include <archive.h>
#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "read/memory_tables.h"

namespace connote {
namespace {

constexpr std::size_t kBlockBytes = std::size_t{64} << 10;
constexpr std::size_t kUnpackedBlockBytes = std::size_t{1} << 20;

}  // namespace

std::string name_for_messages(const std::filesystem::path& path) {
  return (memory_table(path) ? path.filename() : path).string();
}

std::string too_large(std::string_view what) {
  return fmt::format("{} is over the limit of {} MiB; split it", what, kMaxDocumentBytes >> 20);
}

void check_size(const InputFile& file, std::size_t bytes, std::string_view what) {
  if (bytes > kMaxDocumentBytes) throw UnreadableFile(file, too_large(what));
}

ByteStream::ByteStream(InputFile file)
    : file_(std::move(file)), archive_(archive_read_new(), archive_read_free) {
  std::error_code error;
  const auto status = std::filesystem::status(file_.path, error);
  if (error == std::errc::no_such_file_or_directory)
    throw UnreadableFile(file_, "no such file; check the path");
  if (error) throw UnreadableFile(file_, error.message());
  if (is_directory(status)) throw UnreadableFile(file_, "this is a folder; name a file in it");
  if (is_regular_file(status)) size_ = std::filesystem::file_size(file_.path);

  archive_read_support_filter_gzip(archive_.get());
  archive_read_support_filter_bzip2(archive_.get());
  archive_read_support_filter_xz(archive_.get());
  archive_read_support_filter_zstd(archive_.get());
  archive_read_support_format_raw(archive_.get());
  archive_read_support_format_empty(archive_.get());
  if (archive_read_open_filename(archive_.get(), file_.path.c_str(), kBlockBytes) != ARCHIVE_OK) fail();
  archive_entry* entry = nullptr;
  const int result = archive_read_next_header(archive_.get(), &entry);
  if (result < ARCHIVE_WARN) fail();
  empty_ = result == ARCHIVE_EOF;
  compressed_ = archive_filter_count(archive_.get()) > 1;
}

void ByteStream::fail() const {
  if (archive_errno(archive_.get()) == EACCES) throw UnreadableFile(file_, "no permission to read the file");
  const char* cause = archive_error_string(archive_.get());
  throw UnreadableFile(file_,
                       fmt::format("the file is damaged or cut short ({})", cause ? cause : "no data"));
}

ByteStream::Block ByteStream::read_block(archive* source, std::size_t size) {
  std::string bytes(size, '\0');
  const auto read = archive_read_data(source, bytes.data(), size);
  bytes.resize(std::max<la_ssize_t>(read, 0));
  return {std::move(bytes), archive_filter_bytes(source, -1), read < 0};
}

std::string_view ByteStream::read() {
  if (empty_) return {};
  block_ = next_block_.valid() ? next_block_.get() : read_block(archive_.get(), kBlockBytes);
  if (block_.failed) fail();
  unpacked_ += std::ssize(block_.bytes);
  // Unpacking is half the work of reading, so past a file's first block it runs a block ahead.
  if (compressed_ && !block_.bytes.empty() && std::cmp_greater(unpacked_, kBlockBytes))
    next_block_ = std::async(std::launch::async, read_block, archive_.get(), kUnpackedBlockBytes);
  return block_.bytes;
}

double ByteStream::fraction_read() const {
  if (size_ == 0) return 1;
  const double read = compressed_ ? block_.file_bytes_read : unpacked_;
  return std::min(1.0, read / size_);
}

std::string read_bytes(const InputFile& file) {
  ByteStream stream(file);
  std::string bytes;
  for (std::string_view block; !(block = stream.read()).empty();) {
    check_size(file, bytes.size() + block.size(), "the file");
    bytes += block;
  }
  return bytes;
}

}  // namespace connote
