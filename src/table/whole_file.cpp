#include "table/whole_file.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>

#include "connote/error.h"

namespace connote {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kDraftExtension = ".connote-draft";

}  // namespace

WholeFile::WholeFile(fs::path path) : path_(std::move(path)), file_(stdout, std::fflush) {
  if (path_ == "-") path_.clear();
  if (path_.empty()) return;
  std::error_code unreadable;
  const fs::file_status status = fs::status(path_, unreadable);
  if (fs::is_regular_file(status)) path_ = fs::canonical(path_);
  if (fs::is_regular_file(status) || !fs::exists(status)) {
    draft_ = path_.parent_path() / fmt::format(".{:08x}{}", std::random_device()(), kDraftExtension);
  }
  // A rename would replace a read-only file.
  const bool read_only = fs::is_regular_file(status) && access(path_.c_str(), W_OK) != 0;
  file_ = {read_only ? nullptr : std::fopen((draft_.empty() ? path_ : draft_).c_str(), "wb"), std::fclose};
  if (!file_) {
    throw InputError(
        fmt::format("Cannot write {}: {}.", path_.string(), std::generic_category().message(errno)));
  }
  if (fs::is_regular_file(status)) fs::permissions(draft_, status.permissions(), unreadable);
}

WholeFile::~WholeFile() {
  std::error_code already_gone;
  if (!draft_.empty()) fs::remove(draft_, already_gone);
}

void WholeFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail();
}

void WholeFile::commit() {
  flush();
  if (!draft_.empty() && std::rename(draft_.c_str(), path_.c_str()) != 0) fail();
  draft_.clear();
}

// A hard link never replaces a file, even over NFS. A file system without them gets a look and a rename.
bool WholeFile::commit_if_absent() {
  flush();
  if (link(draft_.c_str(), path_.c_str()) == 0) return true;
  if (errno == EEXIST || fs::exists(path_)) return false;
  commit();
  return true;
}

void WholeFile::flush() {
  if (std::fflush(file_.get()) != 0 || (!draft_.empty() && fsync(fileno(file_.get())) != 0)) fail();
}

bool WholeFile::is_terminal() const { return isatty(fileno(file_.get())) != 0; }

bool WholeFile::is_draft(const fs::path& path) { return path.extension() == kDraftExtension; }

void WholeFile::fail() const {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(),
                          "Cannot write " + (path_.empty() ? "to standard output" : path_.string()));
}

void replace_file(const fs::path& path, std::string_view content) {
  WholeFile file(path);
  file.write(content);
  file.commit();
}

bool create_file(const fs::path& path, std::string_view content) {
  if (fs::exists(path)) return false;
  WholeFile file(path);
  file.write(content);
  return file.commit_if_absent();
}

}  // namespace connote
