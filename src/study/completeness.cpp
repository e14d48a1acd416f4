#include "study/completeness.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <fstream>
#include <set>

#include "connote/error.h"
#include "study/study_writer.h"

namespace connote {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kPartsMark = ".connote-work-parts-";
static_assert(kPartsMark.starts_with(kWorkPrefix));

// The number of parts that the latest run had, or 0 if no run had parts.
unsigned marked_parts(const fs::path& study) {
  unsigned parts = 0;
  auto latest = fs::file_time_type::min();
  for (const fs::directory_entry& entry : fs::directory_iterator(study)) {
    const std::string name = entry.path().filename().string();
    std::error_code gone;
    if (!name.starts_with(kPartsMark) || entry.last_write_time(gone) <= latest) continue;
    latest = entry.last_write_time(gone);
    std::from_chars(name.data() + kPartsMark.size(), name.data() + name.size(), parts);
  }
  return parts;
}

// "1,3-5", as sbatch takes it.
std::string as_ranges(const std::set<unsigned>& numbers) {
  std::string text;
  for (const unsigned number : numbers) {
    if (!numbers.contains(number - 1)) {
      text += fmt::format("{}{}", text.empty() ? "" : ",", number);
    } else if (!numbers.contains(number + 1)) {
      text += fmt::format("-{}", number);
    }
  }
  return text;
}

std::set<unsigned> missing_parts(std::size_t shards, std::span<const Shard> committed, unsigned parts) {
  std::set<unsigned> missing;
  for (std::size_t number = 0; number < shards && missing.size() < parts; ++number) {
    if (!std::ranges::binary_search(committed, number, {}, &Shard::number))
      missing.insert(part_of(number, parts));
  }
  return missing;
}

}  // namespace

void mark_parts(const fs::path& study, unsigned parts) {
  std::ofstream(study / fmt::format("{}{}", kPartsMark, parts)) << '\n';
}

std::string what_is_missing(const fs::path& study, const Manifest& manifest,
                            std::span<const Shard> committed) {
  if (manifest.shards && committed.size() >= *manifest.shards) return "";
  const unsigned parts = manifest.shards ? marked_parts(study) : 0;
  if (parts == 0)
    return fmt::format("{} is unfinished. Run the same `connote analyze` again to finish it.",
                       study.string());
  const std::set<unsigned> missing = missing_parts(*manifest.shards, committed, parts);
  const bool one = missing.size() == 1;
  return fmt::format(
      "{0} is unfinished: it lacks part{1} {2} of {3}. Wait for {4}, or run {4} again, as with "
      "⟨shard {5}/{3}⟩.",
      study.string(), one ? "" : "s", as_ranges(missing), parts, one ? "it" : "them", *missing.begin());
}

fs::path addition_folder(const fs::path& study, const Manifest& manifest) {
  return study / fmt::format("{}add-{}", kWorkPrefix, manifest.input_hash);
}

std::vector<Shard> shards_in_force(const fs::path& study) {
  const std::optional<Manifest> manifest = read_manifest(study);
  const bool is_growing = manifest && manifest->shards && exists(addition_folder(study, *manifest));
  std::vector<Shard> shards = list_shards(study);
  if (is_growing)
    std::erase_if(shards, [&](const Shard& shard) { return shard.number >= *manifest->shards; });
  return shards;
}

Manifest finished_manifest(const fs::path& study, std::span<const Shard> committed) {
  const std::optional<Manifest> manifest = read_manifest(study);
  if (!manifest) {
    throw InputError(fmt::format("{} {}. Make one with `connote analyze INPUT -o STUDY`.", study.string(),
                                 exists(study) ? "is not a study" : "does not exist, so it is not a study"));
  }
  if (const std::string missing = what_is_missing(study, *manifest, committed); !missing.empty())
    throw InputError(missing);
  if (input_hash(column_of(committed, &Shard::digest)) != manifest->input_hash) {
    throw InputError(
        fmt::format("{} holds shards of other input than its manifest names. Analyze into a new folder.",
                    study.string()));
  }
  return *manifest;
}

}  // namespace connote
