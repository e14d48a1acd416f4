#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "connote/table.h"

namespace connote {

using Json = nlohmann::json;

// A table as web/answer.js reads it. Each row is a list, and an infinity is the text "inf" or "-inf".
struct Answer {
  std::string question;
  std::vector<std::string> columns;
  std::vector<Json> rows;
  std::vector<std::string> notes;
  // For a page that shows how to get it: the command with its options, and the words that say whom it is
  // about. The page adds the study and the filters.
  std::vector<std::string> command;
  std::vector<std::string> subjects;
  std::vector<std::string> ignored;  // The conditions that the command cannot take.
  std::string cut;                   // A sentence, if it has only a part of that command's rows.

  const Json& at(const Json& row, std::string_view column) const;
  std::string text(const Json& row, std::string_view column) const;
  // NaN for an empty cell.
  double number(const Json& row, std::string_view column) const;
};

// Leaves out the columns that quote the documents, which no chart shows.
Answer answer_of(const Table& table, std::string question);

void to_json(Json& json, const Answer& answer);

// JSON that can stand inside a script element. A byte that is not UTF-8 becomes U+FFFD.
std::string embeddable(const Json& json);

}  // namespace connote
