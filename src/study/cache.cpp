#include "study/cache.h"

#include <dlfcn.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <random>
#include <utility>

#include "text/digest.h"

namespace connote {
namespace fs = std::filesystem;
namespace {

// A smaller study is read in a moment.
constexpr std::size_t kFewestShards = 8;
constexpr std::string_view kDraft = ".draft";

// A file is this, the list of its parts, and the parts.
struct Header {
  std::uint64_t checksum = 0;  // Of the key and the list.
  std::uint64_t parts = 0;
};

std::uint64_t checksum_of(std::string_view bytes) { return Digest().add(bytes).value(); }

std::uint64_t checksum_of(std::uint64_t key, std::string_view list) {
  return Digest().add(std::to_string(key)).add(list).value();
}

bool read_at(std::FILE* file, std::uint64_t offset, void* bytes, std::size_t size) {
  return size == 0 ||
         (fseeko(file, static_cast<off_t>(offset), SEEK_SET) == 0 && std::fread(bytes, size, 1, file) == 1);
}

std::string stamp_of_library() noexcept {
  Dl_info library{};
  if (dladdr(reinterpret_cast<const void*>(&build_stamp), &library) == 0) return "";
  return stamp_of(library.dli_fname);
}

// Taken on loading, as the library's file may be replaced while a program runs.
const std::string kBuildStamp = stamp_of_library();

}  // namespace

std::vector<std::string> CacheFile::parts() const {
  std::vector<std::string> names;
  names.reserve(parts_.size());
  for (const Part& part : parts_) names.emplace_back(part.name.data());
  return names;
}

const CacheFile::Part* CacheFile::find(std::string_view part) const {
  const auto found = std::ranges::find(parts_, part, [](const Part& one) { return one.name.data(); });
  return found == parts_.end() ? nullptr : &*found;
}

std::size_t CacheFile::size_of(std::string_view part) const {
  const Part* found = is_sound_ ? find(part) : nullptr;
  return found ? found->size : 0;
}

void CacheFile::read_into(std::string_view part, void* bytes, std::size_t size) {
  const Part* found = is_sound_ ? find(part) : nullptr;
  is_sound_ = found && read_at(file_.get(), found->offset, bytes, size) &&
              checksum_of({static_cast<const char*>(bytes), size}) == found->checksum;
}

Cache::Cache(const fs::path& study, std::size_t shards) {
  const char* refusal = std::getenv("CONNOTE_NO_CACHE");
  if (shards < kFewestShards || (refusal && *refusal) || kBuildStamp.empty()) return;
  folder_ = study / kFolder;
  std::error_code read_only;
  fs::create_directory(folder_, study, read_only);
  is_writable_ = fs::is_directory(folder_, read_only) && access(folder_.c_str(), W_OK) == 0;
}

CacheFile Cache::open(const std::string& name, std::uint64_t key) const {
  constexpr std::size_t kMostParts = 1000;
  CacheFile opened;
  std::FILE* file = is_used() ? std::fopen((folder_ / name).c_str(), "rb") : nullptr;
  if (file == nullptr) return opened;
  opened.file_ = {file, std::fclose};
  std::ignore = std::setvbuf(file, nullptr, _IONBF, 0);
  Header header;
  if (!read_at(file, 0, &header, sizeof header) || header.parts > kMostParts) return opened;
  std::vector<CacheFile::Part> parts(header.parts);
  opened.is_sound_ = read_at(file, sizeof header, parts.data(), bytes_of(parts).size()) &&
                     checksum_of(key, bytes_of(parts)) == header.checksum;
  if (opened.is_sound_) opened.parts_ = std::move(parts);
  return opened;
}

// Nothing waits for the disk, as the checksums catch what a power cut leaves.
void Cache::write(const std::string& name, std::uint64_t key, const CacheParts& parts) const {
  if (!is_writable_) return;
  std::vector<CacheFile::Part> list;
  std::uint64_t offset = sizeof(Header) + parts.size() * sizeof(CacheFile::Part);
  for (const auto& [part, bytes] : parts) {
    list.push_back({{}, std::exchange(offset, offset + bytes.size()), bytes.size(), checksum_of(bytes)});
    part.copy(list.back().name.data(), list.back().name.size() - 1);
  }
  const std::vector<Header> header = {{checksum_of(key, bytes_of(list)), list.size()}};
  std::random_device random;
  const fs::path draft = folder_ / fmt::format("{:08x}{:08x}{}", random(), random(), kDraft);
  std::ofstream file(draft, std::ios::binary);
  file << bytes_of(header) << bytes_of(list);
  for (const auto& [part, bytes] : parts) file << bytes;
  file.close();
  std::error_code failure;
  if (file) fs::rename(draft, folder_ / name, failure);
  if (!file || failure) fs::remove(draft, failure);
}

void Cache::tidy() const {
  const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
  std::error_code gone;
  for (fs::directory_iterator file(folder_, gone), end; file != end; file.increment(gone)) {
    if (file->path().extension() == kDraft && file->last_write_time(gone) < long_ago) fs::remove(*file, gone);
  }
}

std::string stamp_of(const fs::path& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0) return "";
#ifdef __APPLE__
  const timespec written = status.st_mtimespec;
#else
  const timespec written = status.st_mtim;
#endif
  return fmt::format("{} {} {} {}", status.st_ino, status.st_size, written.tv_sec, written.tv_nsec);
}

const std::string& build_stamp() { return kBuildStamp; }

}  // namespace connote
