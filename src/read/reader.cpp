#include "read/reader.h"

#include <unordered_map>

#include "read/documents.h"
#include "read/inputs.h"
#include "read/lines.h"
#include "read/metadata.h"
#include "read/tables/table_documents.h"
#include "read/warnings.h"
#include "text/unicode.h"

namespace connote {
namespace {

bool is_one_document(const ListedFile& listed) {
  const auto format = format_named_by(listed.file.path);
  return format && !is_table(*format);
}

// A folder holds pictures, scripts and the like as well. "Chapter 1" and "report.2019" have no extension.
bool is_of_another_type(const InputFile& file) {
  constexpr std::size_t kLongestExtension = 8;
  const std::string extension = std::filesystem::path(without_extensions(file.path)).extension().string();
  // A .doc file may be RTF, and of all XML only Factiva's is read.
  if (is_one_of(fold(extension), {".doc", ".xml"})) {
    const Format format = format_of(file);
    return format != Format::rtf && format != Format::factiva_xml;
  }
  return !format_named_by(file.path) && extension.size() > 1 && extension.size() <= kLongestExtension &&
         std::isalpha(static_cast<unsigned char>(extension[1])) != 0;
}

}  // namespace

class DocumentReader::State {
 public:
  State(const std::vector<std::string>& inputs, ReadOptions options, Checks checks)
      : options_(std::move(options)), checks_(checks) {
    options_.exclude.push_back(options_.meta);
    files_ = list_files(inputs, options_.exclude);
    if (!options_.meta.empty()) meta_ = MetadataTable(options_);
    // A flag that names a column of --meta asks nothing of the other tables.
    if (meta_.has_column(options_.date_column)) options_.date_column.clear();
    if (meta_.has_column(options_.outlet_column)) options_.outlet_column.clear();
    for (std::size_t at = 0; at < files_.size(); ++at) {
      total_bytes_ += files_[at].size;
      if (is_one_document(files_[at])) claim(files_[at].id, at, files_[at].file.name);
    }
  }

  std::optional<ReadResult> next() {
    line_tags_.clear();
    while (current_ < files_.size()) {
      const ListedFile& listed = files_[current_];
      std::optional<ReadResult> result;
      try {
        result = table_ ? next_row() : open(listed);
      } catch (const UnreadableFile& error) {
        if (is_table_ && !listed.in_folder) throw;
        result = Unread{listed.id, listed.file.name, error.reason()};
        table_.reset();
      }
      if (!table_) {
        done_bytes_ += listed.size;
        ++current_;
      }
      if (result) return result;
    }
    return std::nullopt;
  }

  void rewind() {
    std::erase_if(file_by_id_, [&](const auto& claimed) {
      const ListedFile& listed = files_[claimed.second];
      return !is_one_document(listed) || claimed.first != listed.id;
    });
    current_ = 0;
    done_bytes_ = 0;
    table_.reset();
    warnings_ = {};
  }

  const std::vector<LineTag>& line_tags() const { return line_tags_; }

  double progress() const {
    if (current_ == files_.size() || total_bytes_ == 0) return static_cast<double>(current_) / files_.size();
    return (done_bytes_ + (table_ ? table_->fraction_read() * files_[current_].size : 0.0)) / total_bytes_;
  }

  std::vector<std::string> warnings() const {
    std::vector<std::string> all = warnings_.lines();
    for (std::string& warning : meta_.warnings()) all.push_back(std::move(warning));
    return all;
  }

 private:
  void claim(const std::string& id, std::size_t file, const std::string& source) {
    const auto [first, is_new] = file_by_id_.emplace(id, file);
    if (!is_new) refuse_repeated_id(id, files_[first->second].file.name, source);
  }

  std::optional<ReadResult> open(const ListedFile& listed) {
    is_table_ = false;
    if (listed.in_folder && is_of_another_type(listed.file)) {
      throw UnreadableFile(
          listed.file, "files of this type are not read from a folder; if it is text, name it as an input");
    }
    Format format = format_of(listed.file);
    if (format == Format::text && !format_named_by(listed.file.path) && !options_.text_column.empty())
      format = Format::delimited;
    is_table_ = is_table(format);
    if (is_table_) {
      const auto order_of_neighbours = [this] {
        if (!order_of_single_rows_) order_of_single_rows_ = order_of_single_rows(files_, options_);
        return *order_of_single_rows_;
      };
      // A damaged table in a folder is passed over whole.
      table_.emplace(listed, format, options_, order_of_neighbours,
                     listed.in_folder ? Checks::ahead : checks_);
      return next_row();
    }
    auto opened = read_documents(listed.file, format);
    if (auto* records = std::get_if<std::unique_ptr<RecordSource>>(&opened)) {
      table_.emplace(listed, Columns{"text", "", "date", "outlet", options_.date_order}, std::move(*records),
                     0);
      return next_row();
    }
    ReadDocument& reading = std::get<ReadDocument>(opened);
    reading.document.id = listed.id;
    reading.document.source = listed.file.name;
    warnings_.see(reading.document, reading.doubt);
    return accept(std::move(reading));
  }

  Document accept(ReadDocument reading) {
    const ListedFile& listed = files_[current_];
    Document& document = reading.document;
    if (table_ || !is_one_document(listed)) claim(document.id, current_, document.source);
    meta_.join(document, is_table_ ? "" : listed.file.path);
    line_tags_ = std::move(reading.line_tags);
    return std::move(document);
  }

  std::optional<ReadResult> next_row() {
    if (auto row = table_->next()) {
      if (ReadDocument* reading = std::get_if<ReadDocument>(&*row)) return accept(std::move(*reading));
      return std::get<Unread>(std::move(*row));
    }
    warnings_.see(*table_);
    table_.reset();
    return std::nullopt;
  }

  ReadOptions options_;
  Checks checks_;
  std::vector<ListedFile> files_;
  MetadataTable meta_;
  std::unordered_map<std::string, std::size_t> file_by_id_;
  std::size_t current_ = 0;
  bool is_table_ = false;
  std::optional<TableDocuments> table_;
  std::optional<DateOrder> order_of_single_rows_;
  std::uintmax_t total_bytes_ = 0;
  std::uintmax_t done_bytes_ = 0;
  std::vector<LineTag> line_tags_;
  InputWarnings warnings_;
};

DocumentReader::DocumentReader(const std::vector<std::string>& inputs, ReadOptions options, Checks checks)
    : state_(std::make_unique<State>(inputs, std::move(options), checks)) {}

DocumentReader::~DocumentReader() = default;

std::optional<ReadResult> DocumentReader::next() { return state_->next(); }

void DocumentReader::rewind() { state_->rewind(); }

const std::vector<LineTag>& DocumentReader::line_tags() const { return state_->line_tags(); }

double DocumentReader::progress() const { return state_->progress(); }

std::vector<std::string> DocumentReader::warnings() const { return state_->warnings(); }

}  // namespace connote
