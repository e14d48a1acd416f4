#include "connote/extract.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <span>
#include <unordered_set>

#include "connote/error.h"
#include "connote/output_path.h"
#include "read/boilerplate/boilerplate.h"
#include "read/boilerplate/repeats.h"
#include "read/lines.h"
#include "read/metadata.h"
#include "read/reader.h"
#include "table/builder.h"

namespace connote {
namespace {

using Take = std::function<void(Document, std::span<const LineTag>)>;

// Returns the notes.
std::vector<std::string> for_each_document(const ExtractOptions& options, const Take& take) {
  DocumentReader reader(options.inputs, options.read);
  std::vector<std::string> notes;
  bool any = false;
  while (auto result = reader.next()) {
    Document* document = std::get_if<Document>(&*result);
    if (document == nullptr) {
      const Unread& unread = std::get<Unread>(*result);
      notes.push_back(fmt::format("{}: {}", unread.source, unread.reason));
    } else if (options.lines && reader.line_tags().empty()) {
      notes.push_back(document->source +
                      ": not a screenplay or transcript, as it lacks scene headings and character cues");
    } else {
      take(std::move(*document), reader.line_tags());
      any = true;
    }
  }
  if (!any) {
    constexpr std::size_t kListed = 10;
    throw InputError(
        fmt::format("{}", fmt::join(std::span(notes).first(std::min(notes.size(), kListed)), "\n")));
  }
  std::ranges::move(reader.warnings(), std::back_inserter(notes));
  return notes;
}

Table document_table(std::span<const Document> documents) {
  TableBuilder table;
  table.add("id", documents, &Document::id).add("text", documents, &Document::text);
  std::unordered_set<std::string_view> added;
  for (const Document& first : documents) {
    for (const auto& field : first.metadata) {
      if (!added.insert(field.first).second) continue;
      table.add(field.first, documents,
                [&](const Document& document) { return metadata_value(document, field.first); });
    }
  }
  return table.finish();
}

struct LineRow {
  std::size_t line = 0;
  std::string tag;
  std::string text;
  std::optional<std::string> speaker;
  std::size_t scene = 0;
  std::string doc_id;
};

void add_lines(const Document& script, std::span<const LineTag> tags, std::vector<LineRow>& rows) {
  const std::vector<std::string_view> lines = split_lines(script.text);
  auto passage = script.passages->begin();
  std::size_t scene = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const ByteSpan span = span_of(lines[at], script.text);
    while (scene < script.sections.size() && script.sections[scene].span.begin < span.end) ++scene;
    while (passage != script.passages->end() && passage->span.end <= span.begin) ++passage;
    LineRow row{
        at + 1,   std::string(1, static_cast<char>(tags[at])), std::string(trim(lines[at])), {}, scene,
        script.id};
    if (passage != script.passages->end() && passage->span.begin < span.end && passage->speaker) {
      row.speaker = script.cast[*passage->speaker];
    }
    rows.push_back(std::move(row));
  }
}

Table line_table(const ExtractOptions& options) {
  std::vector<LineRow> rows;
  std::vector<std::string> notes =
      for_each_document(options, [&](const Document& script, auto tags) { add_lines(script, tags, rows); });
  return TableBuilder()
      .add("line", rows, &LineRow::line)
      .add("tag", rows, &LineRow::tag)
      .add("text", rows, &LineRow::text)
      .add("speaker", rows, &LineRow::speaker)
      .add("scene", rows, &LineRow::scene)
      .add("doc_id", rows, &LineRow::doc_id)
      .finish(std::move(notes));
}

struct LeftOutRow : LeftOut {
  std::string doc_id;
  std::string outlet;
};

Table boilerplate_table(const ExtractOptions& options) {
  std::vector<ArticleSketch> sketches;
  std::vector<Document> documents;
  std::vector<std::string> notes = for_each_document(options, [&](Document document, auto) {
    if (sketches.size() < kMostSurveyed) sketches.push_back(sketch_of(document));
    documents.push_back(std::move(document));
  });
  const Boilerplate boilerplate(options.boilerplate.patterns, options.boilerplate.keep,
                                find_repeats(sketches));
  std::vector<LeftOutRow> rows;
  for (Document& document : documents) {
    for (LeftOut& passage : boilerplate.remove_from(document))
      rows.push_back({std::move(passage), document.id, std::string(metadata_value(document, "outlet"))});
  }
  return TableBuilder()
      .add("doc_id", rows, &LeftOutRow::doc_id)
      .add("outlet", rows, &LeftOutRow::outlet)
      .add("start", rows, [](const LeftOut& row) { return row.span.begin; })
      .add("end", rows, [](const LeftOut& row) { return row.span.end; })
      .add("reason", rows, &LeftOut::reason)
      .add("text", rows, &LeftOut::text)
      .finish(std::move(notes));
}

// Whether the options ask for another table than that of the documents.
bool lists_parts(const ExtractOptions& options) {
  if (options.lines && options.list_boilerplate)
    throw InputError("Give ⟨lines⟩ or ⟨list-boilerplate⟩, not both.");
  if (!options.list_boilerplate && !options.boilerplate.patterns.empty())
    throw InputError(
        "extract gives each text whole. Add ⟨list-boilerplate⟩ to see what ⟨boilerplate⟩ would leave out.");
  return options.lines || options.list_boilerplate;
}

}  // namespace

Table extract(const ExtractOptions& options) {
  if (lists_parts(options)) return options.lines ? line_table(options) : boilerplate_table(options);
  std::vector<Document> documents;
  std::vector<std::string> notes =
      for_each_document(options, [&](Document document, auto) { documents.push_back(std::move(document)); });
  return {document_table(documents).data, std::move(notes)};
}

std::vector<std::string> extract(const ExtractOptions& options, OutputOptions output) {
  ExtractOptions without_output = options;
  without_output.read.exclude.push_back(output.path);
  check_output_path(options.inputs, output.path);
  if (!lists_parts(options) && !output.format &&
      (output.path.empty() || output.path.extension() == ".jsonl")) {
    output.format = TableFormat::jsonl;
  }
  if (lists_parts(options) || output.format != TableFormat::jsonl)
    return write_table(extract(without_output), output);
  TableWriter writer(output);
  std::vector<std::string> notes = for_each_document(
      without_output, [&](const Document& document, auto) { writer.write(document_table({&document, 1})); });
  writer.finish();
  return notes;
}

}  // namespace connote
