#include "read/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <locale.h>

#include <array>

#include "read/handle.h"
#include "read/lines.h"
#include "read/text_file.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr std::size_t kMaxParts = 50'000;

// libarchive gives a part's name in the thread's locale, and drops a name that the locale cannot spell.
class Utf8Locale {
 public:
  Utf8Locale() = default;
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(previous_); }

 private:
  Handle<std::remove_pointer_t<locale_t>, freelocale> utf8_{newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)};
  locale_t previous_ = uselocale(utf8_.get());
};

bool is_media(const std::filesystem::path& part) {
  return is_one_of(fold(part.extension().string()), {".png", ".jpg", ".jpeg", ".gif", ".tiff", ".emf", ".wmf",
                                                     ".ttf", ".otf", ".woff", ".mp3", ".mp4", ".bin"});
}

}  // namespace

Zip::Zip(InputFile file) : file_(std::move(file)) {
  const std::string bytes = read_bytes(file_);
  const Utf8Locale locale;
  const Handle<archive, archive_read_free> zip(archive_read_new());
  const auto check = [&](auto result) {
    if (result >= ARCHIVE_WARN) return result;
    throw UnreadableFile(file_,
                         "the file is damaged, protected by a password or not of the type it is named for");
  };
  archive_read_support_format_zip(zip.get());
  check(archive_read_open_memory(zip.get(), bytes.data(), bytes.size()));
  std::size_t unpacked = 0;
  std::size_t count = 0;
  std::array<char, 16'384> block{};
  for (archive_entry* entry = nullptr; check(archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
    if (++count > kMaxParts) throw UnreadableFile(file_, fmt::format("it has over {} parts", kMaxParts));
    const char* name = archive_entry_pathname(entry);
    if (name == nullptr || is_media(name)) continue;
    std::string& part = parts_[name];
    while (const auto size = archive_read_data(zip.get(), block.data(), block.size())) {
      if (size < 0) check(ARCHIVE_FATAL);
      unpacked += size;
      check_size(file_, unpacked, "its unpacked text");
      part.append(block.data(), size);
    }
  }
}

const std::string& Zip::at(const std::string& part) const {
  const auto found = parts_.find(part);
  if (found == parts_.end())
    throw UnreadableFile(file_, fmt::format("the file is damaged: it lacks {}", part));
  return found->second;
}

Markup Zip::xml(const std::string& part) const { return Markup::xml(decode(at(part)), file_); }

std::string linked_part(const std::string& from, const std::string& link) {
  return (std::filesystem::path(from).parent_path() / link)
      .lexically_normal()
      .relative_path()
      .generic_string();
}

}  // namespace connote
