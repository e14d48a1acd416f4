#include "questions/export.h"

#include <fmt/format.h>

#include <array>
#include <set>

#include "connote/error.h"
#include "corpus/scan.h"
#include "questions/export_columns.h"
#include "read/lines.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

using Take = std::function<void(const Table&)>;

struct Request {
  const Corpus& corpus;
  Selection selection;
  Method method;

  template <typename Row>
  Table table_of(const std::vector<Row>& rows) const {
    ExportColumns columns(corpus, method);
    columns.add(std::span(rows));
    return columns.finish();
  }
};

void score_by_verb(EventRow& row) {
  row.power_negative = row.frame_power_negative;
  row.power_positive = row.frame_power_positive;
  row.agency_negative = row.frame_agency_negative;
  row.agency_positive = row.frame_agency_positive;
}

// Nothing if the filters or the method leave the row out.
template <typename Row>
std::optional<Resolved<Row>> resolve(const Request& request, DocumentId document, const Row& row,
                                     const Voices& speech) {
  Resolved<Row> resolved = {row, document};
  if constexpr (requires { row.local_id; }) {
    if (const std::optional<std::uint32_t> id = row.local_id)
      resolved.person = request.corpus.identity_of(document, *id);
    if (resolved.person ? !request.selection.has(*resolved.person) : request.selection.tests_people)
      return std::nullopt;
  }
  std::uint32_t offset = 0;
  if constexpr (std::same_as<Row, EventRow>) {
    if (request.method == Method::paper && !row.direct) return std::nullopt;
    offset = row.verb_start;
    if (request.method == Method::paper) score_by_verb(resolved);
  } else if constexpr (requires { row.start; }) {
    offset = row.start;
  } else {
    return resolved;
  }
  if (!request.selection.has_place(request.corpus.document(document), offset)) return std::nullopt;
  if constexpr (requires { row.start; }) resolved.saying = speech.of(document, row);
  return request.selection.has(resolved.saying) ? std::optional(resolved) : std::nullopt;
}

template <typename Row>
void add_excerpts(std::span<const DocumentRow> documents, std::vector<Resolved<Row>>& rows) {
  auto row = rows.begin();
  for (const DocumentRow& document : documents) {
    const OffsetIndex offsets(document.text);
    for (; row != rows.end() && row->doc_id == document.doc_id; ++row) {
      row->excerpt = offsets.bytes({row->start, row->end}).in(document.text);
    }
  }
}

template <typename Row, bool with_excerpts = false>
void export_rows(const Request& request, const Take& take) {
  const std::vector<const Shard*> shards = selected_shards(request.corpus, request.selection);
  if (shards.empty()) take(request.table_of(std::vector<Resolved<Row>>()));
  run_in_order(shards.size(), [&](std::size_t at) -> std::function<void()> {
    const Rows<Row> read = read_corrected<Row>(request.corpus, *shards[at]);
    const Voices speech(request.corpus, *shards[at]);
    std::vector<Resolved<Row>> rows;
    for_each_document<Row>(request.corpus, request.selection, read.rows,
                           [&](DocumentId document, std::span<const Row> own) {
                             for (const Row& row : own) {
                               if (const auto resolved = resolve(request, document, row, speech))
                                 rows.push_back(*resolved);
                             }
                           });
    Rows<DocumentRow> texts;
    if constexpr (with_excerpts) {
      texts = read_rows<DocumentRow>(*shards[at], {"text"});
      add_excerpts(texts.rows, rows);
    }
    return [&, part = request.table_of(rows)] { take(part); };
  });
}

void export_skipped(const Request& request, const Take& take) {
  take(skipped_table(request.corpus, request.selection));
}

void export_boilerplate(const Request& request, const Take& take) {
  if (request.corpus.is_first_format())
    return take(request.table_of(std::vector<Resolved<BoilerplateRow>>()));
  export_rows<BoilerplateRow>(request, take);
}

void export_entities(const Request& request, const Take& take) {
  const Corpus& corpus = request.corpus;
  const std::vector<std::size_t> mentions = mention_counts(corpus, request.selection);
  std::vector<EntityCount> rows;
  rows.reserve(mentions.size());
  for (std::uint32_t at = 0; at < mentions.size(); ++at) rows.push_back({IdentityId{at}, mentions[at]});
  for (std::size_t at = 0; at < corpus.documents().size(); ++at) {
    if (!request.selection.documents[at]) continue;
    const std::span<const IdentityId> cast = corpus.identities_in(corpus.documents()[at]);
    for (const IdentityId id : std::set(cast.begin(), cast.end())) ++rows[index_of(id)].documents;
  }
  std::erase_if(rows,
                [&](const EntityCount& row) { return row.documents == 0 || !request.selection.has(row.id); });
  take(request.table_of(rows));
}

