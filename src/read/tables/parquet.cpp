#include <arrow/array/array_base.h>
#include <arrow/io/file.h>
#include <arrow/io/memory.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <arrow/table.h>
#include <arrow/util/utf8.h>
#include <fmt/format.h>
#include <parquet/arrow/reader.h>
#include <parquet/file_reader.h>
#include <unicode/timezone.h>

#include "read/memory_tables.h"
#include "read/tables/records.h"
#include "read/text_file.h"

namespace connote {
namespace {

constexpr std::int64_t kBatchRows = 256;

// Arrow shows a time in UTC, where the day may be another than its writer's.
std::string local_time(const arrow::TimestampScalar& time) {
  const auto& type = static_cast<const arrow::TimestampType&>(*time.type);
  const std::string& name = type.timezone();
  if (name.empty()) return time.ToString();
  const std::unique_ptr<icu::TimeZone> zone(icu::TimeZone::createTimeZone(
      icu::UnicodeString::fromUTF8(name.starts_with('+') || name.starts_with('-') ? "GMT" + name : name)));
  const std::int64_t ticks = std::array{1, 1'000, 1'000'000, 1'000'000'000}.at(type.unit());  // In a second.
  std::int32_t standard = 0;
  std::int32_t summer = 0;
  UErrorCode status = U_ZERO_ERROR;
  zone->getOffset(1000.0 * time.value / ticks, false, standard, summer, status);
  const std::int64_t seconds = (standard + summer) / 1000;
  if (seconds == 0) return time.ToString();
  return fmt::format("{}{}{:02}:{:02}",
                     arrow::TimestampScalar(time.value + seconds * ticks, type.unit()).ToString(),
                     seconds < 0 ? '-' : '+', std::abs(seconds) / 3600, std::abs(seconds) / 60 % 60);
}

std::string text_of(const arrow::Scalar& cell) {
  if (!cell.is_valid) return "";
  const arrow::Type::type type = cell.type->id();
  if (type == arrow::Type::DICTIONARY) {
    return text_of(*static_cast<const arrow::DictionaryScalar&>(cell).GetEncodedValue().ValueOrDie());
  }
  if (type == arrow::Type::TIMESTAMP) return local_time(static_cast<const arrow::TimestampScalar&>(cell));
  if (arrow::is_list(type) || arrow::is_list_view(type)) {
    const arrow::Array& items = *static_cast<const arrow::BaseListScalar&>(cell).value;
    std::vector<std::string> texts(items.length());
    for (std::int64_t at = 0; at < items.length(); ++at)
      texts[at] = text_of(*items.GetScalar(at).ValueOrDie());
    return cell_of_list(texts);
  }
  if (!arrow::is_base_binary_like(type) && !arrow::is_binary_view_like(type)) return cell.ToString();
  const std::string_view bytes = static_cast<const arrow::BaseBinaryScalar&>(cell).view();
  return arrow::util::ValidateUTF8(bytes) ? std::string(bytes) : decode(bytes);
}

// Calls visit(name, cell) for a cell, or for each field of a struct under a name such as `source.name`.
template <typename Visit>
void flatten(const std::string& name, const arrow::Scalar& cell, const Visit& visit) {
  if (cell.type->id() != arrow::Type::STRUCT) return visit(name, cell);
  for (int at = 0; at < cell.type->num_fields(); ++at) {
    const arrow::Field& field = *cell.type->field(at);
    const auto part = cell.is_valid ? static_cast<const arrow::StructScalar&>(cell).value[at]
                                    : arrow::MakeNullScalar(field.type());
    flatten(name + '.' + decode(field.name()), *part, visit);
  }
}

class ParquetRecords : public RecordSource {
 public:
  ParquetRecords(InputFile file, std::size_t first_row, std::span<const std::string> columns)
      : file_(std::move(file)), number_(first_row), in_batch_(static_cast<std::int64_t>(first_row)) {
    arrow::util::InitializeUTF8();
    if (const auto table = memory_table(file_.path)) {
      rows_ = table->num_rows();
      batches_ = std::make_unique<arrow::TableBatchReader>(table);
    } else {
      open_file(columns);
    }
    for (const auto& field : batches_->schema()->fields()) {
      flatten(names_.emplace_back(decode(field->name())), *arrow::MakeNullScalar(field->type()),
              [&](const std::string& name, const arrow::Scalar&) { header_.push_back(name); });
    }
  }

