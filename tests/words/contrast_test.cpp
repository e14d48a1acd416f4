#include <gmock/gmock.h>

#include "connote/error.h"
#include "connote/words.h"
#include "corpus/written_study.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr const char* kSpeeches =
    "party,date,text\nred,2017-01-01,Tax tax tax cut.\nred,2017-06-01,tax the rich\n"
    "blue,2018-01-01,\"Care, care and the tax\"\n";

class Words : public testing::Test {
 protected:
  Texts file(std::string_view content, std::string_view name = "texts.csv") const {
    return {.inputs = {scratch_.write(name, content)}};
  }

  Scratch scratch_;
};

// "tax" is 4 of 7 and 1 of 5 words, and 5 of the prior's 12: log((9/10) / (6/11)) over sqrt(1/9 + 1/6).
TEST_F(Words, ContrastPoolsThePriorByDefault) {
  const Table table = contrast_words({file(kSpeeches), "party", {"Red"}});
  EXPECT_THAT(cells_of(table, "word"), ElementsAre("tax", "cut", "rich", "the", "and", "care"));
  const Record tax = records(table)[0];
  EXPECT_NEAR(number_in(tax, "log_odds"), 0.500775, 1e-6);
  EXPECT_NEAR(number_in(tax, "z"), 0.950154, 1e-6);
  EXPECT_EQ(tax.at("documents_first"), "2");
  EXPECT_EQ(records(table)[5].at("group"), "all others");
}

// "tax" is 1 of the background's 4 words: log((5/6) / (2/7)). "cut" gets a half: log((1.5/9.5) / (0.5/8.5)).
TEST_F(Words, ContrastTakesItsPriorFromABackground) {
  ContrastOptions options{file(kSpeeches), "party", {"red"}, {"blue"}};
  options.background = file("tax and the weather", "news.txt").inputs;
  const auto rows = records(contrast_words(options));
  ASSERT_EQ(rows.size(), 6U);
  EXPECT_NEAR(number_in(rows[0], "log_odds"), 1.070441, 1e-6);
  EXPECT_NEAR(number_in(rows[1], "log_odds"), 0.987387, 1e-6);
  options.prior_size = 400;
  EXPECT_EQ(records(contrast_words(options))[0].at("prior"), "100");
}

TEST_F(Words, GroupsMayBeValuesPeriodsOrFiles) {
  const auto z_of = [](const ContrastOptions& options) { return cells_of(contrast_words(options), "z"); };
  const std::vector<std::string> expected = z_of({file(kSpeeches), "party"});
  EXPECT_EQ(z_of({file(kSpeeches), "year", {"2018"}}), expected);
  ContrastOptions by_date{file(kSpeeches)};
  by_date.split = "1 January 2018";
  EXPECT_EQ(z_of(by_date), expected);
  EXPECT_EQ(z_of({{.inputs = {scratch_.write("a.txt", "care care and the tax"),
                              scratch_.write("b.txt", "tax tax tax cut tax the rich")}}}),
            expected);
}

TEST_F(Words, ContrastSaysWhyItHasNoTwoGroups) {
  EXPECT_THAT([&] { contrast_words({file(kSpeeches), "date"}); },
              ThrowsMessage<InputError>(HasSubstr("3 values")));
  EXPECT_THAT([&] { contrast_words({file(kSpeeches), "party", {"green"}}); },
              ThrowsMessage<InputError>(HasSubstr("blue, red")));
  EXPECT_THAT([&] { contrast_words({file(kSpeeches)}); },
              ThrowsMessage<InputError>(HasSubstr("⟨by COLUMN⟩")));
}

TEST_F(Words, ContrastSetsTheWordsThatDescribeWomenAgainstMens) {
  Draft draft("a");
  draft.describe("Ann Lee", "bold")
      .describe("Ann Lee", "tall")
      .describe("Bo Day", "shy")
      .describe("Bo Day", "tall");
  draft.entity("Ann Lee").female_pronouns = draft.entity("Bo Day").male_pronouns = 3;
  const WrittenStudy study({draft});
  const Texts texts{.study = study.open(), .around = Around::descriptors};
  const Table table = contrast_words({texts, "gender"});
  EXPECT_THAT(cells_of(table, "word"), ElementsAre("bold", "tall", "shy"));
  EXPECT_THAT(cells_of(table, "group"), ElementsAre("female", "", "male"));
  ContrastOptions by_name{texts};
  by_name.about.names = {"Bo Day", "Ann Lee"};
  EXPECT_THAT(cells_of(contrast_words(by_name), "word"), ElementsAre("shy", "tall", "bold"));
}

TEST_F(Words, OneTextOrOneWorkCannotTopTheRanking) {
  std::string table = "side,work,text\n";
  for (int at = 0; at < 8; ++at) {
    table += "red,,low tax and so on\nblue,,more care and so on\n";
    table += "red,saga,Zork Zork Zork Zork\n";
  }
  ContrastOptions options = {file(table), "side", {"red"}};
  EXPECT_EQ(cells_of(contrast_words(options), "word").at(0), "low");
  options.rank = ContrastRank::z;
  const Record first = records(contrast_words(options)).at(0);
  EXPECT_EQ(first.at("word"), "zork");
  EXPECT_EQ(first.at("documents_first"), "1");
}

TEST_F(Words, PhrasesStopAtPunctuation) {
  ContrastOptions options = {file(kSpeeches), "party", {"Red"}};
  options.phrases = 2;
  const std::vector<std::string> words = cells_of(contrast_words(options), "word");
  EXPECT_THAT(words, testing::IsSupersetOf({"tax", "tax cut", "care and"}));
  EXPECT_THAT(words, testing::Each(testing::Not(testing::AnyOf("care care", "tax the rich"))));
}

TEST_F(Words, FilesAreSplitBySeveralColumns) {
  const Table table = contrast_words({file(kSpeeches), "party,year", {"red, 2017"}});
  EXPECT_EQ(cells_of(table, "count_first").at(0), "4");
}

// "good" is 1 of 4, 1 of 2 and 3 of 4 words.
TEST_F(Words, PottsNormalisesTheLikelihoods) {
  const Texts reviews = file("stars,text\n10,Good good\n10.0,very good\n2,good enough\n1,not good at all\n");
  const auto rows = records(potts_scores({reviews, "stars", {"Good", "not good", "en*", "absent"}}));
  ASSERT_EQ(rows.size(), 12U);
  EXPECT_EQ(rows[2].at("rating"), "10");
  EXPECT_EQ(rows[2].at("likelihood"), "0.75");
  for (int at = 0; at < 3; ++at) EXPECT_NEAR(number_in(rows[at], "potts"), (at + 1) / 6.0, 1e-9);
  EXPECT_EQ(rows[3].at("potts"), "1");
  EXPECT_EQ(rows[7].at("potts"), "1");
  EXPECT_EQ(rows[9].at("potts"), "");
}

TEST_F(Words, PottsFindsTheWordsThatDependOnTheRating) {
  std::string reviews = "stars,text\n";
  for (int at = 0; at < 10; ++at)
    reviews += "1,the film was dire\n5,the film was so so\n5,the film was fine\n";
  const Table table = potts_scores({file(reviews), "stars", {}, 1});
  EXPECT_THAT(cells_of(table, "word"), ElementsAre("dire", "dire"));
  EXPECT_GT(number_in(records(table)[1], "potts_high"), 0);
}

}  // namespace
}  // namespace connote
