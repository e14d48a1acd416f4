#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "connote/error.h"
#include "connote/table.h"
#include "table/encoders.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr std::array<std::pair<std::string_view, TableFormat>, 7> kExtensions = {{
    {"", TableFormat::csv},
    {".csv", TableFormat::csv},
    {".tsv", TableFormat::tsv},
    {".jsonl", TableFormat::jsonl},
    {".ndjson", TableFormat::jsonl},
    {".parquet", TableFormat::parquet},
    {".txt", TableFormat::aligned},
}};

TableFormat chosen_format(const OutputOptions& options, bool terminal) {
  if (options.format) return *options.format;
  if (terminal) return TableFormat::aligned;
  const std::string extension = fold(options.path.extension().string());
  for (const auto& [known, format] : kExtensions) {
    if (known == extension) return format;
  }
  throw InputError(fmt::format(
      "Cannot tell the format of {}. End its name in .csv, .tsv, .jsonl, .parquet or .txt, or give ⟨format⟩. "
      "For Excel, use a .csv file with ⟨format spreadsheet⟩.",
      options.path.string()));
}

Formulas chosen_formulas(const OutputOptions& options) {
  if (options.format || options.path.empty() || options.path == "-") return Formulas::keep;
  return options.verbatim ? Formulas::keep_and_warn : Formulas::guard;
}

std::unique_ptr<TableEncoder> open_encoder(WholeFile& file, const OutputOptions& options) {
  switch (chosen_format(options, file.is_terminal())) {
    case TableFormat::csv:
      return delimited_encoder(file, ',', chosen_formulas(options), options.indexed_column);
    case TableFormat::tsv:
      return delimited_encoder(file, '\t', chosen_formulas(options), options.indexed_column);
    case TableFormat::spreadsheet:
      file.write("\uFEFF");
      return delimited_encoder(file, ',', Formulas::guard);
    case TableFormat::jsonl:
      return jsonl_encoder(file);
    case TableFormat::parquet:
      if (file.is_terminal()) throw InputError("Parquet is not text. Name a file for it with ⟨output⟩.");
      return parquet_encoder(file);
    case TableFormat::aligned:
      break;
  }
  return aligned_encoder(file);
}

}  // namespace

struct TableWriter::State {
  explicit State(const OutputOptions& options) : file(options.path), encoder(open_encoder(file, options)) {}

  WholeFile file;
  std::unique_ptr<TableEncoder> encoder;
  std::vector<std::string> notes;
};

TableWriter::TableWriter(const OutputOptions& options) : state_(std::make_unique<State>(options)) {}

TableWriter::~TableWriter() = default;

void TableWriter::write(const Table& part) {
  state_->encoder->write(part);
  std::ranges::copy(part.notes, std::back_inserter(state_->notes));
}

std::vector<std::string> TableWriter::finish() {
  std::ranges::move(state_->encoder->finish(), std::back_inserter(state_->notes));
  state_->file.commit();
  return std::move(state_->notes);
}

std::vector<std::string> write_table(const Table& table, const OutputOptions& options) {
  TableWriter writer(options);
  writer.write(table);
  return writer.finish();
}

}  // namespace connote
