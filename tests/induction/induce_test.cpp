#include "connote/induce.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "connote/error.h"
#include "connote/lexicon.h"
#include "corpus/written_study.h"

namespace connote {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;
using testing::UnorderedElementsAre;

constexpr const char* kVectors =
    "good 1 0.2 0\nfine 0.8 0.1 0.4\nbad -1 0.3 0.1\nawful -0.9 -0.2 0.3\n"
    "table 0.1 1 0.2\nsunny 0.6 0.5 -0.3\ngrim -0.5 0.1 0.9\nchair 0 0.9 0.5\n";

class Induce : public testing::Test {
 protected:
  InduceOptions on(std::string_view vectors = kVectors) const {
    InduceOptions options;
    options.vectors = scratch_.write("vectors.txt", vectors);
    options.positive = {"good", "Fine"};
    options.negative = {"bad", "awful"};
    return options;
  }

  Scratch scratch_;
};

std::map<std::string, double> scores(const InduceOptions& options, const std::string& column = "score") {
  std::map<std::string, double> found;
  for (const Record& row : records(induce_lexicon(options))) found[row.at("word")] = number_in(row, column);
  return found;
}

auto refuses(const std::string& reason) { return ThrowsMessage<InputError>(HasSubstr(reason)); }

// The expected values here and below are NumPy's.
TEST_F(Induce, ScoresByTheCosineWithTheAxis) {
  auto found = scores(on());
  EXPECT_NEAR(found["sunny"], 0.748348, 1e-5);
  EXPECT_NEAR(found["grim"], -0.477446, 1e-5);
  EXPECT_NEAR(found["table"], 0.150122, 1e-5);
}

TEST_F(Induce, ScoresByTheShareOfRandomWalks) {
  InduceOptions options = on();
  options.method = Induction::walk;
  options.neighbours = 2;
  auto found = scores(options);
  EXPECT_NEAR(found["sunny"], 0.643075, 1e-4);
  EXPECT_NEAR(found["grim"], -0.641604, 1e-4);
  EXPECT_NEAR(found["table"], 0.214878, 1e-4);
}

// NumPy's is over all 16 ways to draw the seeds.
TEST_F(Induce, SpreadsAsTheSeedsAreResampled) {
  InduceOptions options = on();
  options.runs = 5000;
  EXPECT_NEAR(scores(options, "score_sd")["table"], 0.0850, 0.003);
  EXPECT_EQ(scores(options, "confidence")["sunny"], 1);
  EXPECT_THAT(cells_of(induce_lexicon(options), "score_low"), testing::Each(""));
}

TEST_F(Induce, GivesTheSameScoreFromManySeedsInBundles) {
  std::string vectors = "probe 1 1\n";
  InduceOptions options;
  for (int seed = 0; seed < 75; ++seed) {
    vectors += fmt::format("up{0} {0} 1\ndown{0} -1 {0}\n", seed);
    options.positive.push_back(fmt::format("up{}", seed));
    options.negative.push_back(fmt::format("down{}", seed));
  }
  options.vectors = scratch_.write("vectors.txt", vectors);
  const double score = scores(options)["probe"];
  EXPECT_NEAR(score, (38.0 - 36) / std::hypot(38, 36) / std::sqrt(2), 1e-5);
  EXPECT_LT(scores(options, "score_low")["probe"], score);
  EXPECT_GT(scores(options, "score_high")["probe"], score);
}

TEST_F(Induce, ReadsEachKindOfVectorFileAlike) {
  const auto plain = scores(on());
  EXPECT_EQ(scores(on(std::string("8 3\n") + kVectors)), plain);
  EXPECT_EQ(scores(on(std::string("\xEF\xBB\xBF</s> 1 1 1 \r\nSunny -1 0 0\r\n. . . 1 0 0\r\nnil 0 0 0\n\n") +
                      kVectors + "GRIM 1 0 0")),
            plain);
}

TEST_F(Induce, NamesTheLineOfAMalformedVector) {
  EXPECT_THAT([&] { scores(on("good 1 0\r\nbad 1\r\n")); }, refuses("line 2: it has 1 numbers"));
  EXPECT_THAT([&] { scores(on("good 1 0\nbad 1 nan\n")); }, refuses("line 2: \"nan\""));
  EXPECT_THAT([&] { scores(on("good 1 0\nbad 0.5 1 1\n")); }, refuses("line 2: it has more than 2"));
  EXPECT_THAT([&] { scores(on(std::string("9 3\n") + kVectors)); }, refuses("cut short"));
}

TEST_F(Induce, FindsSeedsPastTheWordsThatItKeeps) {
  InduceOptions options = on(std::string("first 1 1 1\nsecond 1 0 1\n") + kVectors);
  options.max_words = 1;
  const Table table = induce_lexicon(options);
  EXPECT_THAT(cells_of(table, "word"), UnorderedElementsAre("first", "good", "fine", "bad", "awful"));
  EXPECT_THAT(table.notes, Contains(HasSubstr("Only the first 1 words")));
}

TEST_F(Induce, TakesSeedsFromFiles) {
  InduceOptions options = on();
  const auto typed = scores(options);
  options.positive = {scratch_.write("up.txt", "good\nfine\n")};
  EXPECT_EQ(scores(options), typed);
  options.positive = options.negative = {};
  options.seeds =
      scratch_.write("seeds.csv", "word,label\ngood,positive\nfine,positive\nbad,negative\nawful,negative\n");
  EXPECT_EQ(scores(options), typed);
  options.seeds = scratch_.write("seeds.csv", "word,score\ngood,1\nfine,2\nbad,-1\nawful,-3\ntable,0\n");
  EXPECT_EQ(scores(options), typed);
}

TEST_F(Induce, SaysWhatIsWrongWithItsSeedsAndName) {
  InduceOptions options = on();
  options.positive = {"good", "splendid"};
  EXPECT_THAT(induce_lexicon(options).notes, Contains(HasSubstr("not used: splendid")));
  options.positive = {"splendid"};
  EXPECT_THAT([&] { scores(options); }, refuses("No positive seed has a vector"));
  options.positive = {"good", "BAD"};
  EXPECT_THAT([&] { scores(options); }, refuses("both positive and negative: bad"));
  options = on();
  options.name = "count";
  EXPECT_THAT([&] { scores(options); }, refuses("⟨name⟩"));
}

TEST_F(Induce, MakesALexiconThatScoresText) {
  write_table(induce_lexicon(on()), {scratch_ / "induced.csv"});
  const Table table =
      score_lexicon({{.inputs = {scratch_.write("texts.csv", "text\nA sunny day\nA grim day\n")}},
                     {scratch_ / "induced.csv"}});
  EXPECT_THAT(cells_of(table, "label"), ElementsAre("positive", "negative"));
  EXPECT_THAT(column_names(table), Not(Contains("confidence")));
}

TEST_F(Induce, ScoresTheWordsOfACorpusByTheEncoder) {
  InduceOptions options;
  options.inputs = {
      scratch_.write("texts.csv",
                     "text\nThe meal was wonderful. Maya had a wonderful and joyful time.\n"
                     "The meal was terrible. Then Derek had a miserable time in a good hotel.\n")};
  options.positive = {"good", "lovely", "excellent", "happy", "pleasant"};
  options.negative = {"bad", "horrible", "poor", "unhappy", "unpleasant"};
  options.min_count = 1;
  auto found = scores(options);
  EXPECT_GT(std::min(found["wonderful"], found["joyful"]), 0);
  EXPECT_LT(std::max(found["terrible"], found["miserable"]), 0);
  for (const char* word : {"maya", "derek", "the", "."}) EXPECT_FALSE(found.contains(word)) << word;
  double of_seeds = 0;
  for (const auto& side : {options.positive, options.negative}) {
    for (const std::string& seed : side) of_seeds += found.at(seed);
  }
  EXPECT_NEAR(of_seeds, 0, 1e-4);
  EXPECT_EQ(scores(options, "count")["wonderful"], 2);
  EXPECT_EQ(scores(options, "documents")["wonderful"], 1);
}

TEST_F(Induce, NarrowsAStudyToTheWordsAroundOnePerson) {
  const WrittenStudy study(
      {Draft("a").add({"Ann Lee", "sunny", "Bo Chen"}).add({"Cy Park", "grim", "Bo Chen"})});
  InduceOptions options = on();
  options.inputs = {study.folder()};
  options.about.names = {"Ann Lee"};
  options.min_count = 1;
  EXPECT_THAT(cells_of(induce_lexicon(options), "word"),
              UnorderedElementsAre("sunny", "good", "fine", "bad", "awful"));
}

}  // namespace
}  // namespace connote
