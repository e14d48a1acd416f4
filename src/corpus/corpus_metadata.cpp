#include "corpus/corpus_metadata.h"

#include <unordered_map>

#include "corpus/packed_texts.h"
#include "text/unicode.h"

namespace connote {
namespace {

bool is_long(const MetadataRow& row) { return row.value.size() > 500; }

}  // namespace

void CorpusMetadata::add(std::span<const MetadataRow> rows) {
  std::unordered_map<std::string, std::size_t> positions;
  for (const MetadataColumn& column : columns_) positions.emplace(column.name, positions.size());
  for (const MetadataRow& row : rows) {
    const auto [position, added] = positions.try_emplace(std::string(row.column), columns_.size());
    if (added) columns_.push_back({position->first});
    has_long_values_.resize(columns_.size());
    if (is_long(row)) has_long_values_[position->second] = true;
  }
  keep(rows, false);
}

void CorpusMetadata::finish(std::size_t documents) {
  for (MetadataColumn& column : columns_) column.values.resize(documents);
}

PackedTexts CorpusMetadata::packed() const {
  PackedTexts packed;
  for (std::size_t at = 0; at < columns_.size(); ++at) {
    packed.add(columns_[at].name);
    packed.add(has_long_values_[at] ? "long" : "");
    for (const std::string_view value : columns_[at].values) packed.add(value);
  }
  return packed;
}

void CorpusMetadata::unpack(PackedTexts packed, std::size_t documents) {
  while (packed.has_next()) {
    MetadataColumn& column = columns_.emplace_back(std::string(packed.next()));
    has_long_values_.push_back(!packed.next().empty());
    column.values.resize(documents);
    for (std::string_view& value : column.values) value = packed.next();
  }
  unpacked_ = std::move(packed.letters);
}

void CorpusMetadata::keep(std::span<const MetadataRow> rows, bool long_ones) const {
  std::unordered_map<std::string_view, std::vector<std::string_view>*> by_name;
  for (MetadataColumn& column : columns_) by_name.emplace(column.name, &column.values);
  std::string& joined = values_.emplace_back();
  for (const MetadataRow& row : rows) {
    if (is_long(row) == long_ones) joined += row.value;
  }
  for (std::string_view rest = joined; const MetadataRow& row : rows) {
    if (is_long(row) != long_ones) continue;
    std::vector<std::string_view>& values = *by_name.at(row.column);
    const std::size_t document = position_of_(row.doc_id);
    if (document >= values.size()) values.resize(document + 1);
    values[document] = rest.substr(0, row.value.size());
    rest.remove_prefix(row.value.size());
  }
}

void CorpusMetadata::read_long_values() const {
  // Not on other threads: one that waits here could be handed a task that asks again.
  std::call_once(long_values_read_, [&] {
    for (const Shard& shard : shards_) keep(read_rows<MetadataRow>(shard).rows, true);
  });
}

std::span<const MetadataColumn> CorpusMetadata::all() const {
  if (std::ranges::count(has_long_values_, true) > 0) read_long_values();
  return columns_;
}

const MetadataColumn* CorpusMetadata::find(std::string_view name) const {
  auto found = std::ranges::find(columns_, name, &MetadataColumn::name);
  if (found == columns_.end())
    found = std::ranges::find(columns_, fold(name),
                              [](const MetadataColumn& column) { return fold(column.name); });
  if (found == columns_.end()) return nullptr;
  if (has_long_values_[found - columns_.begin()]) read_long_values();
  return &*found;
}

}  // namespace connote
