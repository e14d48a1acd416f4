#include <arrow/io/interfaces.h>
#include <arrow/table.h>
#include <parquet/arrow/writer.h>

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

class ParquetEncoder : public TableEncoder {
 public:
  explicit ParquetEncoder(WholeFile& file) : file_(file) {}

  void write(const Table& part) override {
    if (!writer_) {
      const auto properties = parquet::WriterProperties::Builder()
                                  .compression(arrow::Compression::ZSTD)
                                  ->enable_page_checksum()
                                  ->build();
      writer_ = checked(parquet::arrow::FileWriter::Open(*part.data->schema(), arrow::default_memory_pool(),
                                                         bytes_, properties));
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

}  // namespace

std::unique_ptr<TableEncoder> parquet_encoder(WholeFile& file) {
  return std::make_unique<ParquetEncoder>(file);
}

}  // namespace connote
