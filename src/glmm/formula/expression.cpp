#include "glmm/formula/expression.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "connote/error.h"

namespace connote {
namespace {

constexpr std::size_t kMaxLength = 10000;
constexpr int kMaxDepth = 50;

struct Operator {
  std::string_view symbol;
  int precedence = 0;
};

// "||" comes before "|", which it starts with.
constexpr std::array<Operator, 10> kOperators = {
    {{"=", 1}, {"~", 2}, {"||", 3}, {"|", 3}, {"+", 4}, {"-", 4}, {"*", 5}, {"/", 5}, {":", 6}, {"^", 8}}};
constexpr int kSignPrecedence = 7;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_name_letter(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return byte >= 0x80 || std::isalnum(byte) != 0 || letter == '_' || letter == '.';
}

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text) {}

  Expression whole() {
    Expression expression = operation(0, 0);
    if (next() < text_.size()) fail("expected an operator (a name with spaces goes in `backticks`)");
    return expression;
  }

 private:
  [[noreturn]] void fail(std::string_view problem) const {
    throw InputError(fmt::format("the formula cannot be read after '{}': {}", text_.substr(0, at_), problem));
  }

  std::size_t next() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    return at_;
  }

  bool take(std::string_view symbol) {
    if (!text_.substr(next()).starts_with(symbol)) return false;
    at_ += symbol.size();
    return true;
  }

  Expression finish(Expression expression, std::size_t start) const {
    const std::string_view text = text_.substr(start, at_ - start);
    expression.text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    return expression;
  }

  Expression operation(int least_precedence, int depth) {
    if (depth > kMaxDepth) fail(fmt::format("it nests more than {} deep", kMaxDepth));
    const std::size_t start = next();
    Expression left = finish(operand(depth), start);
    while (true) {
      const auto* found = std::ranges::find_if(kOperators, [&](const Operator& candidate) {
        return candidate.precedence >= least_precedence && take(candidate.symbol);
      });
      if (found == kOperators.end()) return left;
      Expression joined{Expression::Kind::operation, std::string(found->symbol)};
      joined.arguments.push_back(std::move(left));
      joined.arguments.push_back(operation(found->precedence + (found->symbol == "^" ? 0 : 1), depth + 1));
      left = finish(std::move(joined), start);
    }
  }

  Expression operand(int depth) {
    for (const char* sign : {"-", "+"}) {
      if (take(sign)) return {Expression::Kind::operation, sign, {operation(kSignPrecedence, depth + 1)}};
    }
    if (take("(")) return {Expression::Kind::operation, "(", {closed(operation(0, depth + 1))}};
    if (take("`")) return quoted_name();
    Expression word = plain_word();
    if (word.kind != Expression::Kind::name || !take("(")) return word;
    word.kind = Expression::Kind::call;
    do {
      word.arguments.push_back(operation(0, depth + 1));
    } while (take(","));
    return closed(std::move(word));
  }

  Expression closed(Expression inside) {
    if (!take(")")) fail("expected ')'");
    return inside;
  }

  Expression quoted_name() {
    const std::size_t start = at_;
    const std::size_t end = text_.find('`', start);
    if (end == std::string_view::npos) fail("the backtick is not closed");
    at_ = end + 1;
    return {Expression::Kind::name, std::string(text_.substr(start, end - start))};
  }

  Expression plain_word() {
    const std::size_t start = next();
    const bool number = start < text_.size() && is_digit(text_[start]);
    const auto exponent_sign = [&] { return number && text_[at_] == '-' && text_[at_ - 1] == 'e'; };
    while (at_ < text_.size() && (is_name_letter(text_[at_]) || exponent_sign())) ++at_;
    if (at_ == start) fail("expected a column's name");
    return {number ? Expression::Kind::number : Expression::Kind::name,
            std::string(text_.substr(start, at_ - start))};
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

Expression parse_expression(std::string_view text) {
  if (text.size() > kMaxLength) throw InputError(fmt::format("a formula may have {} characters", kMaxLength));
  return Parser(text).whole();
}

}  // namespace connote
