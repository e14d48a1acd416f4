#include <gmock/gmock.h>

#include <map>
#include <sstream>

#include "cli/program.h"

namespace connote {
namespace {

using testing::HasSubstr;

constexpr const char* kCounts = CONNOTE_SOURCE_DIR "/tests/cli/data/simulated_counts.csv";

struct Term {
  std::string name;
  double estimate = 0;
  double std_error = 0;
};

std::vector<Term> fit(const std::string& formula) {
  const Outcome outcome = run_connote({"glmm", kCounts, formula});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, testing::StartsWith("kind,term,estimate,std_error\n"));
  std::vector<Term> terms;
  std::istringstream lines(outcome.out.substr(outcome.out.find('\n') + 1));
  for (std::string kind, name, estimate, error; std::getline(lines, kind, ',');) {
    std::getline(std::getline(std::getline(lines, name, ','), estimate, ','), error);
    terms.push_back({name, std::stod(estimate), error.empty() ? 0 : std::stod(error)});
  }
  return terms;
}

// The expected values are those of lme4 2.0 and R's glm.
void expect_fit(const std::string& formula, const std::vector<Term>& expected) {
  const std::vector<Term> terms = fit(formula);
  ASSERT_EQ(terms.size(), expected.size());
  for (std::size_t at = 0; at < terms.size(); ++at) {
    SCOPED_TRACE(expected[at].name);
    EXPECT_EQ(terms[at].name, expected[at].name);
    EXPECT_NEAR(terms[at].estimate, expected[at].estimate, 1e-3);
    EXPECT_NEAR(terms[at].std_error, expected[at].std_error, 0.01 * expected[at].std_error);
  }
}

TEST(Glmm, MatchesLme4WithCrossedAndNestedIntercepts) {
  expect_fit("count ~ gender + offset(log(exposure)) + (1|verb) + (1|verb:gender) + (1|film)",
             {{"(Intercept)", -4.3379047, 0.3720058},
              {"gendermale", 0.1094619, 0.3477999},
              {"verb:gender", 0.54595},
              {"film", 0.23631},
              {"verb", 0.65860},
              {"log_likelihood", -182.093663}});
}

TEST(Glmm, JoinsUnicodeFormsAndScalesBeforeDroppingRows) {
  const Scratch folder;
  // Over all five rows x has a mean of 1 and a deviation of 1, so the slope is that of x: the logarithm of 2.
  const auto table =
      folder.write("counts.csv", "count,x,kind\n4,0,Zo\u00eb\n8,1,Zoe\u0308\n4,0,Al\n,2,Al\n,2,Al\n");
  const Outcome outcome = run_connote({"glmm", table, "count ~ scale(x) + kind"});
  EXPECT_THAT(outcome.out, HasSubstr("scale(x),0.6931"));
  EXPECT_THAT(outcome.out, testing::Not(HasSubstr("Zoe")));
}

TEST(Glmm, GivesForARawYearWhatLme4GivesForAScaledOne) {
  expect_fit("count ~ gender + year + offset(log(exposure)) + (1|verb)",
             {{"(Intercept)", -0.5235029, 5.7248519},
              {"gendermale", 0.32293764, 0.10765278},
              {"year", -0.001925317, 0.002876897},
              {"verb", 0.75993},
              {"log_likelihood", -202.803974}});
}

TEST(Glmm, MatchesLme4GivenAMatrixOfMemberships) {
  expect_fit("count ~ gender + offset(log(exposure)) + (1|verb) + (1|mm(genre))",
             {{"(Intercept)", -4.3825893, 0.3745096},
              {"gendermale", 0.3566752, 0.1084652},
              {"verb", 0.77739},
              {"mm(genre)", 0.35286},
              {"log_likelihood", -197.804796}});
}

TEST(Glmm, MatchesGlmWithoutRandomTerms) {
  expect_fit("count ~ gender/year + offset(log(exposure))", {{"(Intercept)", 4.786776931, 7.237378248},
                                                             {"gendermale", -13.219671798, 11.938795636},
                                                             {"genderfemale:year", -0.004480002, 0.003644615},
                                                             {"gendermale:year", 0.002330492, 0.004770232},
                                                             {"log_likelihood", -257.764619}});
}

TEST(Glmm, ReadsASpreadsheetsSemicolonsAndDecimalCommas) {
  const Scratch scratch;
  const Outcome clean = run_connote({"glmm", scratch.write("a.csv", "n,x\n1,0.5\n4,1.5\n6,2\n"), "n ~ x"});
  const Outcome saved =
      run_connote({"glmm", scratch.write("b.csv", "N;X\r\n1;0,5\r\n4;1,5\r\n6;2\r\n"), "n ~ x"});
  EXPECT_THAT(clean.out, HasSubstr("fixed,x,1.135"));
  EXPECT_EQ(saved.out, clean.out);
  EXPECT_THAT(run_connote({"glmm", scratch.write("c.csv", "n;x\n1.000;0,5\n4;1,5\n"), "n ~ x"}).err,
              HasSubstr("row 2: '1.000' in column 'n' is not plainly a number"));
}

TEST(Glmm, WarnsOnStandardErrorAndRefusesAMistakeWithStatusTwo) {
  EXPECT_THAT(run_connote({"glmm", kCounts, "count ~ gender"}).err, HasSubstr("Overdispersion"));
  const Outcome outcome = run_connote({"glmm", kCounts, "count ~ sex"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("no column 'sex'. Its columns are: verb, gender"));
}

}  // namespace
}  // namespace connote
