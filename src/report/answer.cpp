#include "report/answer.h"

#include <cmath>

#include "connote/message.h"
#include "table/builder.h"
#include "table/cells.h"

namespace connote {
namespace {

Json json_of(const Cell& cell) {
  return std::visit(
      [&]<typename Value>(const Value& value) -> Json {
        if constexpr (std::same_as<Value, std::monostate>) {
          return nullptr;
        } else if constexpr (std::floating_point<Value>) {
          return std::isinf(value) ? Json(cell_text(cell)) : Json(value);
        } else {
          return value;
        }
      },
      cell);
}

}  // namespace

const Json& Answer::at(const Json& row, std::string_view column) const {
  return row.at(std::ranges::find(columns, column) - columns.begin());
}

std::string Answer::text(const Json& row, std::string_view column) const {
  const Json& cell = at(row, column);
  return cell.is_string() ? cell.get<std::string>() : cell.dump();
}

double Answer::number(const Json& row, std::string_view column) const {
  const Json& cell = at(row, column);
  if (cell.is_null()) return NAN;
  return cell.is_string() ? std::stod(cell.get<std::string>()) : cell.get<double>();
}

Answer answer_of(const Table& table, std::string question) {
  Answer answer = {.question = std::move(question), .notes = table.notes};
  const std::vector<std::string> names = column_names(table);
  std::vector<std::size_t> kept;
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (names[at] == "sentence" || names[at] == "text" || names[at] == "matched_words") continue;
    kept.push_back(at);
    answer.columns.push_back(names[at]);
  }
  for_each_row(table, [&](std::span<const Cell> cells) {
    Json& row = answer.rows.emplace_back(Json::array());
    for (const std::size_t at : kept) row.push_back(json_of(cells[at]));
  });
  return answer;
}

void to_json(Json& json, const Answer& answer) {
  json = Json::object();
  json["question"] = answer.question;
  json["columns"] = answer.columns;
  json["rows"] = answer.rows;
  json["notes"] = column_of(answer.notes, with_flags);
  json["command"] = answer.command;
  json["subjects"] = answer.subjects;
  json["ignored"] = answer.ignored;
  json["cut"] = answer.cut;
}

std::string embeddable(const Json& json) {
  std::string text;
  for (const char letter : json.dump(-1, ' ', false, Json::error_handler_t::replace))
    letter == '<' ? text += "\\u003c" : text += letter;
  return text;
}

}  // namespace connote
