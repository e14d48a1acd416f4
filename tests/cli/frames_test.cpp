#include <gmock/gmock.h>

#include <array>

#include "cli/program.h"
#include "frames/word_vectors.h"
#include "model/model.h"

namespace connote {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

constexpr const char* kModels = CONNOTE_SOURCE_DIR "/models";

constexpr std::array kKind = {"help",    "praise",    "thank",   "comfort",  "welcome", "rescue",
                              "cherish", "support",   "admire",  "protect",  "nurture", "honor",
                              "love",    "encourage", "assist",  "reward",   "applaud", "adore",
                              "heal",    "bless",     "respect", "befriend", "delight", "inspire"};
constexpr std::array kCruel = {"murder",   "insult", "betray",  "torture",   "cheat",   "attack",
                               "abuse",    "rob",    "despise", "humiliate", "stab",    "harass",
                               "threaten", "bully",  "deceive", "injure",    "assault", "mock",
                               "punish",   "poison", "slander", "hate",      "wound",   "torment"};

// Rates some of the kind verbs `kind`, and as many cruel ones the reverse.
std::string rated(std::string header, std::size_t first, std::size_t count, int kind) {
  for (std::size_t at = first; at < first + count; ++at) {
    header += "\n" + std::string(kKind[at]) + "\t" + std::to_string(kind);
    header += "\n" + std::string(kCruel[at]) + "\t" + std::to_string(-kind);
  }
  return header + "\n";
}

class Frames : public testing::Test {
 protected:
  Outcome run(const std::string& action, std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"frames", action, "--corpus", corpus_});
    return run_connote(std::move(arguments));
  }

  std::string rashkin(int kind_in_test) const {
    scratch_.write("rashkin/train_frame_info.txt", rated("verb\tPerspective(ws)", 0, 8, 1));
    scratch_.write("rashkin/dev_frame_info.txt", rated("verb\tPerspective(ws)", 8, 8, 1));
    return scratch_.write("rashkin/test_frame_info.txt", rated("verb\tPerspective(ws)", 16, 8, kind_in_test))
        .parent_path();
  }

  Scratch scratch_;
  std::string corpus_ =
      scratch_.write("corpus.txt", "Maya helped Derek. Derek insulted her, and she thanked nobody.");
  std::string output_ = scratch_ / "model";
};

TEST_F(Frames, TrainMakesAModelThatFollowsTheLexiconAndKeepsTheOtherHeads) {
  const Outcome outcome =
      run("train", {"--lexicon", scratch_.write("verbs.tsv", rated("verb\tpower", 0, 20, 1)), "-o", output_});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("power,40,3,"));
  EXPECT_THAT(outcome.err, HasSubstr("lacks 37 of the 40"));
  const Meaning cruel = context_words(Model(output_), {.text = "Derek tormented her."})[1].meaning;
  const Frame own = FrameHeads(output_).score(cruel);
  const Frame shipped = FrameHeads(kModels).score(cruel);
  EXPECT_LT(own.power.expected(), 0);
  EXPECT_GT(shipped.power.expected(), 0);
  EXPECT_EQ(own.agency.expected(), shipped.agency.expected());
  const Outcome analysis = run_connote({"analyze", corpus_, "--model", output_, "-o", scratch_ / "study"});
  EXPECT_EQ(analysis.status, 0) << analysis.err;
}

TEST_F(Frames, TrainFitsAffectOnTheScaleOfTheNorms) {
  std::string norms = "word,valence,arousal,dominance\n";
  for (std::size_t at = 0; at < 20; ++at)
    norms += std::string(kKind[at]) + ",90,1,2\n" + kCruel[at] + ",70,2,1\n";
  const Outcome outcome = run("train", {"--norms", scratch_.write("norms.csv", norms), "-o", output_});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const Meaning kind = context_words(Model(output_), {.text = "Maya inspired him."})[1].meaning;
  EXPECT_NEAR(NormHeads(output_).score(kind)[0], 90, 10);
  EXPECT_EQ(FrameHeads(output_).json(), FrameHeads(kModels).json());
}

TEST_F(Frames, TrainRefusesWhatItCannotLearnFromAndAnotherFolder) {
  const auto expect_refusal = [&](const std::string& lexicon, const std::string& output, const char* reason) {
    const Outcome outcome = run("train", {"--lexicon", scratch_.write("verbs.tsv", lexicon), "-o", output});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(reason));
    EXPECT_FALSE(std::filesystem::exists(output_));
  };
  expect_refusal(rated("verb\tpower", 0, 2, 1), output_, "at least 15");
  expect_refusal(rated("verb\tpower", 0, 9, 5), output_, "from -1 to 1");
  expect_refusal(rated("verb\twarmth", 0, 9, 1), output_, "no column is named power");
  expect_refusal(rated("verb\tpower", 0, 9, 1), scratch_.path(), "not a copy of this model");
}

TEST_F(Frames, EvaluateCountsAbsentVerbsAndNeverLearnsFromTestLabels) {
  EXPECT_THAT(run("evaluate", {"--rashkin", rashkin(1)}).out,
              ContainsRegex("2,sentiment_agent,type,16,(100|93|87)"));
  EXPECT_THAT(run("evaluate", {"--rashkin", rashkin(-1)}).out,
              ContainsRegex("2,sentiment_agent,token,16,(0|6\\.25|12\\.5),"));
}

TEST_F(Frames, EvaluateScoresRatedSentences) {
  const std::string ratings =
      "verb,sentence,Perspective(ws)\nheal,The nurse healed him.,1\nheal,The nurse healed him.,0.5\n"
      "poison,He poisons the well.,-1\nhelp,She helped.,1\nhate,";
  const auto evaluate = [&](const std::string& last) {
    return run("evaluate",
               {"--rashkin", rashkin(1), "--ratings", scratch_.write("ratings.csv", ratings + last)});
  };
  EXPECT_THAT(evaluate("They hate us.,-1\n").out, HasSubstr("3,sentiment_agent,sentence,3,100,"));
  EXPECT_THAT(evaluate("They left.,-1\n").err, HasSubstr("row 6: the sentence has no form of \"hate\""));
}

TEST_F(Frames, EvaluateComparesPowerRankings) {
  const std::string story = scratch_.write("story.txt",
                                           "Maya Lindqvist punished Derek Osei. Maya Lindqvist attacked "
                                           "Derek Osei. Maya Lindqvist threatened Derek Osei. "
                                           "Derek Osei left. Tomas Brandt arrived.");
  ASSERT_EQ(run_connote({"analyze", story, corpus_, "-o", scratch_ / "study"}).status, 0);
  const Outcome outcome =
      run("evaluate",
          {"--sap", scratch_.write("sap.tsv", rated("verb\tpower", 0, 24, -1)), "--study", scratch_ / "study",
           "--rankings",
           scratch_.write(
               "rankings.csv",
               "entity,power,where\nMaya Lindqvist,7,doc_id=story\nMaya Lindqvist,6,doc_id=story\n"
               "Derek Osei,1,doc_id=story\nTomas Brandt,3,doc_id=story\nTomas Brandt,3,doc_id=corpus\n")});
  EXPECT_THAT(outcome.out, HasSubstr("4,power,heads,1,100,")) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("4,power,lexicon,1,100,"));
  EXPECT_THAT(outcome.out, HasSubstr("4,power,frequency,1,0,"));
}

}  // namespace
}  // namespace connote
