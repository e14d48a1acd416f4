// Holds the quick layers and every head to what PyTorch gives. If the weights change, run
// training/fixtures.py.

#include <gmock/gmock.h>

#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "model/model.h"

namespace connote {
namespace {

// As in training/head_fixtures.py.
constexpr std::size_t kMeaningStep = 16;

// The mean distance of numbers from those expected. Rounding to int8 leaves a little.
class Distance {
 public:
  void add(std::span<const float> found, const nlohmann::json& expected) {
    ASSERT_EQ(found.size(), expected.size());
    for (std::size_t at = 0; at < found.size(); ++at) sum_ += std::abs(found[at] - expected[at].get<float>());
    count_ += static_cast<double>(found.size());
  }
  double mean() const { return sum_ / count_; }

 private:
  double sum_ = 0;
  double count_ = 0;
};

class Heads : public testing::Test {
 protected:
  void SetUp() override {
    std::vector<std::uint32_t> mentions;
    for (const auto& mention : expected_["mentions"]) mentions.push_back(mention[0]);
    reading_ = model_.read(text_, segment(text_), {.meanings = Meanings::all_words, .mentions = mentions});
  }

  const nlohmann::json expected_ =
      nlohmann::json::parse(std::ifstream(CONNOTE_SOURCE_DIR "/tests/fixtures/heads.json"));
  const std::string text_ = expected_["text"];
  const Model model_{CONNOTE_SOURCE_DIR "/models"};
  Reading reading_;
};

TEST_F(Heads, ParseAsPyTorchDoes) {
  using Triple = std::array<std::uint32_t, 3>;
  ASSERT_EQ(reading_.words.size(), expected_["words"].size());
  int differences = 0;
  for (std::size_t at = 0; const Word& word : reading_.words) {
    const Triple found = {static_cast<std::uint32_t>(word.word_class), word.head,
                          static_cast<std::uint32_t>(word.relation)};
    differences += found != expected_["words"][at++].get<Triple>();
  }
  auto unmatched = expected_["arguments"].get<std::set<Triple>>();
  for (const auto& [verb, word, role] : reading_.arguments)
    differences += unmatched.erase({verb, word, static_cast<std::uint32_t>(role)}) == 0;
  EXPECT_LE(differences + unmatched.size(), 2);  // Rounding may tip a close call.
}

TEST_F(Heads, GivePyTorchsMeaningsAndAntecedents) {
  Distance meanings;
  for (const auto& [word, vector] : expected_["meanings"].items()) {
    const std::vector<float>& meaning = reading_.words.at(std::stoul(word)).meaning;
    std::vector<float> some;
    for (std::size_t at = 0; at < meaning.size(); at += kMeaningStep) some.push_back(meaning[at]);
    meanings.add(some, vector);
  }
  EXPECT_LT(meanings.mean(), 0.08);
  Distance antecedents;
  for (std::size_t at = 0; const MentionHead& mention : reading_.mentions)
    antecedents.add(mention.antecedents, expected_["antecedents"][at++]);
  EXPECT_LT(antecedents.mean(), 0.005);
}

TEST_F(Heads, GivePyTorchsPortrayal) {
  std::vector<JudgedMention> mentions;
  for (const auto& mention : expected_["mentions"])
    mentions.push_back({mention[0], reading_.words.at(mention[0]).sentence, mention[1]});
  std::vector<Tie> ties;
  for (const auto& tie : expected_["ties"]) ties.push_back({tie[0], tie[1], tie[2]});
  const PortrayalScores scores = model_.portrayal_heads()->score(reading_.contexts, mentions, ties);
  Distance sentiments;
  for (std::size_t at = 0; const Levels& levels : scores.sentiments)
    sentiments.add(levels, expected_["sentiments"][at++]);
  EXPECT_LT(sentiments.mean(), 0.02);
  Distance others;
  for (std::size_t at = 0; const auto& [power, agency, bearing, status] : scores.ties) {
    std::vector<float> all(power.begin(), power.end());
    all.insert(all.end(), agency.begin(), agency.end());
    all.push_back(bearing);
    all.insert(all.end(), status.begin(), status.end());
    others.add(all, expected_["tie_scores"][at++]);
  }
  EXPECT_LT(others.mean(), 0.02);
}

}  // namespace
}  // namespace connote
