#include <fmt/format.h>

#include <boost/json/serialize.hpp>
#include <boost/json/stream_parser.hpp>
#include <cmath>
#include <deque>

#include "read/lines.h"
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

std::string text_of(const json::value& value) {
  if (value.is_null()) return "";
  if (value.is_string()) return std::string(value.get_string());
  if (value.is_double()) return std::isnan(value.get_double()) ? "" : fmt::format("{}", value.get_double());
  if (!value.is_array() || !std::ranges::all_of(value.get_array(), &json::value::is_primitive)) {
    return json::serialize(value);
  }
  // A list of paragraphs is a text, and a list of names or tags a line.
  constexpr std::size_t kLongestTag = 40;
  const bool is_prose = std::ranges::any_of(value.get_array(), [](const json::value& item) {
    return item.is_string() && item.get_string().size() > kLongestTag;
  });
  std::string text;
  for (const json::value& item : value.get_array())
    text += (text.empty() ? "" : is_prose ? "\n\n" : "; ") + text_of(item);
  return text;
}

// {"source": {"name": "Vox"}} gives the column "source.name".
void flatten(const json::object& object, const std::string& prefix, Fields& fields) {
  for (const auto& [key, value] : object) {
    const std::string name = prefix + std::string(trim(key));
    if (value.is_object()) {
      flatten(value.get_object(), name + ".", fields);
    } else {
      fields.emplace_back(name, text_of(value));
    }
  }
}

template <typename Test>
bool all_values(const json::object& object, Test test) {
  return !object.empty() &&
         std::ranges::all_of(object, [&](const auto& entry) { return test(entry.value()); });
}

// The list of records in an API's response, such as NewsAPI's "articles".
json::array* wrapped_rows(json::object& object) {
  if (object.contains("text") || object.contains("content") || object.contains("body")) return nullptr;
  for (auto& entry : object) {
    json::array* list = entry.value().if_array();
    const bool is_named = is_one_of(entry.key(), {"articles", "data", "results", "docs", "documents", "items",
                                                  "records", "rows", "posts", "stories"});
    if (list != nullptr && (is_named || object.size() == 1) &&
        std::ranges::all_of(*list, &json::value::is_object)) {
      return list;
    }
    if (entry.key() == "response" && entry.value().is_object())
      return wrapped_rows(entry.value().get_object());
  }
  return nullptr;
}

// Rows from columns, as pandas and R write them: {"text": {"0": …, "1": …}} or {"text": […, …]}.
json::array transposed(const json::object& columns) {
  json::object rows;
  const auto put = [&](std::string_view row, std::string_view column, const json::value& cell) {
    if (!rows[row].is_object()) rows[row].emplace_object();
    rows[row].get_object()[column] = cell;
  };
  for (const auto& [column, cells] : columns) {
    if (const json::array* list = cells.if_array()) {
      for (std::size_t at = 0; at < list->size(); ++at) put(std::to_string(at), column, (*list)[at]);
    } else {
      for (const auto& [row, cell] : cells.get_object()) put(row, column, cell);
    }
  }
  json::array list;
  for (auto& row : rows) list.push_back(std::move(row.value()));
  return list;
}

// The rows of a file that is one object.
json::array rows_of_lone_object(json::object object) {
  const auto is_column = [](const json::value& value) {
    if (!value.is_object()) return value.is_array();
    return std::ranges::all_of(value.get_object(), [](const auto& entry) {
      return entry.key().find_first_not_of("0123456789") == std::string_view::npos;
    });
  };
  if (all_values(object, is_column)) return transposed(object);
  json::array rows;
  if (all_values(object, [](const json::value& value) { return value.is_object(); }) && object.size() > 1) {
    for (auto& entry : object) {
      entry.value().get_object().emplace("id", entry.key());
      rows.push_back(std::move(entry.value()));
    }
  } else {
    rows.push_back(std::move(object));
  }
  return rows;
}

// Reads an array of objects, or objects one after another, as in JSON Lines.
class JsonRecords : public RecordSource {
 public:
  explicit JsonRecords(const InputFile& file) : text_(file), parser_({}, lenient()) {
    skip_between_values();
    const std::string_view line = trim(text_.peek_line());
    by_line_ = line.starts_with('{') && line.size() > 1 &&
               (line.ends_with('}') || file.name.find(".jsonl") != std::string::npos);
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
    if (row.is_object()) flatten(row.get_object(), "", record.fields);
    if (row.is_string()) record.fields.emplace_back("text", row.get_string());
    if (!row.is_object() && !row.is_string()) record.problem = "the row is not a JSON object";
    check_width(text_.file(), record.fields.size());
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
    boost::system::error_code error;
    parser_.reset();
    for (std::size_t size = 0; !parser_.done() && !error;) {
      std::string_view block = by_line_ ? text_.peek_line() : text_.peek(kBlockBytes);
      if (by_line_ && block.ends_with('\n')) block.remove_suffix(1);
      const std::size_t used = parser_.write_some(block.data(), block.size(), error);
      if (!error && !parser_.done() && (by_line_ || block.empty())) parser_.finish(error);
      skip(error && by_line_ ? block : block.substr(0, used));
      size += used;
      check_size(text_.file(), size, "one JSON value");
    }
    if (!error) {
      queue(parser_.release());
      return std::nullopt;
    }
    if (by_line_) return fmt::format("the line is not valid JSON ({})", error.message());
    throw UnreadableFile(text_.file(), fmt::format("line {} is not valid JSON ({})", line_, error.message()));
  }

  void queue(json::value value) {
    json::array rows;
    json::object* object = value.if_object();
    if (object != nullptr && object->contains("message") && object->contains("status") &&
        object->at("status") == "error") {
      throw UnreadableFile(text_.file(), "the saved response is an error: " + text_of(object->at("message")));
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
