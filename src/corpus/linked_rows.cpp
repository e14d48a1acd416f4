#include "corpus/scan.h"
#include "study/packed_columns.h"

namespace connote {
namespace {

template <typename Row>
void require(Columns& columns, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (!columns.empty() && std::ranges::count(Row::fields(), name, &Field<Row>::name) > 0)
      columns.push_back(name);
  }
}

// By stored local id, whether some rows of that appearance may be of one of these people.
std::vector<char> wanted_in(const Corpus& corpus, const CorpusDocument& document,
                            const std::vector<bool>& people) {
  std::vector<char> wanted(document.appearances);
  const std::span<const IdentityId> identities = corpus.identities_in(document);
  for (std::uint32_t at = 0; at < identities.size(); ++at) {
    const std::uint32_t stored = document.amendment ? document.amendment->origins[at] : at;
    if (stored != Amendment::kNone && people[index_of(identities[at])]) wanted[stored] = 1;
  }
  return wanted;
}

// The columns that say which rows are wanted.
struct Keys {
  const PackedColumn* doc_id = nullptr;
  const PackedColumn* local_id = nullptr;  // Null if everyone's rows are.
  const PackedColumn* verb = nullptr;      // The rows of one verb are taken together.
};

std::size_t end_of_run(const PackedColumn& column, std::size_t first, std::size_t limit) {
  const std::uint32_t code = column.code(first);
  while (first < limit && column.code(first) == code) ++first;
  return first;
}

std::vector<std::uint32_t> pick(const Corpus& corpus, const Keys& keys, const Selection* selection) {
  std::vector<std::uint32_t> rows;
  for (std::size_t first = 0, end = 0; first < keys.doc_id->size(); first = end) {
    end = end_of_run(*keys.doc_id, first, keys.doc_id->size());
    const DocumentId id = corpus.document_named(std::get<std::string_view>(keys.doc_id->cell(first)));
    if (selection && !selection->has(id)) continue;
    const std::vector<char> wanted =
        keys.local_id ? wanted_in(corpus, corpus.document(id), selection->rows_of) : std::vector<char>();
    if (keys.local_id && std::ranges::count(wanted, 1) == 0) continue;
    for (std::size_t row = first, next = 0; row < end; row = next) {
      next = !keys.local_id ? end : keys.verb ? end_of_run(*keys.verb, row, end) : row + 1;
      bool takes = keys.local_id == nullptr;
      for (std::size_t at = row; at < next && !takes; ++at) {
        const std::uint32_t local_id = keys.local_id->code(at) - 1;
        takes = local_id >= wanted.size() || wanted[local_id] != 0;
      }
      while (takes && row < next) rows.push_back(row++);
    }
  }
  return rows;
}

// Nothing if the cache cannot give them.
template <typename Row>
std::optional<Rows<Row>> read_packed(const Corpus& corpus, const Shard& shard, Columns columns,
                                     const Selection* selection) {
  const bool by_person = selection && !selection->rows_of.empty() && !std::same_as<Row, QuoteRow>;
  if (by_person) require<Row>(columns, {"local_id", "verb_start"});
  const RowLayout<Row> layout(shard, columns);
  auto packed = packed_columns(corpus.cache(), shard, Row::kTable, layout.names);
  if (!packed) return std::nullopt;
  const auto named = [&](std::string_view name) {
    const std::size_t at = std::ranges::find(layout.names, name) - layout.names.begin();
    return at < packed->size() ? &(*packed)[at] : nullptr;
  };
  const std::vector<std::uint32_t> picked = pick(
      corpus, {named("doc_id"), by_person ? named("local_id") : nullptr, named("verb_start")}, selection);
  std::vector<Row> rows(picked.size());
  for (std::size_t at = 0; at < rows.size(); ++at) {
    for (const auto& [column, read] : layout.readers) read((*packed)[column].cell(picked[at]), rows[at]);
  }
  return Rows<Row>{std::move(rows), std::make_shared<std::vector<PackedColumn>>(std::move(*packed))};
}

}  // namespace

template <Linked Row>
Rows<Row> read_uncorrected(const Corpus& corpus, const Shard& shard, const Columns& columns,
                           const Selection* selection) {
  // A whole table, or the vectors of appearances, would take as much room again as the study does.
  if (!columns.empty() && !std::same_as<Row, AppearanceRow>) {
    if (std::optional<Rows<Row>> read = read_packed<Row>(corpus, shard, columns, selection))
      return std::move(*read);
  }
  return read_rows<Row>(shard, columns);
}

template <Linked Row>
Rows<Row> read_corrected(const Corpus& corpus, const Shard& shard, Columns columns,
                         const Selection* selection) {
  if (std::ranges::none_of(corpus.documents_in(shard.number), &CorpusDocument::amendment))
    return read_uncorrected<Row>(corpus, shard, columns, selection);
  require<Row>(columns, {"local_id", "head_start", "verb_start", "mentions"});
  if (std::same_as<Row, QuoteRow> || std::same_as<Row, DescriptorRow>)
    require<Row>(columns, {"start", "end"});
  const Rows<Row> stored = read_uncorrected<Row>(corpus, shard, columns, selection);
  Rows<Row> read = {.storage = stored.storage};
  read.rows.reserve(stored.rows.size());
  for_each_run<Row>(stored.rows, &Row::doc_id, [&](std::span<const Row> run) {
    const Amendment* amendment = corpus.document(corpus.document_named(run[0].doc_id)).amendment;
    for (const Row& row : run) amendment ? amendment->amend(row, read.rows) : read.rows.push_back(row);
  });
  return read;
}

template Rows<MentionRow> read_uncorrected(const Corpus&, const Shard&, const Columns&, const Selection*);
template Rows<QuoteRow> read_uncorrected(const Corpus&, const Shard&, const Columns&, const Selection*);

template Rows<AppearanceRow> read_corrected(const Corpus&, const Shard&, Columns, const Selection*);
template Rows<MentionRow> read_corrected(const Corpus&, const Shard&, Columns, const Selection*);
template Rows<EventRow> read_corrected(const Corpus&, const Shard&, Columns, const Selection*);
template Rows<DescriptorRow> read_corrected(const Corpus&, const Shard&, Columns, const Selection*);
template Rows<QuoteRow> read_corrected(const Corpus&, const Shard&, Columns, const Selection*);

}  // namespace connote
