#include "study/packed_columns.h"

#include <fmt/format.h>

#include <bit>
#include <boost/unordered/unordered_flat_map.hpp>

#include "text/digest.h"

namespace connote {
namespace {

// The columns outlive a build of connote, so a change to their layout must change this.
constexpr std::string_view kLayout = "packed columns 1";

constexpr std::size_t kText = Cell(std::string_view()).index();
constexpr std::size_t kBoolean = Cell(false).index();
constexpr std::size_t kInteger = Cell(std::int64_t{}).index();

class Packer {
 public:
  void add(const Cell& cell) {
    alternative_ = std::max(alternative_, cell.index());
    codes_.push_back(std::visit([&](auto value) { return code_of(value); }, cell));
  }

  PackedColumn finish() const {
    const std::uint32_t most = codes_.empty() ? 0 : std::ranges::max(codes_);
    const std::uint32_t width = most <= UINT8_MAX ? 1 : most <= UINT16_MAX ? 2 : 4;
    const std::vector<PackedColumn::Layout> layout = {{static_cast<std::uint32_t>(alternative_), width,
                                                       static_cast<std::uint32_t>(codes_.size()),
                                                       static_cast<std::uint32_t>(starts_.size())}};
    std::vector<char> bytes;
    const auto append = [&](std::string_view part) { bytes.insert(bytes.end(), part.begin(), part.end()); };
    append(bytes_of(layout));
    if (width == 1) append(bytes_of(std::vector<std::uint8_t>(codes_.begin(), codes_.end())));
    if (width == 2) append(bytes_of(std::vector<std::uint16_t>(codes_.begin(), codes_.end())));
    if (width == 4) append(bytes_of(codes_));
    append(bytes_of(starts_));
    append(texts_);
    return PackedColumn(std::move(bytes));
  }

 private:
  static std::uint32_t code_of(std::monostate) { return 0; }
  static std::uint32_t code_of(bool value) { return value + 1; }
  static std::uint32_t code_of(float value) { return std::bit_cast<std::uint32_t>(value) + 1; }
  static std::uint32_t code_of(double) { throw std::runtime_error("It holds a column of another type."); }
  static std::uint32_t code_of(std::int64_t value) {
    if (value < 0 || value >= UINT32_MAX) throw std::runtime_error("It holds a number that is out of range.");
    return value + 1;
  }

  std::uint32_t code_of(std::string_view text) {
    if (!codes_.empty() && codes_.back() != 0 && text == latest_) return codes_.back();
    latest_ = text;
    const auto [known, is_new] = known_.try_emplace(text, starts_.size());
    if (is_new) starts_.push_back(texts_.append(text).size());
    return known->second;
  }

  std::size_t alternative_ = 0;
  std::vector<std::uint32_t> codes_;
  boost::unordered_flat_map<std::string_view, std::uint32_t> known_;
  std::string_view latest_;
  std::vector<std::uint32_t> starts_ = {0};
  std::string texts_;
};

using ColumnsByName = std::map<std::string, PackedColumn, std::less<>>;

void pack(const Shard& shard, std::string_view table, const Columns& columns, ColumnsByName& packed) {
  read_shard_file(shard, table, columns, [&](const Table& read) {
    std::vector<Packer> packers(columns.size());
    for_each_row(read, [&](std::span<const Cell> cells) {
      for (std::size_t at = 0; at < cells.size(); ++at) packers[at].add(cells[at]);
    });
    for (std::size_t at = 0; at < columns.size(); ++at) packed.emplace(columns[at], packers[at].finish());
  });
}

// As many as are sound.
template <typename Names>
void read_kept(CacheFile& file, const Names& names, ColumnsByName& packed) {
  const std::vector<std::string> kept = file.parts();
  for (const std::string_view name : names) {
    if (packed.contains(name) || std::ranges::count(kept, name) == 0) continue;
    std::vector<char> bytes = file.read<char>(name);
    if (file.is_sound()) packed.emplace(name, std::move(bytes));
  }
}

}  // namespace

PackedColumn::PackedColumn(std::vector<char> bytes)
    : bytes_(std::move(bytes)), layout_(load<Layout>(bytes_.data(), 0)) {}

Cell PackedColumn::cell(std::size_t row) const {
  const std::uint32_t own = code(row);
  if (own == 0) return {};
  if (layout_.alternative == kInteger) return std::int64_t{own - 1};
  if (layout_.alternative == kBoolean) return own == 2;
  if (layout_.alternative != kText) return std::bit_cast<float>(own - 1);
  const char* starts = bytes_.data() + sizeof(Layout) + size() * layout_.width;
  const char* texts = starts + layout_.starts * sizeof(std::uint32_t);
  return std::string_view(texts + load<std::uint32_t>(starts, own - 1),
                          texts + load<std::uint32_t>(starts, own));
}

std::optional<std::vector<PackedColumn>> packed_columns(const Cache& cache, const Shard& shard,
                                                        std::string_view table, const Columns& columns) {
  if (!cache.is_used()) return std::nullopt;
  const std::string name = fmt::format("{}-{:06}", table, shard.number);
  const std::uint64_t key = Digest().add(kLayout).add(shard.digest).add(stamp_of(shard.file(table))).value();
  CacheFile file = cache.open(name, key);
  ColumnsByName packed;
  read_kept(file, columns, packed);
  Columns missing = columns;
  std::erase_if(missing, [&](std::string_view column) { return packed.contains(column); });
  if (!missing.empty()) {
    if (!cache.is_writable()) return std::nullopt;
    pack(shard, table, missing, packed);
    read_kept(file, file.parts(), packed);
    CacheParts parts;
    for (const auto& [column, cells] : packed) parts[column] = cells.bytes();
    cache.write(name, key, parts);
  }
  return column_of(columns, [&](std::string_view column) { return std::move(packed.find(column)->second); });
}

}  // namespace connote
