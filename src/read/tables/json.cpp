#include <fmt/format.h>

#include <boost/json/serialize.hpp>
#include <boost/json/stream_parser.hpp>
#include <deque>

#include "read/lines.h"
#include "read/tables/json_shapes.h"
#include "read/tables/records.h"
#include "read/text_file.h"

namespace connote {
namespace {

namespace json = boost::json;

// Python writes NaN and lone surrogates, and people type comments and trailing commas.
json::parse_options lenient() {
  json::parse_options options;
  options.max_depth = 200;
  options.numbers = json::number_precision::precise;
  options.allow_comments = true;
  options.allow_trailing_commas = true;
  options.allow_invalid_utf16 = true;
  options.allow_infinity_and_nan = true;
  return options;
}

// Reads an array of objects, or objects one after another, as in JSON Lines.
class JsonRecords : public RecordSource {
 public:
  explicit JsonRecords(const InputFile& file) : text_(file), parser_({}, lenient()) {
    if (!skip_between_values() || in_array_) return;
    const std::string_view line = trim(text_.peek_line());
    by_line_ = line.size() > 1 && (line.ends_with('}') || line.size() == kMaxDocumentBytes ||
                                   file.name.find(".jsonl") != std::string::npos);
  }

  std::optional<Record> next() override {
    while (rows_.empty()) {
      if (!skip_between_values()) return std::nullopt;
      if (const auto error = read_value())
        return Record{.number = by_line_ ? line_ : ++count_, .problem = *error};
    }
    const json::value row = std::move(rows_.front());
    rows_.pop_front();
    ++count_;
    Record record{.number = by_line_ && !wrapped_ ? line_ : count_};
    if (row.is_object()) flatten(row.get_object(), "", text_.file(), record.fields);
    if (row.is_string()) record.fields.emplace_back("text", row.get_string());
    if (!row.is_object() && !row.is_string()) record.problem = "the row is not a JSON object";

    return record;
  }

  double fraction_read() const override {
    return text_.fraction_read() * count_ / std::max<std::size_t>(count_ + rows_.size(), 1);
  }

 private:
  void skip(std::string_view text) {
    line_ += std::ranges::count(text, '\n');
    text_.skip(text.size());
  }

  // Passes over white space, comment lines and the punctuation of an outer array. False at the end.
  bool skip_between_values() {
    for (std::string_view next; !(next = text_.peek(2)).empty();) {
      if (next == "//" || next == "``" || next.front() == '#') {
        skip(text_.peek_line());
      } else if (next.front() == (in_array_ ? ']' : '[') && !by_line_) {
        in_array_ = !in_array_;
        skip(next.substr(0, 1));
      } else if (next.front() == ',' || static_cast<unsigned char>(next.front()) <= ' ') {
        skip(next.substr(0, 1));
      } else {
        return true;
      }
    }
    if (in_array_) throw UnreadableFile(text_.file(), "the JSON array is not closed; the file is cut short");
    return false;
  }

  // Queues the rows of the next value. A bad line of JSON Lines is a bad row, and any other error a bad file.
  std::optional<std::string> read_value() {
    constexpr std::size_t kBlockBytes = 4096;
    constexpr std::size_t kListLeeway = 4;
    boost::system::error_code error;
    parser_.reset();
    std::size_t size = 0;
    while (!parser_.done() && !error && !(by_line_ && size > kMaxDocumentBytes)) {
      std::string_view block = text_.peek(kBlockBytes);
      if (by_line_) block = block.substr(0, block.find('\n'));
      const std::size_t used = parser_.write_some(block.data(), block.size(), error);
      if (!error && !parser_.done() && block.empty()) parser_.finish(error);
      skip(block.substr(0, used));
      size += used;
      // In a list, only parsing finds where the next row starts.
      if (!by_line_) check_size(text_.file(), in_array_ ? size / kListLeeway : size, "one JSON value");
    }
    if (size > kMaxDocumentBytes) {
      if (by_line_) text_.skip_to_line_end();
      return too_large("the row");
    }
    if (!error) {
      queue(parser_.release());
      return std::nullopt;
    }
    if (by_line_) {
      text_.skip_to_line_end();
      return fmt::format("the line is not valid JSON ({})", error.message());
    }
    throw UnreadableFile(text_.file(), fmt::format("line {} is not valid JSON ({})", line_, error.message()));
  }

  void queue(json::value value) {
    json::array rows;
    json::object* object = value.if_object();
    if (object != nullptr && object->contains("message") && object->contains("status") &&
        object->at("status") == "error") {
      throw UnreadableFile(text_.file(),
                           "the saved response is an error: " + json::serialize(object->at("message")));
    }
    if (json::array* list = object != nullptr ? wrapped_rows(*object) : nullptr) {
      rows = std::move(*list);
      wrapped_ = true;
    } else if (object != nullptr && count_ == 0 && !in_array_ && is_last_value()) {
      rows = rows_of_lone_object(std::move(*object));
      wrapped_ = true;
    } else {
      rows.push_back(std::move(value));
    }
    std::ranges::move(rows, std::back_inserter(rows_));
  }

  bool is_last_value() {
    constexpr std::size_t kLookAhead = 256;
    return trim(text_.peek(kLookAhead)).empty();
  }

  TextStream text_;
  json::stream_parser parser_;
  std::deque<json::value> rows_;
  bool by_line_ = false;
  bool in_array_ = false;
  bool wrapped_ = false;
  std::size_t line_ = 1;
  std::size_t count_ = 0;
};

}  // namespace

std::unique_ptr<RecordSource> open_json(const InputFile& file) { return std::make_unique<JsonRecords>(file); }

}  // namespace connote
