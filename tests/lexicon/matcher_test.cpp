#include "lexicon/matcher.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "scratch.h"
#include "text/unicode.h"

namespace connote {
namespace {

constexpr const char* kScale =
    "good\t2\nbad\t-2\nfed up\t-3\nup\t1\ncan't stand\t-3\ncover-up\t-1\n:)\t2\n%)\t-1\ncafé\t1\n";
constexpr const char* kLists =
    "%\n1\tposemo\n2\tnegemo\n3\tanger\n4\tarticle\n%\nhapp*\t1\nhappen*\t4\nkill*"
    "\t2\t3\nkill\t2\nthe\t4\nfair-*\t1\ncar* for\t1\n";

// "entry category=weight", with a ! if it is negated and nothing after that if it is left out.
std::string found(std::string_view lexicon, std::string_view text, Negation negation = Negation::reverse) {
  const LexiconMatcher matcher({read_word_lexicon(Scratch().write("lexicon.txt", lexicon))}, negation);
  const Segmentation segmentation = segment(text);
  std::vector<Match> matches;
  for (const Sentence& sentence : segmentation.sentences)
    matcher.match(text, segmentation.words, sentence.words, matches);
  std::string all;
  for (const Match& match : matches) {
    all += fmt::format("{}{}{}", all.empty() ? "" : ", ", match.entry, match.negated ? "!" : "");
    if (match.counts) all += fmt::format(" {}={}", matcher.categories()[match.category].name, match.weight);
  }
  return all;
}

TEST(LexiconMatcher, TakesTheLongestEntryInAnyLetterCase) {
  EXPECT_EQ(found(kScale, "FED\n up, a Cover-up, goodness, CAFÉ. Fed. Up."),
            "fed up score=-3, cover-up score=-1, café score=1, up score=1");
}

TEST(LexiconMatcher, AnAccentMayBeACharacterOfItsOwn) {
  EXPECT_EQ(found(kScale, "a cafe\u0301"), "café score=1");
  EXPECT_EQ(found("cafe\u0301\t1\n", "a café"), "café score=1");
}

TEST(LexiconMatcher, AnEmoticonStandsBetweenSpaces) {
  EXPECT_EQ(found(kScale, "Up (50%) today :)."), "up score=1, :) score=2");
  EXPECT_EQ(found(kScale, "Thus : ) it"), "");
}

TEST(LexiconMatcher, TheWildcardWithMostLettersWins) {
  EXPECT_EQ(found(kLists, "unhappy happy happened kill"), "happ* posemo=1, happen* article=1, kill negemo=1");
  EXPECT_EQ(found(kLists, "killer, fair-minded, fair play, caring for, car, for"),
            "kill* negemo=1, kill* anger=1, fair-* posemo=1, car* for posemo=1");
}

TEST(LexiconMatcher, AStemMatchesItsFormsUnlessTheyAreEntries) {
  EXPECT_EQ(found("verb,power\nbeat,1\nbeating,0.5\nbows to,-1\n",
                  "He beats, was beaten, is beating and bowed to her."),
            "beat power=1, beat power=1, beating power=0.5, bow to power=-1");
}

TEST(LexiconMatcher, NegationReversesSentiment) {
  for (const char* text :
       {"It is not good.", "It isn't good.", "It isn’t very good.", "IT ISNʼT GOOD", "It isnt good",
        "It cannot be “good”.", "Never really that good.", "A not-so-good day."}) {
    EXPECT_EQ(found(kScale, text), "good! score=-2") << text;
    EXPECT_EQ(found(kScale, text, Negation::drop), "good!");
    EXPECT_EQ(found(kScale, text, Negation::ignore), "good score=2");
  }
  EXPECT_EQ(found("word,valence\ncalm,8\nvile,2\n", "not calm"), "calm! valence=2");
}

TEST(LexiconMatcher, NegationEndsWithItsClause) {
  for (const char* text :
       {"No, good.", "Not new but good.", "Not only good.", "It is not. Good.",
        "Not one of the many good ones", "The no-fly rule: good", "Why not - good", "It is not\n\nGood"}) {
    EXPECT_EQ(found(kScale, text), "good score=2") << text;
  }
  EXPECT_EQ(found(kScale, "I can’t stand bad tea."), "can't stand score=-3, bad score=-2");
}

TEST(LexiconMatcher, NegationSwapsListsDropsEmotionsAndSparesGrammar) {
  EXPECT_EQ(found(kLists, "not the killer"), "the article=1, kill*! posemo=1, kill*!");
}

TEST(LexiconMatcher, ListsInTwoFilesAreOpposites) {
  const Scratch folder;
  const LexiconMatcher matcher({read_word_lexicon(folder.write("positive-words.txt", "good\n")),
                                read_word_lexicon(folder.write("negative-words.txt", "bad\n"))});
  const std::string text = "Not bad. Good, good and bad.";
  const std::vector<Feature> features = matcher.features(text, segment(text));
  EXPECT_EQ(features[0].count, 3U);
  EXPECT_EQ(features[1].count, 1U);
}

TEST(LexiconMatcher, AgreesWithLookingUpEachWord) {
  std::mt19937 random(3);
  const auto draw = [&] {
    std::string word = "q";
    for (int letters = 1 + random() % 6; letters > 0; --letters)
      word += std::array{"a", "b", "c", "É"}[random() % 4];
    return word;
  };
  std::map<std::string, double> weights;
  while (weights.size() < 1500) weights[fold(draw())] = random() % 9;
  WordLexicon lexicon{.categories = {{"score"}}};
  for (const auto& [word, weight] : weights) lexicon.entries.push_back({word, {{0, weight}}});
  std::string text;
  Feature expected;
  for (int count = 0; count < 5000; ++count) {
    const std::string word = draw();
    text += word + (count % 7 == 0 ? ", " : " ");
    if (weights.contains(fold(word))) expected.add(weights[fold(word)]);
  }
  const Feature feature = LexiconMatcher({lexicon}).features(text, segment(text))[0];
  EXPECT_EQ(feature.count, expected.count);
  EXPECT_EQ(feature.weighted, expected.weighted);
}

}  // namespace
}  // namespace connote
