#include <gmock/gmock.h>

#include "connote/lexicon.h"
#include "corpus/written_study.h"

namespace connote {
namespace {

// With the ratings of VADER's lexicon.
constexpr const char* kVader =
    "good\t1.9\t0.9\t[2, 1]\nhappy\t2.7\t0.9\t[2, 3]\nbad\t-2.5\t0.7\t[-3, -2]\nkind\t2.4\t0.7\t[2, "
    "3]\nno\t-1.2\t0.7\t[-1, -1]\n";

Record scores(const std::string& text, std::string_view lexicon, std::optional<Negation> negation = {}) {
  const Scratch scratch;
  return records(score_lexicon({{.inputs = {scratch.write("a.txt", text)}},
                                {scratch.write("lexicon.txt", lexicon)},
                                {},
                                {},
                                {},
                                {},
                                negation}))
      .at(0);
}

TEST(Matching, AHashtagIsItsWordUnlessItIsAnEntry) {
  EXPECT_EQ(scores("So #Happy and #sad, not @happy", "happy\t1\nsad\t-2\n#sad\t-4\n").at("score_weighted"),
            "-3");
}

TEST(Matching, SomeNegationsAffirm) {
  constexpr const char* kLexicon = "happy\t1\nhappier\t1\nloving\t1\n";
  for (const char* text : {"I was never so happy.", "I cannot help loving her.", "I couldn't be happier.",
                           "Never been more happy.", "No doubt happy."})
    EXPECT_EQ(scores(text, kLexicon).at("negated"), "0") << text;
  for (const char* text :
       {"I was never happy.", "I am not so happy.", "I cannot be happy.", "I am not happier."})
    EXPECT_EQ(scores(text, kLexicon).at("negated"), "1") << text;
}

TEST(Matching, ARateCannotPassOne) {
  EXPECT_EQ(scores("good :) :)", "good\tpositive\n:)\tpositive\nbad\tnegative\n").at("positive"), "1");
  EXPECT_EQ(scores("rage cross", "word,anger\nrage,4\ncross,2\n").at("anger"), "0.75");
}

TEST(Liwc, CountsWholeContractionsWithoutNegationAndFollowsConditions) {
  constexpr const char* kDictionary =
      "%\n1\tposemo\n2\tverb\n3\tprep\n4\tpronoun\n%\nhappy\t1\ndo\t2\ni'm\t4\nwe\t4\nlike\t3\n(to) "
      "like\t1\n(didn't) like*\t2\n(4) like*\t1\nmother*\t4\n";
  const Record row =
      scores("I'm not happy, don't. We liked to like mother's, so like, didn't like.", kDictionary);
  EXPECT_THAT(row, testing::IsSupersetOf(Record{{"words", "13"},
                                                {"negated", "0"},
                                                {"posemo_count", "3"},
                                                {"verb_count", "1"},
                                                {"prep_count", "1"},
                                                {"pronoun_count", "3"}}));
  EXPECT_EQ(scores("Not happy.", kDictionary, Negation::drop).at("posemo_count"), "0");
}

// The values are the compound scores of vaderSentiment 3.3.2.
TEST(Vader, AgreesWithItsAuthorsProgram) {
  const std::pair<const char*, double> cases[] = {
      {"The film was good.", 0.4404},
      {"The film was very good.", 0.4927},
      {"The film was VERY GOOD!!!", 0.7604},
      {"The film was kind of good.", 0.3832},
      {"The film was not very good.", -0.3865},
      {"The film was really rather bad.", -0.5829},
      {"The plot was good, but the end was extremely bad.", -0.6416},
      {"THE FILM WAS BAD", -0.5423},
      {"Never so happy.", 0.6948},
      {"It was no good.", -0.3412},
      {"Is it bad??", -0.594}};
  for (const auto& [text, compound] : cases)
    EXPECT_NEAR(std::stod(scores(text, kVader).at("compound")), compound, 1e-4) << text;
}

}  // namespace
}  // namespace connote
