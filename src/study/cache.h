#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace connote {

// The named parts of a file of the cache.
using CacheParts = std::map<std::string, std::string_view>;

template <typename Value>
  requires std::is_trivially_copyable_v<Value>
std::string_view bytes_of(const std::vector<Value>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

// A file of the cache, open for reading. Each part has a checksum.
class CacheFile {
 public:
  // False if the file is missing or stale, or if a part that was asked for was missing or damaged.
  bool is_sound() const { return is_sound_; }
  std::vector<std::string> parts() const;

  // What it gives is of no use unless the file is sound afterwards.
  template <typename Value>
    requires std::is_trivially_copyable_v<Value>
  std::vector<Value> read(std::string_view part) {
    std::vector<Value> values(size_of(part) / sizeof(Value));
    read_into(part, values.data(), values.size() * sizeof(Value));
    return values;
  }

 private:
  friend class Cache;
  struct Part {
    std::array<char, 40> name{};
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    std::uint64_t checksum = 0;
  };

  const Part* find(std::string_view part) const;
  std::size_t size_of(std::string_view part) const;
  void read_into(std::string_view part, void* bytes, std::size_t size);

  std::shared_ptr<std::FILE> file_;
  std::vector<Part> parts_;
  bool is_sound_ = false;
};

// What questions keep in a large study's folder, so that the next one need not work it out again. A file is
// found only by the key that it was written with, which must cover all that it was made from. No answer
// depends on the cache, so a failure to read or write it is no error.
class Cache {
 public:
  static constexpr std::string_view kFolder = ".connote-cache";

  // A study of few shards has none. Nor has any if CONNOTE_NO_CACHE is set.
  Cache(const std::filesystem::path& study, std::size_t shards);

  bool is_used() const { return !folder_.empty(); }
  bool is_writable() const { return is_writable_; }

  CacheFile open(const std::string& name, std::uint64_t key) const;
  // The file appears whole or not at all, so other programs may read and write at the same time.
  void write(const std::string& name, std::uint64_t key, const CacheParts& parts) const;
  // Removes what killed programs have left.
  void tidy() const;

 private:
  std::filesystem::path folder_;
  bool is_writable_ = false;
};

// It changes when the file is replaced, written to or copied.
std::string stamp_of(const std::filesystem::path& file);

// The stamp of the library that is running.
const std::string& build_stamp();

}  // namespace connote
