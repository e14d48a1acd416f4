#include "glmm/formula/design.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "connote/error.h"

namespace connote {
namespace {

constexpr std::size_t kMaxFixedColumns = 50000;
constexpr std::string_view kMemberSeparators = "|;,";

// Columns of which at most one is not zero in any row.
struct Block {
  std::vector<std::string> names;
  std::vector<int> column;  // Negative in a row where all are zero.
  Numbers value;
};

Block ones(std::size_t rows) { return {{""}, std::vector<int>(rows), Numbers(rows, 1)}; }

Block encode(const Variable& variable, const std::string& name, bool contrasts) {
  if (const auto* numbers = std::get_if<Numbers>(&variable)) {
    return {{name}, std::vector<int>(numbers->size()), *numbers};
  }
  const auto& factor = std::get<Factor>(variable);
  if (factor.levels.size() < 2) {
    throw InputError(
        fmt::format("{} is '{}' in every row, so it can have no effect. Leave it out of the formula", name,
                    factor.levels[0]));
  }
  const int skipped = contrasts ? 1 : 0;
  Block block{{}, factor.codes, Numbers(factor.codes.size(), 1)};
  for (std::size_t level = skipped; level < factor.levels.size(); ++level) {
    block.names.push_back(name + factor.levels[level]);
  }
  for (int& column : block.column) column -= skipped;
  return block;
}

// The left's columns vary fastest.
Block product(Block left, const Block& right, std::size_t columns_before) {
  if (columns_before + left.names.size() * right.names.size() > kMaxFixedColumns) {
    throw InputError(fmt::format(
        "the formula has over {} fixed effects. Make the factor with most levels random, as in (1|verb)",
        kMaxFixedColumns));
  }
  for (std::size_t row = 0; row < left.column.size(); ++row) {
    const bool zero = left.column[row] < 0 || right.column[row] < 0;
    left.column[row] = zero ? -1 : left.column[row] + right.column[row] * static_cast<int>(left.names.size());
    left.value[row] *= right.value[row];
  }
  std::vector<std::string> names;
  for (const std::string& second : right.names) {
    for (const std::string& first : left.names) {
      names.push_back(first.empty() ? second : fmt::format("{}:{}", first, second));
    }
  }
  left.names = std::move(names);
  return left;
}

void append(Design& design, const Block& block) {
  SparseColumns& fixed = design.model.fixed;
  for (int row = 0; row < std::ssize(block.column); ++row) {
    if (block.column[row] < 0 || block.value[row] == 0) continue;
    fixed.entries.push_back({row, fixed.columns + block.column[row], block.value[row]});
  }
  fixed.columns += static_cast<int>(block.names.size());
  design.fixed_names.insert(design.fixed_names.end(), block.names.begin(), block.names.end());
}

// R's rule: a factor loses its first level where the rest of its term is covered by an earlier term.
bool margin_is_covered(const Formula& formula, std::size_t term, std::size_t variable) {
  Term margin = formula.fixed[term];
  margin.erase(variable);
  return margin.empty() ||
         std::any_of(formula.fixed.begin(), formula.fixed.begin() + term,
                     [&](const Term& earlier) { return std::ranges::includes(earlier, margin); });
}

void add_fixed(Design& design, const Formula& formula, const ModelFrame& frame) {
  std::vector<Variable> variables;
  variables.reserve(formula.variables.size());
  for (const Expression& expression : formula.variables) variables.push_back(frame.variable(expression));
  if (formula.intercept) append(design, encode(Numbers(frame.size(), 1), "(Intercept)", false));
  // Without an intercept, the first factor keeps all its levels in its stead.
  bool has_constant = formula.intercept;
  for (std::size_t term = 0; term < formula.fixed.size(); ++term) {
    Block block = ones(frame.size());
    for (const std::size_t variable : formula.fixed[term]) {
      const bool contrasts = has_constant && margin_is_covered(formula, term, variable);
      has_constant = has_constant || std::holds_alternative<Factor>(variables[variable]);
      block =
          product(std::move(block), encode(variables[variable], formula.variables[variable].text, contrasts),
                  design.fixed_names.size());
    }
    append(design, block);
  }
}

// mm(a), mm(a, b) or mm(a, scale = FALSE). A row's weights add up to one, or unscaled are each one.
SparseColumns memberships(const Expression& call, const ModelFrame& frame) {
  bool scaled = true;
  std::vector<std::set<std::string_view>> members(frame.size());
  for (const Expression& argument : call.arguments) {
    if (argument.is_operation("=") && argument.arguments[0].text == "scale") {
      const std::string value = ascii_lower_case(argument.arguments[1].text);
      if (value != "true" && value != "false") throw InputError("'scale' in mm() is TRUE or FALSE");
      scaled = value == "true";
      continue;
    }
    const std::vector<std::string_view> cells = frame.labels(argument);
    for (std::size_t row = 0; row < cells.size(); ++row) {
      for (const std::string_view member : split_members(cells[row])) members[row].insert(member);
    }
  }
  SparseColumns term;
  std::map<std::string, int> levels;
  for (int row = 0; row < std::ssize(members); ++row) {
    for (const std::string_view member : members[row]) {
      const int level = levels.try_emplace(ascii_lower_case(member), levels.size()).first->second;
      term.entries.push_back({row, level, scaled ? 1 / static_cast<double>(members[row].size()) : 1});
    }
  }
  term.columns = static_cast<int>(levels.size());
  return term;
}

SparseColumns groups(Design& design, const std::vector<Expression>& grouping, const ModelFrame& frame) {
  if (grouping.size() == 1 && grouping[0].is_call("mm")) return memberships(grouping[0], frame);
  SparseColumns term;
  for (int row = 0; row < std::ssize(frame); ++row) term.entries.push_back({row});
  for (const Expression& expression : grouping) {
    const Factor factor = frame.factor(expression);
    if (std::ranges::any_of(factor.levels,
                            [](const std::string& level) { return level.find('|') != level.npos; })) {
      design.notes.push_back(fmt::format(
          "Each list in {0} counts as one group. For an effect of each member, write (1|mm({0})).",
          expression.text));
    }
    std::map<std::pair<int, int>, int> combinations;
    for (SparseColumns::Entry& entry : term.entries) {
      entry.column = combinations.try_emplace({entry.column, factor.codes[entry.row]}, combinations.size())
                         .first->second;
    }
    term.columns = static_cast<int>(combinations.size());
  }
  return term;
}

void add_random(Design& design, const Formula& formula, const ModelFrame& frame) {
  std::multimap<int, std::pair<std::string, SparseColumns>, std::greater<>> most_levels_first;
  std::set<std::multiset<std::string>> seen;
  for (const std::vector<Expression>& grouping : formula.random) {
    std::vector<std::string> parts(grouping.size());
    std::ranges::transform(grouping, parts.begin(), &Expression::text);
    if (!seen.emplace(parts.begin(), parts.end()).second) continue;
    const std::string name = fmt::to_string(fmt::join(parts, ":"));
    SparseColumns term = groups(design, grouping, frame);
    const int levels = term.columns;
    if (levels < 2) {
      throw InputError(fmt::format("(1|{}) needs at least two groups. Leave it out of the formula", name));
    }
    most_levels_first.emplace(levels, std::pair(name, std::move(term)));
  }
  for (auto& [levels, term] : most_levels_first) {
    design.random_names.push_back(term.first);
    design.model.random.push_back(std::move(term.second));
  }
}

}  // namespace

std::vector<std::string_view> split_members(std::string_view cell) {
  constexpr std::string_view kPadding = " \t[]'\"";
  std::vector<std::string_view> members;
  for (std::size_t start = 0; start < cell.size();) {
    const std::size_t end = std::min(cell.find_first_of(kMemberSeparators, start), cell.size());
    const std::string_view part = cell.substr(start, end - start);
    if (const std::size_t first = part.find_first_not_of(kPadding); first != std::string_view::npos) {
      members.push_back(part.substr(first, part.find_last_not_of(kPadding) + 1 - first));
    }
    start = end + 1;
  }
  return members;
}

Design make_design(const ModelData& data, std::string_view formula_text) {
  const Formula formula = parse_formula(formula_text);
  const ModelFrame frame(data, formula);
  Design design{.model = {.counts = frame.counts(), .offsets = frame.offsets()}, .notes = frame.notes()};
  if (std::ranges::max(design.model.counts) == 0) {
    throw InputError(fmt::format("{}: {} is zero in every row, so there is nothing to fit", data.source,
                                 formula.response.text));
  }
  add_fixed(design, formula, frame);
  add_random(design, formula, frame);
  if (design.fixed_names.empty() && design.random_names.empty()) {
    throw InputError("the formula has nothing to estimate. Give it a term, or 1 for an intercept");
  }
  return design;
}

}  // namespace connote
