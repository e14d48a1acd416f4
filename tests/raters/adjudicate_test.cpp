#include "connote/adjudicate.h"

#include <gmock/gmock.h>

#include "connote/error.h"
#include "corpus/written_study.h"
#include "lexicon/word_lexicon.h"

namespace connote {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::ThrowsMessage;

// Krippendorff's own example of four raters with gaps, whose alpha is 0.743, or 0.849 on an interval scale.
constexpr const char* kKrippendorff =
    "id,word,A,B,C,D,notes\n1,a,1,1,,1,\n2,b,2,2,3,2,\n3,c,3,3,3,3,\n4,d,3,3,3,3,odd\n5,e,2,2,2,2,\n6,f,1,2,"
    "3,4,\n"
    "7,g,4,4,4,4,\n8,h,1,1,2,1,\n9,i,2,2,2,2,\n10,j,,5,5,5,\n11,k,,,1,1,\n12,l,,3,NA,,\n";
constexpr const char* kWide =
    "word,ann,ben,cy\nKind,Positive,positive,neutral\ncruel,negative,negative,negative\n"
    "odd,negative,none,\n";
constexpr const char* kLong =
    "rater,word,label\nann,kind,positive\nben,Kind,positive\ncy,kind,neutral\nann,cruel,negative\n"
    "ben,cruel,negative\ncy,cruel,negative\nann,odd,negative\nben,odd,none\n";
constexpr const char* kBestWorst =
    "rater,Item1,Item2,Item3,Item4,BestItem,WorstItem,seconds\nann,joy,calm,dull,grief,joy,grief,4\n"
    "ben,grief,dull,calm,joy,calm,grief,9\nann,joy,calm,dull,rage,1,4,3\nben,joy,calm,dull,rage,Joy,dull,7\n";

class Adjudicate : public testing::Test {
 protected:
  AdjudicateOptions on(std::string_view table, std::optional<Adjudication> rule = {}) const {
    return {scratch_.write("ratings.csv", table), rule};
  }
  void expect_refusal(std::string_view table, const std::string& reason) const {
    EXPECT_THAT([&] { adjudicate_lexicon(on(table)); }, ThrowsMessage<InputError>(HasSubstr(reason)));
  }
  std::vector<Category> categories_read_back(const AdjudicateOptions& options) const {
    write_table(adjudicate_lexicon(options), {scratch_ / "lexicon.csv"});
    return read_word_lexicon(scratch_ / "lexicon.csv").categories;
  }

