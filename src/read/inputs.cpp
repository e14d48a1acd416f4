#include "read/inputs.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <set>

#include "read/format.h"
#include "read/lines.h"
#include "read/memory_tables.h"
#include "read/text_file.h"

namespace connote {
namespace {

namespace fs = std::filesystem;

// Files that systems and office programs leave beside a user's own.
bool is_hidden(const std::string& name) {
  return name.starts_with('.') || name.starts_with("~$") ||
         is_one_of(name, {"__MACOSX", "Thumbs.db", "desktop.ini"});
}

bool is_list_of_failures(const fs::path& file) {
  return file.filename() == kFailuresFile && exists(file.parent_path() / kCollectionMark);
}

// A browser that saves page.html puts its scripts and frames in page_files.
bool belongs_to_page(const fs::path& folder) {
  constexpr std::string_view kSuffix = "_files";
  const std::string name = folder.string();
  if (!name.ends_with(kSuffix)) return false;
  const std::string page = name.substr(0, name.size() - kSuffix.size());
  return fs::exists(page + ".html") || fs::exists(page + ".htm");
}

class Listing {
 public:
  explicit Listing(std::span<const fs::path> exclude) {
    for (const fs::path& path : exclude) {
      if (!path.empty()) excluded_.insert(weakly_canonical(path));
    }
  }

  void add_input(const std::string& input) {
    if (input == "-") return add_stream(std::cin, "standard input", "stdin");
    const fs::path path = input;
    // Its size serves only to weigh it against other inputs in the progress.
    if (memory_table(path)) return files_.push_back({{path}, path.filename().string(), 1});
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!exists(status)) {
      const bool is_address = input.starts_with("http://") || input.starts_with("https://");
      throw InputError(
          fmt::format("{}: no such file or folder; {}", input,
                      is_address ? "save pages first with `connote collect`" : "check the path"));
    }
    if (is_regular_file(status)) return add_file(path, path.filename(), false);
    if (!is_directory(status)) {
      return add_stream(std::ifstream(path, std::ios::binary), input, without_extensions(path.filename()));
    }
    if (is_study(path) && exists(path / "appearances")) {
      throw InputError(fmt::format(
          "{0} is a study, not documents. `connote export {0} documents` gives its texts.", input));
    }
    add_folder(path, "");
  }

  std::vector<ListedFile> take() { return std::move(files_); }

 private:
  void add_stream(const std::istream& stream, const std::string& name, const std::string& id) {
    const auto copy = std::make_shared<TemporaryFile>(stream);
    files_.push_back({{copy->path(), name}, id, file_size(copy->path()), false, copy});
  }

  void add_file(const fs::path& path, const fs::path& relative, bool in_folder) {
    std::error_code error;
    if (!seen_.insert(absolute(path).lexically_normal()).second) return;
    const std::uintmax_t size = file_size(path, error);
    files_.push_back(
        {{path, decode(path.string())}, without_extensions(relative), error ? 0 : size, in_folder});
  }

  void add_folder(const fs::path& folder, const fs::path& relative) {
    if (!seen_.insert(canonical(folder)).second) return;
    std::error_code error;
    std::vector<fs::directory_entry> entries(fs::directory_iterator(folder, error), {});
    if (error) throw InputError(fmt::format("{}: {}", folder.string(), error.message()));
    std::sort(entries.begin(), entries.end());
    for (const fs::directory_entry& entry : entries) {
      const fs::path& path = entry.path();
      if (is_hidden(path.filename().string()) || excluded_.contains(weakly_canonical(path, error))) continue;
      if (entry.is_directory(error)) {
        if (!is_study(path) && !belongs_to_page(path)) add_folder(path, relative / path.filename());
      } else if (!entry.is_other(error) && !is_list_of_failures(path)) {
        add_file(path, relative / path.filename(), true);
      }
    }
  }

  std::set<fs::path> excluded_;
  std::set<fs::path> seen_;
  std::vector<ListedFile> files_;
};

}  // namespace

// A folder of documents may have a manifest.json of its own.
bool is_study(const fs::path& folder) {
  std::error_code unknown;
  return exists(folder / "manifest.json", unknown) && is_directory(folder / "documents", unknown);
}

std::vector<ListedFile> list_files(std::span<const std::string> inputs, std::span<const fs::path> exclude) {
  Listing listing(exclude);
  for (const std::string& input : inputs) listing.add_input(input);
  std::vector<ListedFile> files = listing.take();
  if (files.empty()) throw InputError(fmt::format("{}: there are no files to read", fmt::join(inputs, ", ")));
  return files;
}

std::vector<ListedFile> list_folder(const std::string& folder) {
  Listing listing({});
  listing.add_input(folder);
  return listing.take();
}

}  // namespace connote
