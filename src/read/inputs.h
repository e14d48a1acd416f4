#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "read/input_file.h"
#include "read/temporary_file.h"

namespace connote {

// `connote collect` leaves these beside the pages that it saves.
constexpr std::string_view kCollectionMark = ".connote-collect";
constexpr std::string_view kFailuresFile = "failures.csv";

struct ListedFile {
  InputFile file;
  std::string id;  // The path under the input folder, without extensions.
  std::uintmax_t size = 0;
  bool in_folder = false;
  std::shared_ptr<TemporaryFile> copy;  // Holds standard input or a pipe.
};

bool is_study(const std::filesystem::path& folder);

// The files that inputs stand for. A folder gives its files in the order of their paths, but for hidden
// files, studies and what is in `exclude`. A file that is reached twice is listed once.
std::vector<ListedFile> list_files(std::span<const std::string> inputs,
                                   std::span<const std::filesystem::path> exclude);

// Those of one folder, which may have none.
std::vector<ListedFile> list_folder(const std::string& folder);

}  // namespace connote
