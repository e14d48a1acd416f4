#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace connote {

// A part of a formula, as R parses it.
struct Expression {
  enum class Kind { name, number, call, operation };

  Kind kind = Kind::name;
  std::string head;  // The name, the number, the function or the operator. Brackets are the operator "(".
  std::vector<Expression> arguments;
  std::string text;  // As written.

  bool is_call(std::string_view function) const { return kind == Kind::call && head == function; }
  bool is_operation(std::string_view symbol) const { return kind == Kind::operation && head == symbol; }
};

// Throws InputError with the position of the mistake.
Expression parse_expression(std::string_view text);

}  // namespace connote