struct Exportable {
  std::string_view name;
  void (*write)(const Request&, const Take&);
  void (*lay_out)(ExportColumns&);
};

template <typename Row>
void lay_out(ExportColumns& columns) {
  columns.add(std::span<const Row>());
}

constexpr std::array<Exportable, 10> kTables = {{
    {DocumentRow::kTable, export_rows<DocumentRow>, lay_out<Resolved<DocumentRow>>},
    {SkippedRow::kTable, export_skipped, lay_out<Resolved<SkippedRow>>},
    {BoilerplateRow::kTable, export_boilerplate, lay_out<Resolved<BoilerplateRow>>},
    {SentenceRow::kTable, export_rows<SentenceRow, true>, lay_out<Resolved<SentenceRow>>},
    {TokenRow::kTable, export_rows<TokenRow, true>, lay_out<Resolved<TokenRow>>},
    {MentionRow::kTable, export_rows<MentionRow>, lay_out<Resolved<MentionRow>>},
    {EventRow::kTable, export_rows<EventRow>, lay_out<Resolved<EventRow>>},
    {"entities", export_entities, lay_out<EntityCount>},
    {QuoteRow::kTable, export_rows<QuoteRow, true>, lay_out<Resolved<QuoteRow>>},
    {DescriptorRow::kTable, export_rows<DescriptorRow>, lay_out<Resolved<DescriptorRow>>},
}};

Table dictionary(const Corpus& corpus) {
  using Entry = std::pair<std::string_view, ExportColumns::Meaning>;
  std::vector<Entry> entries;
  for (const Exportable& table : kTables) {
    ExportColumns columns(corpus, Method::standard);
    table.lay_out(columns);
    for (const ExportColumns::Meaning& meaning : columns.meanings())
      entries.emplace_back(table.name, meaning);
  }
  return TableBuilder()
      .add("table", entries, &Entry::first)
      .add("column", entries, [](const Entry& entry) { return entry.second.column; })
      .add("meaning", entries, [](const Entry& entry) { return entry.second.text; })
      .finish();
}

}  // namespace

Table skipped_table(const Corpus& corpus, const Selection& selection) {
  std::vector<Rows<SkippedRow>> stored;
  std::vector<Resolved<SkippedRow>> rows;
  for (const Shard& shard : corpus.shards()) {
    for (const SkippedRow& row : stored.emplace_back(read_rows<SkippedRow>(shard)).rows)
      rows.push_back({row});
  }
  for (std::size_t at = 0; at < corpus.documents().size(); ++at) {
    if (!selection.copy_of[at]) continue;
    const CorpusDocument& copy = corpus.documents()[at];
    rows.push_back(
        {{copy.doc_id, copy.source, kDuplicateReason, corpus.document(*selection.copy_of[at]).doc_id}});
  }
  ExportColumns columns(corpus, Method::standard);
  columns.add(rows);
  return columns.finish();
}

void export_parts(const Corpus& corpus, const ExportOptions& options, const Take& take) {
  const std::string name = fold(options.table);
  if (name == "columns") return take(dictionary(corpus));
  const auto table = std::ranges::find(kTables, name, &Exportable::name);
  if (table == kTables.end()) {
    throw InputError(fmt::format(
        "There is no table \"{}\". Choose from {}, or columns for what their columns mean.", options.table,
        listed(column_of(kTables, [](const Exportable& one) { return std::string(one.name); }))));
  }
  Request request = {corpus, select(corpus, options.filters),
                     options.method.value_or(corpus.settings().method)};
  if (corpus.is_first_format() &&
      is_one_of(name, {EventRow::kTable, MentionRow::kTable, QuoteRow::kTable, DescriptorRow::kTable}))
    request.selection.notes.push_back(
        first_format_note("has no status, indirect speech, addressees or scores in context"));
  table->write(request,
               [&](const Table& part) { take({part.data, std::exchange(request.selection.notes, {})}); });
}

}  // namespace connote
