#include "study/shard.h"

#include <fmt/format.h>

#include <array>
#include <charconv>

#include "connote/error.h"
#include "study/rows.h"
#include "table/parquet.h"

namespace connote {
namespace fs = std::filesystem;

fs::path Shard::file(std::string_view table) const {
  return study / table / fmt::format("{:06}-{}.parquet", number, digest);
}

bool Shard::is_committed() const { return fs::exists(file(DocumentRow::kTable)); }

std::optional<Shard> shard_of(const fs::path& file) {
  const std::string stem = file.stem().string();
  Shard shard = {.study = file.parent_path().parent_path(), .digest = stem.substr(stem.find('-') + 1)};
  std::from_chars(stem.data(), stem.data() + stem.size(), shard.number);
  if (shard.file("").filename() != file.filename()) return std::nullopt;
  return shard;
}

std::vector<Shard> list_shards(const fs::path& study) {
  std::vector<Shard> shards;
  if (!fs::exists(study / DocumentRow::kTable)) return shards;
  for (const fs::path& file : fs::directory_iterator(study / DocumentRow::kTable)) {
    if (auto shard = shard_of(file)) shards.push_back(std::move(*shard));
  }
  std::ranges::sort(shards, {}, &Shard::number);
  return shards;
}

Table read_shard_file(const Shard& shard, std::string_view table, const Columns& columns,
                      const std::function<void(const Table&)>& take) {
  // The earliest shards of format 2 lack these.
  constexpr std::array<std::string_view, 2> kLaterColumns = {"taken_for", "certainty"};
  const fs::path file = shard.file(table);
  try {
    Table read = read_parquet(file, columns, kLaterColumns);
    take(read);
    return read;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    const std::string remedy =
        shard.format == kStudyFormat
            ? fmt::format("Delete {} and run the same `connote analyze` again to redo that part.",
                          shard.file(DocumentRow::kTable).string())
            : "Restore it, or analyze into a new folder.";
    throw InputError(fmt::format("{} is missing or damaged ({}). {}", file.string(), error.what(), remedy));
  }
}

}  // namespace connote
