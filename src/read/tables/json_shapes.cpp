#include "read/tables/json_shapes.h"

#include <fmt/format.h>

#include <boost/json/serialize.hpp>
#include <cmath>

#include "read/lines.h"

namespace connote {
namespace {

namespace json = boost::json;

std::string text_of(const json::value& value) {
  if (value.is_null()) return "";
  if (value.is_string()) return std::string(value.get_string());
  if (value.is_double()) return std::isnan(value.get_double()) ? "" : fmt::format("{}", value.get_double());
  if (!value.is_array() || !std::ranges::all_of(value.get_array(), &json::value::is_primitive)) {
    return json::serialize(value);
  }
  std::vector<std::string> items;
  std::ranges::transform(value.get_array(), std::back_inserter(items), text_of);
  return cell_of_list(items);
}

template <typename Test>
bool all_values(const json::object& object, Test test) {
  return !object.empty() &&
         std::ranges::all_of(object, [&](const auto& entry) { return test(entry.value()); });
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

// Rows from pandas' {"columns": […], "data": [[…], …]}.
json::array zipped(const json::array& columns, const json::array& data) {
  json::array rows;
  for (const json::value& cells : data) {
    json::object& row = rows.emplace_back(json::object()).get_object();
    for (std::size_t at = 0; at < std::min(columns.size(), cells.get_array().size()); ++at) {
      row[text_of(columns[at])] = cells.get_array()[at];
    }
  }
  return rows;
}

const json::array* array_named(const json::object& object, std::string_view key) {
  return object.contains(key) ? object.at(key).if_array() : nullptr;
}

bool has_text(const json::object& object) {
  return object.contains("text") || object.contains("content") || object.contains("body");
}

// A record may have a list of its own, such as "items", beside a text that is under a less usual name.
bool belongs_to_record(const json::array& list, const json::object& object) {
  if (!list.empty() && has_text(list.front().get_object())) return false;
  std::size_t longest = 0;
  for (const auto& entry : object) {
    const json::string* words = entry.value().if_string();
    if (words != nullptr && words->find(' ') != json::string::npos)
      longest = std::max(longest, words->size());
  }
  return longest > list.size() && longest > json::serialize(list).size();
}

}  // namespace

void flatten(const json::object& object, const std::string& prefix, const InputFile& file, Fields& fields) {
  constexpr std::size_t kLongestPrefix = 4096;
  if (prefix.size() > kLongestPrefix)
    throw UnreadableFile(file, fmt::format("a key has over {} bytes", kLongestPrefix));
  check_width(file, fields.size() + object.size());
  for (const auto& [key, value] : object) {
    const std::string name = prefix + std::string(trim(key));
    if (value.is_object()) {
      flatten(value.get_object(), name + ".", file, fields);
    } else {
      fields.emplace_back(name, text_of(value));
    }
  }
}

json::array* wrapped_rows(json::object& object) {
  if (has_text(object)) return nullptr;
  for (auto& entry : object) {
    json::array* list = entry.value().if_array();
    const bool is_named = is_one_of(entry.key(), {"articles", "data", "results", "docs", "documents", "items",
                                                  "records", "rows", "posts", "stories"});
    if (list != nullptr && (is_named || object.size() == 1) &&
        std::ranges::all_of(*list, &json::value::is_object) && !belongs_to_record(*list, object)) {
      return list;
    }
    if (entry.key() == "response" && entry.value().is_object())
      return wrapped_rows(entry.value().get_object());
  }
  return nullptr;
}

json::array rows_of_lone_object(json::object object) {
  const json::array* columns = array_named(object, "columns");
  const json::array* data = array_named(object, "data");
  if (columns && data && std::ranges::all_of(*data, &json::value::is_array)) return zipped(*columns, *data);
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

}  // namespace connote
