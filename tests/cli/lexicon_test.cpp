#include <gmock/gmock.h>

#include "cli/program.h"

namespace connote {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kReviews = "stars,text\n1,It isn’t good.\n5,Good fun.\n";

TEST(LexiconCommand, ScoresStandardInput) {
  const Scratch scratch;
  const Outcome outcome = run_connote({"lexicon", "score", "-", "--lexicon",
                                       scratch.write("words.txt", "good\t2\nbad\t-2\n"), "--by", "stars"},
                                      kReviews);
  EXPECT_THAT(outcome.out, HasSubstr("\n1,1,4,1,0.25,1,negative,0,2,0,"));
  EXPECT_THAT(outcome.err, HasSubstr("covers 33.3% of 6 words"));
}

TEST(LexiconCommand, NeverWritesOverItsInput) {
  const Scratch scratch;
  const std::string reviews = scratch.write("reviews.csv", kReviews);
  EXPECT_EQ(run_connote({"words", "potts", reviews, "--rating", "stars", "-o", reviews}).status, 2);
  EXPECT_EQ(file_content(reviews), kReviews);
}

TEST(LexiconCommand, ListsTheTermsOfEachLexicon) {
  EXPECT_THAT(run_connote({"lexicon", "list"}).out, HasSubstr("\nliwc,ask,"));
}

TEST(WordsCommand, ContrastsTheValuesOfAColumn) {
  EXPECT_THAT(
      run_connote({"words", "contrast", "-", "--by", "stars", "--first", "5", "--top", "1"}, kReviews).out,
      testing::AllOf(StartsWith("word,group,z,"), HasSubstr("\nfun,5,")));
}

}  // namespace
}  // namespace connote
