#include "table/parquet.h"

#include <arrow/array/util.h>
#include <arrow/io/file.h>
#include <arrow/table.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/writer.h>
#include <parquet/file_reader.h>

#include <algorithm>
#include <numeric>

#include "table/encoders.h"
#include "table/status.h"

namespace connote {
namespace {

// Collects what Parquet writes until it is handed on.
class PendingBytes : public arrow::io::OutputStream {
 public:
  arrow::Status Close() override { return arrow::Status::OK(); }
  bool closed() const override { return false; }
  arrow::Result<std::int64_t> Tell() const override { return written_; }
  arrow::Status Write(const void* data, std::int64_t size) override {
    pending_.append(static_cast<const char*>(data), size);
    written_ += size;
    return arrow::Status::OK();
  }

  std::string take() { return std::exchange(pending_, {}); }

 private:
  std::string pending_;
  std::int64_t written_ = 0;
};

std::shared_ptr<parquet::WriterProperties> properties_for(const arrow::Schema& schema) {
  parquet::WriterProperties::Builder properties;
  properties.compression(arrow::Compression::ZSTD)->enable_page_checksum();
  for (const auto& field : schema.fields()) {
    const arrow::Type::type type = field->type()->id();
    if (type != arrow::Type::STRING) properties.disable_dictionary(field->name());
    // Offsets rise in small steps.
    if (type == arrow::Type::INT64)
      properties.encoding(field->name(), parquet::Encoding::DELTA_BINARY_PACKED);
  }
  return properties.build();
}

class ParquetEncoder : public TableEncoder {
 public:
  explicit ParquetEncoder(WholeFile& file) : file_(file) {}

  void write(const Table& part) override {
    if (!writer_) {
      const arrow::Schema& schema = *part.data->schema();
      writer_ = checked(parquet::arrow::FileWriter::Open(schema, arrow::default_memory_pool(), bytes_,
                                                         properties_for(schema)));
    }
    checked(writer_->WriteTable(*part.data));
    file_.write(bytes_->take());
  }

  std::vector<std::string> finish() override {
    if (writer_) checked(writer_->Close());
    file_.write(bytes_->take());
    return {};
  }

 private:
  WholeFile& file_;
  std::shared_ptr<PendingBytes> bytes_ = std::make_shared<PendingBytes>();
  std::unique_ptr<parquet::arrow::FileWriter> writer_;
};

// Such a column is quicker to read as positions in its dictionary than to spell out.
bool repeats_its_text(const parquet::FileMetaData& file, int column) {
  if (file.num_row_groups() == 0) return false;
  const auto group = file.RowGroup(0);
  const auto chunk = group->ColumnChunk(column);
  return chunk->type() == parquet::Type::BYTE_ARRAY &&
         chunk->total_uncompressed_size() < 4 * chunk->num_values();
}

}  // namespace

std::unique_ptr<TableEncoder> parquet_encoder(WholeFile& file) {
  return std::make_unique<ParquetEncoder>(file);
}

Table read_parquet(const std::filesystem::path& path, std::span<const std::string_view> columns,
                   std::span<const std::string_view> may_lack) {
  parquet::ReaderProperties properties;
  properties.set_page_checksum_verification(true);
  parquet::arrow::FileReaderBuilder builder;
  checked(builder.OpenFile(path.string(), /*memory_map=*/false, properties));
  const std::shared_ptr<parquet::FileMetaData> file = builder.raw_reader()->metadata();
  parquet::ArrowReaderProperties arrow_properties;
  arrow_properties.set_pre_buffer(false);
  std::vector<int> positions;
  std::vector<int> lacking;
  for (const std::string_view name : columns) {
    const int position = file->schema()->ColumnIndex(std::string(name));
    if (position < 0) {
      if (std::ranges::count(may_lack, name) == 0)
        throw std::runtime_error("It has no column " + std::string(name) + ".");
      lacking.push_back(static_cast<int>(positions.size() + lacking.size()));
      continue;
    }
    positions.push_back(position);
    arrow_properties.set_read_dictionary(positions.back(), repeats_its_text(*file, positions.back()));
  }
  const auto reader = checked(builder.properties(arrow_properties)->Build());
  std::vector<int> row_groups(reader->num_row_groups());
  std::iota(row_groups.begin(), row_groups.end(), 0);
  auto table = checked(checked(reader->GetRecordBatchReader(row_groups, positions))->ToTable());
  // No checksum covers the header of a page, and one of an unknown type is passed over.
  checked(table->Validate());
  if (table->num_rows() != reader->parquet_reader()->metadata()->num_rows())
    throw std::runtime_error("It lacks some of its rows.");
  for (const int at : lacking) {
    const auto nulls = checked(arrow::MakeArrayOfNull(arrow::utf8(), table->num_rows()));
    table = checked(table->AddColumn(at, arrow::field(std::string(columns[at]), arrow::utf8()),
                                     std::make_shared<arrow::ChunkedArray>(nulls)));
  }
  return {table};
}

}  // namespace connote
