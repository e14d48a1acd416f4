#include "connote/output_path.h"

#include <fmt/format.h>

#include "connote/error.h"
#include "read/inputs.h"
#include "read/lines.h"
#include "read/pattern.h"

namespace connote {
namespace {

namespace fs = std::filesystem;

bool holds_shards(const fs::path& folder) {
  static const Pattern kShard(R"(\d{6,}-[0-9a-f]{16}\.parquet)");
  std::error_code unreadable;
  return std::ranges::any_of(fs::directory_iterator(folder, unreadable), [](const fs::path& file) {
    return RE2::FullMatch(file.filename().string(), kShard);
  });
}

// A new file among a table's shards would be read as one of them.
bool is_part_of_study(const fs::path& file) {
  const fs::path folder = file.parent_path();
  if (is_one_of(file.filename().string(), {"people.csv", "aliases.csv", "corrections.csv", "manifest.json"}))
    return exists(folder / "manifest.json");
  return is_study(folder.parent_path()) && holds_shards(folder);
}

}  // namespace

void check_output_path(const std::vector<std::string>& inputs, const fs::path& output) {
  if (output.empty() || output == "-") return;
  std::error_code missing;
  if (is_part_of_study(weakly_canonical(absolute(output), missing)))
    throw InputError(output.string() + " is a part of a study. Name another file.");
  if (!is_regular_file(output, missing)) return;
  const auto is_output = [&](const fs::path& file) { return equivalent(file, output, missing); };
  for (const std::string& input : inputs) {
    if (is_output(input == "-" ? "/dev/stdin" : input))
      throw InputError(output.string() + " is an input and would be overwritten. Name another file.");
    if (!fs::is_directory(input, missing) || is_study(input)) continue;
    if (std::ranges::any_of(list_folder(input), [&](const auto& one) { return is_output(one.file.path); })) {
      throw InputError(
          fmt::format("{} is in the input folder {} and would be overwritten. Name a file outside it, or "
                      "remove that one.",
                      output.string(), input));
    }
  }
}

}  // namespace connote