  std::optional<Record> next() override {
    while (!batch_ || in_batch_ >= batch_->num_rows()) {
      if (batch_) in_batch_ -= batch_->num_rows();
      batch_ = checked(batches_->Next());
      if (!batch_) return std::nullopt;
      check(batch_->Validate());
    }
    Record record{.number = ++number_};
    for (int column = 0; column < batch_->num_columns(); ++column) {
      flatten(names_[column], *checked(batch_->column(column)->GetScalar(in_batch_)),
              [&](const std::string& name, const arrow::Scalar& cell) {
                std::string& text = record.fields.emplace_back(name, text_of(cell)).second;
                if (text.size() <= kMaxDocumentBytes) return;
                text = std::string();
                record.problem = too_large("a cell");
              });
    }
    ++in_batch_;
    return record;
  }

  double fraction_read() const override { return rows_ > 0 ? static_cast<double>(number_) / rows_ : 1; }

  std::vector<std::string> header() const override { return header_; }

  std::size_t rows() const { return rows_; }

 private:
  void open_file(std::span<const std::string> columns) {
    std::shared_ptr<arrow::io::RandomAccessFile> bytes;
    if (ByteStream(file_).is_compressed()) {
      bytes = std::make_shared<arrow::io::BufferReader>(arrow::Buffer::FromString(read_bytes(file_)));
    } else {
      bytes = checked(arrow::io::ReadableFile::Open(file_.path.string()));
    }
    // A row group may be the whole file, so it is read through a buffer.
    parquet::ReaderProperties stream;
    stream.enable_buffered_stream();
    parquet::ArrowReaderProperties batches;
    batches.set_batch_size(kBatchRows);
    batches.set_pre_buffer(false);
    parquet::arrow::FileReaderBuilder builder;
    check(builder.Open(bytes, stream));
    const auto layout = builder.raw_reader()->metadata();
    rows_ = layout->num_rows();
    reader_ = checked(builder.properties(batches)->Build());
    std::vector<int> groups;
    for (int group = 0; group < layout->num_row_groups(); ++group) {
      const std::int64_t rows = layout->RowGroup(group)->num_rows();
      if (groups.empty() && in_batch_ >= rows) {
        in_batch_ -= rows;
      } else {
        groups.push_back(group);
      }
    }
    std::vector<int> leaves;
    for (int leaf = 0; leaf < layout->num_columns(); ++leaf) {
      const std::string root = decode(layout->schema()->GetColumnRoot(leaf)->name());
      const auto is_within = [&](const std::string& name) {
        return name == root || name.starts_with(root + '.');
      };
      if (columns.empty() || std::ranges::any_of(columns, is_within)) leaves.push_back(leaf);
    }
    batches_ = checked(reader_->GetRecordBatchReader(groups, leaves));
  }

  void check(const arrow::Status& status) const {
    if (!status.ok()) throw UnreadableFile(file_, "the Parquet file cannot be read: " + status.message());
  }

  template <typename T>
  T checked(arrow::Result<T> result) const {
    check(result.status());
    return std::move(result).ValueUnsafe();
  }

  InputFile file_;
  std::unique_ptr<parquet::arrow::FileReader> reader_;
  std::unique_ptr<arrow::RecordBatchReader> batches_;
  std::shared_ptr<arrow::RecordBatch> batch_;
  std::vector<std::string> names_;
  std::vector<std::string> header_;  // With the fields of each struct in its place.
  std::int64_t rows_ = 0;
  std::size_t number_;
  std::int64_t in_batch_;  // The next row's place, counted from the start of this batch.
};

}  // namespace

std::unique_ptr<RecordSource> open_parquet(const InputFile& file, std::size_t first_row,
                                           std::span<const std::string> columns) {
  return std::make_unique<ParquetRecords>(file, first_row, columns);
}

std::size_t count_parquet_rows(const InputFile& file) { return ParquetRecords(file, 0, {}).rows(); }

}  // namespace connote
