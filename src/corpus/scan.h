#pragma once

#include <span>
#include <vector>

#include "corpus/corpus.h"
#include "corpus/filters/selection.h"
#include "corpus/saying.h"
#include "parallel/in_order.h"

namespace connote {

// The shards that hold a selected document.
inline std::vector<const Shard*> selected_shards(const Corpus& corpus, const Selection& selection) {
  std::vector<const Shard*> shards;
  for (std::size_t at = 0; at < selection.documents.size(); ++at) {
    const Shard* shard = &corpus.shards()[corpus.documents()[at].shard];
    if (selection.documents[at] && (shards.empty() || shards.back() != shard)) shards.push_back(shard);
  }
  return shards;
}

// Visits each run of rows that share a value.
template <typename Row, typename Value, typename Visit>
void for_each_run(std::span<const Row> rows, Value Row::* member, Visit&& visit) {
  while (!rows.empty()) {
    const auto end = std::ranges::find_if(rows, [&](const Row& row) {
      // The rows of a document mostly share the very text of its id, which is quicker to see.
      if constexpr (std::same_as<Value, std::string_view>) {
        const Value &own = row.*member, &first = rows[0].*member;
        if (own.data() == first.data() && own.size() == first.size()) return false;
      }
      return row.*member != rows[0].*member;
    });
    visit(std::span(rows.begin(), end));
    rows = {end, rows.end()};
  }
}

// A row that is of someone, and which corrections can therefore change.
template <typename Row>
concept Linked = requires(Row row) { row.local_id; };

// As read_rows, but through the study's cache if columns are named. It may leave out the rows that a
// selection has no use for.
template <Linked Row>
Rows<Row> read_uncorrected(const Corpus& corpus, const Shard& shard, const Columns& columns,
                           const Selection* selection = nullptr);

// The same with the user's corrections, so that Corpus::identity_of takes the rows' local ids.
template <Linked Row>
Rows<Row> read_corrected(const Corpus& corpus, const Shard& shard, Columns columns = {},
                         const Selection* selection = nullptr);

template <typename Row>
  requires(!Linked<Row>)
Rows<Row> read_corrected(const Corpus&, const Shard& shard, const Columns& columns = {},
                         const Selection* = nullptr) {
  return read_rows<Row>(shard, columns);
}

// Calls visit(DocumentId, std::span<const Row>) for the rows of each selected document that has any.
template <typename Row, typename Visit>
void for_each_document(const Corpus& corpus, const Selection& selection, std::span<const Row> rows,
                       Visit&& visit) {
  for_each_run(rows, &Row::doc_id, [&](std::span<const Row> run) {
    const DocumentId document = corpus.document_named(run[0].doc_id);
    if (selection.has(document)) visit(document, run);
  });
}

// Reads the named columns of a table, and calls visit(DocumentId, std::span<const Row>) for each selected
// document in order, one call at a time. The rows last for the call. Filters on people and places are the
// caller's to test.
template <typename Row, typename Visit>
void scan(const Corpus& corpus, const Selection& selection, const Columns& columns, Visit&& visit) {
  const std::vector<const Shard*> shards = selected_shards(corpus, selection);
  run_in_order(shards.size(), [&](std::size_t at) -> std::function<void()> {
    return [&, read = read_corrected<Row>(corpus, *shards[at], columns, &selection)] {
      for_each_document<Row>(corpus, selection, read.rows, visit);
    };
  });
}

// The same, but calls visit(DocumentId, std::span<const Row>, const Speech&). It also reads the columns that
// Speech::of needs.
template <typename Row, typename Visit>
void scan_with_speech(const Corpus& corpus, const Selection& selection, Columns columns, Visit&& visit) {
  if (!columns.empty()) {
    columns.insert(columns.end(), {"local_id", std::same_as<Row, EventRow> ? "verb_start" : "start"});
    if (std::same_as<Row, EventRow>) columns.emplace_back("status");
    if (std::same_as<Row, MentionRow>) columns.emplace_back("head_start");
  }
  const std::vector<const Shard*> shards = selected_shards(corpus, selection);
  run_in_order(shards.size(), [&](std::size_t at) -> std::function<void()> {
    return [&, read = read_corrected<Row>(corpus, *shards[at], columns, &selection),
            speech = Voices(corpus, *shards[at])] {
      for_each_document<Row>(
          corpus, selection, read.rows,
          [&](DocumentId document, std::span<const Row> rows) { visit(document, rows, speech); });
    };
  });
}

}  // namespace connote
