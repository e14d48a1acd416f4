#include "glmm/formula/formula.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "connote/error.h"

namespace connote {
namespace {

constexpr std::size_t kMaxTerms = 500;

using Terms = std::vector<Term>;
using Grouping = std::vector<Expression>;

void add(Terms& terms, const Term& term) {
  if (std::ranges::find(terms, term) == terms.end()) terms.push_back(term);
  if (terms.size() > kMaxTerms) throw InputError(fmt::format("a formula may expand to {} terms", kMaxTerms));
}

Terms sum(Terms left, const Terms& right) {
  for (const Term& term : right) add(left, term);
  return left;
}

Terms interaction(const Terms& left, const Terms& right) {
  Terms terms;
  for (const Term& first : left) {
    for (Term second : right) {
      second.insert(first.begin(), first.end());
      add(terms, second);
    }
  }
  return terms;
}

Terms power(const Terms& base, const Expression& exponent) {
  const long times = std::strtol(exponent.head.c_str(), nullptr, 10);
  if (exponent.kind != Expression::Kind::number || times < 1) {
    throw InputError(
        fmt::format("'{}' cannot be a power of terms. For arithmetic write I(…)", exponent.text));
  }
  Terms terms = base;
  for (long done = 1; done < std::min<long>(times, std::ssize(base)); ++done)
    terms = interaction(base, terms);
  return terms;
}

// a/b gives b:a and a, which is how lme4 names them.
std::vector<Grouping> groupings(const Expression& groups) {
  if (groups.is_operation("(")) return groupings(groups.arguments[0]);
  if (groups.kind == Expression::Kind::name || groups.kind == Expression::Kind::call) return {{groups}};
  if (groups.is_operation(":") || groups.is_operation("/")) {
    std::vector<Grouping> left = groupings(groups.arguments[0]);
    std::vector<Grouping> right = groupings(groups.arguments[1]);
    if (groups.head == "/") {
      for (Grouping& inner : right) inner.insert(inner.end(), left[0].begin(), left[0].end());
      right.insert(right.end(), left.begin(), left.end());
      return right;
    }
    if (left.size() == 1 && right.size() == 1) {
      left[0].insert(left[0].end(), right[0].begin(), right[0].end());
      return left;
    }
  }
  throw InputError(fmt::format(
      "'{}' cannot group a random intercept. Write (1|a) + (1|b), (1|a:b) or (1|a/b)", groups.text));
}

class Expander {
 public:
  explicit Expander(Formula& formula) : formula_(formula) {}

  // Offsets, random terms and the intercept go straight into the formula.
  Terms added(const Expression& part) {
    if (part.is_operation("(")) return added(part.arguments[0]);
    if (part.is_operation("+") || part.is_operation("-")) {
      Terms terms = part.arguments.size() == 2 ? added(part.arguments[0]) : Terms();
      if (part.head == "+") return sum(std::move(terms), added(part.arguments.back()));
      for (const Term& term : removed(part.arguments.back())) std::erase(terms, term);
      return terms;
    }
    if (part.is_operation("|") || part.is_operation("||")) {
      add_random(part);
    } else if (part.is_call("offset") && part.arguments.size() == 1) {
      formula_.offsets.push_back(part.arguments[0]);
    } else if (part.text == "0" || part.text == "1") {
      formula_.intercept = part.text == "1";
    } else {
      return expand(part);
    }
    return {};
  }

 private:
  Terms removed(const Expression& part) {
    if (part.text != "1") return expand(part);
    formula_.intercept = false;
    return {};
  }

  void add_random(const Expression& bar) {
    if (bar.arguments[0].text != "1") {
      throw InputError(fmt::format(
          "'{}' is not a random intercept, and only those are fitted. Write (1|group), in brackets. For an "
          "effect of a factor that varies by group, add (1|group:factor)",
          bar.text));
    }
    for (Grouping& grouping : groupings(bar.arguments[1])) formula_.random.push_back(std::move(grouping));
  }

  Terms expand(const Expression& part) {
    if (part.kind == Expression::Kind::name ||
        (part.kind == Expression::Kind::call && part.head != "offset")) {
      return {{variable(part)}};
    }
    if (part.is_operation("(")) return expand(part.arguments[0]);
    if (part.kind == Expression::Kind::operation && part.arguments.size() == 2) {
      if (part.head == "^") return power(expand(part.arguments[0]), part.arguments[1]);
      if (std::string_view("+-*:/").find(part.head) != std::string_view::npos) {
        const Terms left = expand(part.arguments[0]);
        return combine(part.head[0], left, expand(part.arguments[1]));
      }
    }
    throw InputError(
        fmt::format("'{}' cannot stand there in a formula. For arithmetic write I(…)", part.text));
  }

  static Terms combine(char symbol, Terms left, const Terms& right) {
    if (symbol == '+') return sum(left, right);
    if (symbol == ':') return interaction(left, right);
    if (symbol == '*') return sum(sum(left, right), interaction(left, right));
    if (symbol == '-') {
      for (const Term& term : right) std::erase(left, term);
      return left;
    }
    Term outer;
    for (const Term& term : left) outer.insert(term.begin(), term.end());
    return sum(left, interaction({outer}, right));
  }

  std::size_t variable(const Expression& part) {
    const auto known = std::ranges::find(formula_.variables, part.text, &Expression::text);
    if (known != formula_.variables.end()) return known - formula_.variables.begin();
    formula_.variables.push_back(part);
    return formula_.variables.size() - 1;
  }

  Formula& formula_;
};

}  // namespace

Formula parse_formula(std::string_view text) {
  const Expression whole = parse_expression(text);
  if (!whole.is_operation("~")) {
    throw InputError(
        "a formula is the column of counts, '~' and the terms, as in 'count ~ gender + (1|verb)'");
  }
  Formula formula{.response = whole.arguments[0]};
  formula.fixed = Expander(formula).added(whole.arguments[1]);
  std::ranges::stable_sort(formula.fixed, {}, &Term::size);
  return formula;
}

}  // namespace connote
