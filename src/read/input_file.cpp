#include "read/input_file.h"

#include <archive.h>
#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "read/memory_tables.h"

namespace connote {
namespace {

constexpr std::size_t kBlockBytes = std::size_t{64} << 10;

}  // namespace

std::string name_for_messages(const std::filesystem::path& path) {
  return (memory_table(path) ? path.filename() : path).string();
}

void check_size(const InputFile& file, std::size_t bytes, std::string_view what) {
  if (bytes <= kMaxDocumentBytes) return;
  throw UnreadableFile(
      file, fmt::format("{} is over the limit of {} MiB; split it", what, kMaxDocumentBytes >> 20));
}

ByteStream::ByteStream(InputFile file)
    : file_(std::move(file)), archive_(archive_read_new(), archive_read_free), buffer_(kBlockBytes, '\0') {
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
}

void ByteStream::fail() const {
  if (archive_errno(archive_.get()) == EACCES) throw UnreadableFile(file_, "no permission to read the file");
  const char* cause = archive_error_string(archive_.get());
  throw UnreadableFile(file_,
                       fmt::format("the file is damaged or cut short ({})", cause ? cause : "no data"));
}

std::string_view ByteStream::read() {
  if (empty_) return {};
  const auto size = archive_read_data(archive_.get(), buffer_.data(), buffer_.size());
  if (size < 0) fail();
  unpacked_ += size;
  return {buffer_.data(), static_cast<std::size_t>(size)};
}

bool ByteStream::is_compressed() const { return archive_filter_count(archive_.get()) > 1; }

double ByteStream::fraction_read() const {
  if (size_ == 0) return 1;
  const double read = is_compressed() ? archive_filter_bytes(archive_.get(), -1) : unpacked_;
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
