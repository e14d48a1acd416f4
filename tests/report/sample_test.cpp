#include "report/sample.h"

#include <nlohmann/json.hpp>

#include "corpus/newsroom.h"
#include "report/sentences.h"

namespace connote {
namespace {

using nlohmann::json;

Highlight mention_at(std::uint32_t document, std::uint32_t offset) {
  return {.document = static_cast<DocumentId>(document), .mention = {offset, offset + 1}};
}

TEST(SentenceSample, DrawsEvenlyAndWhateverTheOrder) {
  constexpr std::uint32_t kAll = 20'000;
  SentenceSample forward(1000);
  SentenceSample backward(1000);
  for (std::uint32_t at = 0; at < kAll; ++at) {
    forward.add({}, mention_at(at / 20, at % 20 * 50));
    backward.add({}, mention_at((kAll - 1 - at) / 20, (kAll - 1 - at) % 20 * 50));
  }
  forward.finish();
  backward.finish();
  const SentenceSample::Drawn& drawn = forward.numbers().at({});
  EXPECT_EQ(drawn.total, kAll);
  ASSERT_EQ(drawn.highlights.size(), 1000);
  EXPECT_TRUE(std::ranges::equal(drawn.highlights, backward.numbers().at({}).highlights, {}, &Highlight::lot,
                                 &Highlight::lot));
  // Each count is binomial, with a mean of 500 and a standard deviation of 16.
  EXPECT_NEAR(std::ranges::count_if(drawn.highlights, [](auto one) { return index_of(one.document) < 500; }),
              500, 50);
  EXPECT_NEAR(std::ranges::count_if(drawn.highlights, [](auto one) { return one.mention.begin < 500; }), 500,
              50);
}

TEST(SentenceSample, KeepsToItsBudgetAndServesEveryNumber) {
  Draft draft("long");
  for (int at = 0; at < 1000; ++at) draft.add({"Ann Lee", "fire", "Bo Day"});
  const WrittenStudy written({draft});
  const Study study = written.open();
  SentenceSample sample(SIZE_MAX);
  constexpr std::uint32_t kSentence = std::string_view("Ann Lee fire Bo Day. ").size();
  for (std::uint32_t at = 0; at < 1000; ++at) {
    sample.add({}, mention_at(0, at * kSentence));
    sample.add({.facet = Facet::level, .value = sample.label(at < 990 ? "common" : "rare")},
               mention_at(0, at * kSentence));
  }
  sample.finish();
  const std::string text = sentences_json(study.corpus(), {&sample, 1}, 5000, false);
  EXPECT_NEAR(text.size(), 5000, 200);
  const json numbers = json::parse(text)["numbers"][0];
  EXPECT_EQ(numbers["||all|"][0], 1000);
  EXPECT_EQ(numbers["||level|rare"][0], 10);
  EXPECT_GT(numbers["||level|rare"].size(), 5);
  EXPECT_GT(numbers["||all|"].size(), numbers["||level|common"].size());
}

}  // namespace
}  // namespace connote
