#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "study/rows.h"
#include "study/shard.h"

namespace connote {

struct PackedTexts;

// A metadata column, with a value for each document. A missing value is empty.
struct MetadataColumn {
  std::string name;
  std::vector<std::string_view> values;
};

// The input's own columns. Long values, such as a second copy of each text, stay on disk until asked for.
class CorpusMetadata {
 public:
  using PositionOf = std::function<std::size_t(std::string_view doc_id)>;

  // The shards must outlive it.
  CorpusMetadata(std::span<const Shard> shards, PositionOf position_of)
      : shards_(shards), position_of_(std::move(position_of)) {}

  // Takes the rows of each shard in turn, and then the number of documents.
  void add(std::span<const MetadataRow> rows);
  void finish(std::size_t documents);
  // In place of those, it can take what another has packed.
  PackedTexts packed() const;
  void unpack(PackedTexts packed, std::size_t documents);

  std::span<const MetadataColumn> all() const;
  // Null if there is none of that name, in any letter case.
  const MetadataColumn* find(std::string_view name) const;

 private:
  // Keeps the long values, or the others.
  void keep(std::span<const MetadataRow> rows, bool long_ones) const;
  void read_long_values() const;

  std::span<const Shard> shards_;
  PositionOf position_of_;
  std::vector<bool> has_long_values_;
  mutable std::vector<MetadataColumn> columns_;
  mutable std::deque<std::string> values_;  // For each shard, end to end.
  std::vector<char> unpacked_;
  mutable std::once_flag long_values_read_;
};

}  // namespace connote
