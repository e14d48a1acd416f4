#include <gmock/gmock.h>

#include "connote/error.h"
#include "glmm/formula/diagnosis.h"
#include "stats/random.h"

namespace connote {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

using Rows = std::vector<std::vector<std::string>>;

// The first row is the header.
Design design(const Rows& rows, std::string_view formula) {
  ModelData data{.source = "t.csv", .columns = rows[0]};
  data.cell = [&](std::size_t row, std::size_t column) -> std::string_view { return rows[row + 1][column]; };
  data.parse_number = [](std::string_view cell) {
    char* end = nullptr;
    const std::string text(cell);
    const double value = std::strtod(text.c_str(), &end);
    return *end == '\0' ? std::optional(value) : std::nullopt;
  };
  for (std::size_t row = 1; row < rows.size(); ++row) data.row_numbers.push_back(row + 1);
  return make_design(data, formula);
}

std::vector<std::string> diagnosis(const Rows& rows, std::string_view formula) {
  const Design made = design(rows, formula);
  return diagnose(made, fit_poisson_model(made.model));
}

Rows table() {
  return {{"y", "a", "b", "x", "the year", "tags"}, {"3", "p", "u", "1", "10", "A|B"},
          {"5", "Q", "u", "2", "9", "b"},           {"2", "p", "v", "4", "10", ""},
          {"7", "Q", "v", "3", "9", "['A', 'C']"},  {"4", "Q", "v", "0.5", "9", "C; C"}};
}

std::vector<std::string> names(std::string_view formula) { return design(table(), formula).fixed_names; }

TEST(Formula, NamesAndCodesItsColumnsAsRDoes) {
  EXPECT_THAT(names("y ~ a:b + b + a"), ElementsAre("(Intercept)", "bv", "aQ", "aQ:bv"));
  EXPECT_THAT(names("y ~ a/b"), ElementsAre("(Intercept)", "aQ", "ap:bv", "aQ:bv"));
  EXPECT_THAT(names("y ~ 0 + x + a + b"), ElementsAre("x", "ap", "aQ", "bv"));
  EXPECT_THAT(names("y ~ a:b - 1"), ElementsAre("ap:bu", "aQ:bu", "ap:bv", "aQ:bv"));
  EXPECT_THAT(names("y ~ (a + b + x)^2 - a:b"), ElementsAre("(Intercept)", "aQ", "bv", "x", "aQ:x", "bv:x"));
  EXPECT_THAT(names("y ~ -1 + factor(`the year`)"),
              ElementsAre("factor(`the year`)9", "factor(`the year`)10"));
  EXPECT_THAT(design(table(), "y ~ (1|a/b)").random_names, ElementsAre("b:a", "a"));
}

TEST(Formula, AFitStopsAtTheStepThatThrows) {
  int steps = 0;
  const auto on_step = [&] {
    if (++steps == 2) throw std::domain_error("stopped");
  };
  EXPECT_THROW(fit_poisson_model(design(table(), "y ~ x + (1|a)").model, on_step), std::domain_error);
  EXPECT_EQ(steps, 2);
}

TEST(Formula, ComputesArithmeticWithRsPrecedence) {
  const Design made = design(table(), "y ~ offset(-x^2 / 4 + 1e-1) + offset(log(2 * x))");
  EXPECT_DOUBLE_EQ(made.model.offsets[2], -4 + 0.1 + std::log(8));
}

TEST(Formula, SharesARowAmongItsMemberships) {
  const auto weights = [](std::string_view formula) {
    const SparseColumns term = design(table(), formula).model.random[0];
    EXPECT_EQ(term.columns, 3);
    std::vector<double> of_rows(5);
    for (const SparseColumns::Entry& entry : term.entries) of_rows[entry.row] += entry.value;
    return of_rows;
  };
  EXPECT_THAT(weights("y ~ (1|mm(tags))"), ElementsAre(1, 1, 0, 1, 1));
  EXPECT_THAT(weights("y ~ (1|mm(tags, scale = FALSE))"), ElementsAre(2, 1, 0, 2, 1));
}

TEST(Formula, SaysWhichRowsItLeavesOut) {
  const Design made =
      design({{"y", "e"}, {"1", "2"}, {"NA", "2"}, {"0", "0"}, {"4", "3"}}, "y ~ offset(log(e))");
  EXPECT_THAT(made.model.counts, ElementsAre(1, 4));
  EXPECT_THAT(made.notes, ElementsAre(HasSubstr("no value for 'y', starting with row 3"),
                                      HasSubstr("both zero, starting with row 4")));
}

TEST(Formula, NamesEachMistake) {
  const auto expect_refusal = [](const Rows& rows, const std::string& formula, const std::string& message) {
    EXPECT_THAT([&] { design(rows, formula); }, ThrowsMessage<InputError>(HasSubstr(message))) << formula;
  };
  expect_refusal(table(), "y + a", "'~'");
  expect_refusal(table(), "y ~ a + (1|b", "expected ')'");
  expect_refusal(table(), "y ~ the year", "backticks");
  expect_refusal(table(), "y ~ (x|a)", "not a random intercept");
  expect_refusal(table(), "y ~ poly(x, 2)", "as a column");
  expect_refusal(table(), "x ~ a", "row 6: x is 0.5. A count is a whole number");
  expect_refusal(table(), "y ~ " + std::string(100, '('), "nests");
  expect_refusal({{"y", "e"}, {"1", "9000"}}, "y ~ offset(e)", "logarithm");
  expect_refusal({{"y", "e"}, {"1", "0"}}, "y ~ offset(log(e))", "row 2: log(e) is -inf");
  expect_refusal({{"y", "x"}, {"1", "2"}, {"1", "3"}, {"1", "n/a"}}, "y ~ x", "row 4: 'n/a' in column 'x'");
  expect_refusal({{"y", "a"}, {"1", "male"}, {"2", "Male"}}, "y ~ a", "both 'male' and 'Male'");
  expect_refusal({{"y"}, {"0"}}, "y ~ 1", "zero in every row");
}

TEST(Formula, IsFittedOrRefusedWhateverItsText) {
  const std::vector<std::string> parts = {
      "a",      "b",       "x",  "a",  "x",      "1",         "0",
      "(1|a)",  "(1|b/a)", "(a", "b)", "log(x)", "offset(x)", "(1|mm(tags))",
      "I(x^2)", "`",       "-x"};
  const std::string_view joints = "++++*:/-^|~,";
  Random random(1);
  int fitted = 0;
  for (int run = 0; run < 3000; ++run) {
    std::string formula = "y ~ " + parts[random.below(parts.size())];
    for (std::size_t more = random.below(4); more > 0; --more) {
      formula += joints[random.below(joints.size())] + parts[random.below(parts.size())];
    }
    try {
      EXPECT_LT(fit_poisson_model(design(table(), formula).model).log_likelihood, 0) << formula;
      ++fitted;
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), testing::Not(HasSubstr("cannot be fitted"))) << formula;
    }
  }
  EXPECT_GT(fitted, 500);
}

TEST(Diagnosis, NamesEachProblemAndOtherwiseSaysNothing) {
  EXPECT_THAT(diagnosis(table(), "y ~ a"), IsEmpty());
  EXPECT_THAT(diagnosis(table(), "y ~ a + (1|b)"), ElementsAre(HasSubstr("Singular fit: the groups of b")));
  EXPECT_THAT(diagnosis(table(), "y ~ a + `the year`"),
              ElementsAre(HasSubstr("Redundant columns: `the year`")));
  EXPECT_THAT(diagnosis({{"y"}, {"0"}, {"40"}, {"2"}}, "y ~ 1"), ElementsAre(HasSubstr("Overdispersion")));
  EXPECT_THAT(diagnosis({{"y", "a"}, {"3", "p"}, {"0", "q"}}, "y ~ a"),
              ElementsAre(HasSubstr("no finite estimate of aq")));
  EXPECT_THAT(diagnose({}, {.converged = false}), Contains(HasSubstr("did not converge")));
}

}  // namespace
}  // namespace connote