  Scratch scratch_;
};

std::map<std::string, double> agreement(const AdjudicateOptions& options) {
  std::map<std::string, double> values;
  for (const Record& row : records(rater_agreement(options))) {
    if (!row.at("value").empty()) values[row.at("measure")] = number_in(row, "value");
  }
  return values;
}

TEST_F(Adjudicate, TakesTheMajorityAndLeavesATieOpen) {
  const Table table = adjudicate_lexicon(on(kWide));
  EXPECT_THAT(cells_of(table, "label"), ElementsAre("positive", "negative", ""));
  EXPECT_THAT(cells_of(table, "decided_by"), ElementsAre("majority", "unanimous", "tie"));
  EXPECT_THAT(cells_of(table, "votes"), ElementsAre("2", "3", "1"));
  EXPECT_EQ(records(adjudicate_lexicon(on(kLong))), records(table));
}

TEST_F(Adjudicate, LetsTheAdjudicatorOverrule) {
  const Table wide =
      adjudicate_lexicon(on("word,ann,ben,Final\nodd,bad,none,none\nkind,good,good,\nmean,bad,bad,none\n"));
  EXPECT_THAT(cells_of(wide, "label"), ElementsAre("none", "good", "none"));
  EXPECT_THAT(cells_of(wide, "agreement"), ElementsAre("0.5", "1", "0"));
  AdjudicateOptions options = on(kLong);
  options.adjudicator = "Cy";
  const Table by_rows = adjudicate_lexicon(options);
  EXPECT_THAT(cells_of(by_rows, "label"), ElementsAre("neutral", "negative", ""));
  EXPECT_THAT(cells_of(by_rows, "raters"), ElementsAre("2", "2", "2"));
  options.adjudicator = "dee";
  EXPECT_THROW(adjudicate_lexicon(options), InputError);
}

// The interval is that of R's t.test(c(7, 8, 6.5, 9, 7)).
TEST_F(Adjudicate, AveragesNumbersAndCountsARaterOnce) {
  const Record row = records(adjudicate_lexicon(
      on("word;coder;rating\nsun;a;7\nsun;b;8\nsun;c;6,5\nsun;d;9\nsun;e;6\nsun;e;8\n")))[0];
  EXPECT_EQ(row.at("score"), "7.5");
  EXPECT_EQ(row.at("raters"), "5");
  EXPECT_NEAR(number_in(row, "score_sd"), 1, 1e-12);
  EXPECT_NEAR(number_in(row, "score_low"), 6.258336, 1e-6);
  EXPECT_NEAR(number_in(row, "score_high"), 8.741664, 1e-6);
}

TEST_F(Adjudicate, TellsARowOfTotalsFromTheWordTotal) {
  const std::string rows = "word,a,b\nsun,7,8\nrain,3,4\n";
  EXPECT_THAT(cells_of(adjudicate_lexicon(on(rows + "Total,10,12\n")), "word"), ElementsAre("sun", "rain"));
  EXPECT_THAT(cells_of(adjudicate_lexicon(on(rows + "total,6,5\n")), "word"),
              ElementsAre("sun", "rain", "total"));
}

TEST_F(Adjudicate, GivesKrippendorffsAlphaOnEitherScale) {
  EXPECT_NEAR(agreement(on(kKrippendorff))["krippendorff_alpha"], 0.849, 5e-4);
  EXPECT_NEAR(agreement(on(kKrippendorff, Adjudication::majority))["krippendorff_alpha"], 0.743, 5e-4);
  EXPECT_THAT(adjudicate_lexicon(on(kKrippendorff)).notes, Contains(HasSubstr("krippendorff_alpha 0.849 (")));
}

TEST_F(Adjudicate, ScalesBestAndWorstChoices) {
  const Table table = adjudicate_lexicon(on(kBestWorst));
  EXPECT_THAT(cells_of(table, "word"), ElementsAre("joy", "calm", "dull", "grief", "rage"));
  EXPECT_THAT(cells_of(table, "score"), ElementsAre("0.75", "0.25", "-0.25", "-1", "-0.5"));
  // The raters agree on two of the four choices, though one tuple came in two orders.
  EXPECT_EQ(agreement(on(kBestWorst))["pairwise_agreement"], 0.5);
}

TEST_F(Adjudicate, FindsRatersWhoAlwaysAgreeWhollyReliable) {
  auto values = agreement(on("item1,item2,item3,best,worst\na,b,c,a,c\nc,b,a,a,c\nb,c,d,b,d\nb,c,d,b,d\n"));
  EXPECT_NEAR(values["split_half_pearson"], 1, 1e-9);
  EXPECT_NEAR(values["split_half_spearman"], 1, 1e-9);
  EXPECT_EQ(values["krippendorff_alpha"], 1);
}

TEST_F(Adjudicate, RefusesWhatCannotBeRight) {
  expect_refusal("", "has no rows");
  expect_refusal("word,a,b\n", "has no rows");
  expect_refusal("word,a,b\nsun,7,8\nrain,3,4o\n", "row 3: \"4o\" in b is no number");
  expect_refusal("word,rater,label\nsun,a,good\nsun,a,bad\n", "row 3: a has given \"sun\" another label");
  expect_refusal("word,a,b\n,1,2\nsun,1,1\n", "row 2: there is a label but no word");
  expect_refusal("word,rater,valence,arousal\nsun,a,1,2\n", "choose with ⟨label-column⟩");
  expect_refusal("word,a,b,uses\nv,1,2,900\nw,2,2,450\nx,3,4,70\ny,5,4,820\nz,1,1,333\n",
                 "the column uses is unlike");
  expect_refusal("word,a,b\nu,1,2\nv,1,2\nw,2,2\nx,3,999\ny,5,4\nz,1,1\n", "\"x\" is rated 999");
  expect_refusal("item1,item2,best,worst\na,b,a,b\na,b,c,b\n", "row 3: the choice \"c\"");
  expect_refusal("item1,item2,best,worst\na,b,a,a\n", "row 2: \"a\" is both best and worst");
}

TEST_F(Adjudicate, MakesLexiconsThatAreReadBackWithoutTheirCounts) {
  const auto named = [](const char* name) { return Field(&Category::name, name); };
  EXPECT_THAT(categories_read_back(on(kWide)), ElementsAre(named("positive"), named("negative")));
  EXPECT_THAT(categories_read_back(on(kBestWorst)), ElementsAre(named("score")));
  EXPECT_THAT(categories_read_back(on(kKrippendorff)), ElementsAre(named("score")));
  EXPECT_THAT(categories_read_back(on(kKrippendorff, Adjudication::majority)), ElementsAre(named("score")));
}

TEST_F(Adjudicate, WordsThatLookLikeFormulasAreReadBack) {
  write_table(adjudicate_lexicon(on("word,a,b\n=),2,1\n@home,1,1\n'tis,0,1\n")), {scratch_ / "lexicon.csv"});
  const auto word = [](const char* text) { return Field(&WordLexicon::Entry::word, text); };
  EXPECT_THAT(read_word_lexicon(scratch_ / "lexicon.csv").entries,
              ElementsAre(word("=)"), word("@home"), word("'tis")));
}

}  // namespace
}  // namespace connote
