#include <fstream>
#include <nlohmann/json.hpp>
#include <numeric>

#include "annotated.h"
#include "connote/error.h"
#include "scratch.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::Pair;

constexpr float kClear = 0.2F;

// The mean over the events and descriptors of Lucy.
float mean_of(const std::string& sentence, std::optional<Polarity> Event::* of_event,
              std::optional<Polarity> Descriptor::* of_descriptor) {
  const Annotated text(sentence);
  const Annotation& found = text.annotation();
  const LocalEntityId lucy = text.mention("Lucy").entity;
  std::vector<float> scores;
  for (const Event& event : found.events) {
    if (found.mentions[static_cast<std::size_t>(event.mention)].entity == lucy)
      scores.push_back((event.*of_event)->expected());
  }
  for (const Descriptor& descriptor : found.descriptors) {
    if (descriptor.entity == lucy && descriptor.*of_descriptor)
      scores.push_back((descriptor.*of_descriptor)->expected());
  }
  return std::accumulate(scores.begin(), scores.end(), 0.0F) / static_cast<float>(scores.size());
}

float power(const std::string& sentence) { return mean_of(sentence, &Event::power, &Descriptor::power); }
float agency(const std::string& sentence) { return mean_of(sentence, &Event::agency, &Descriptor::agency); }
float sentiment(const std::string& sentence) {
  return Annotated(sentence).mention("Lucy").sentiment.expected();
}

Status status(const std::string& sentence, std::string_view lemma) {
  const Annotated text(sentence);
  const std::vector<Event>& events = text.annotation().events;
  return events.at(std::ranges::find(events, lemma, &Event::lemma) - events.begin()).status;
}

// The words and speaker of each quote of one kind.
std::vector<std::pair<std::string, std::string>> quotes(const std::string& passage, QuoteKind kind) {
  const Annotated text(passage);
  std::vector<std::pair<std::string, std::string>> found;
  for (const Quote& quote : text.annotation().quotes) {
    if (quote.kind == kind)
      found.emplace_back(quote.span.in(passage), quote.speaker ? text.entity(*quote.speaker).name : "?");
  }
  return found;
}

TEST(Power, DependsOnWhatAVerbTakes) {
  EXPECT_GT(power("Lucy took control of the company."), kClear);
  EXPECT_LT(power("Lucy took a beating from the guards."), -kClear / 2);
  EXPECT_NEAR(power("Lucy took the bus."), 0, kClear);
}

TEST(Power, IsNotGivenByWhatSomeoneCouldNotDo) {
  EXPECT_GT(power("Lucy overpowered the intruder."), kClear);
  EXPECT_LT(power("Lucy could not overpower the intruder."), -kClear);
}

TEST(Power, ComesFromStatesAndNouns) {
  EXPECT_LT(power("Lucy was defenceless and weak."), -kClear);
  EXPECT_GT(power("Lucy's victory surprised the town."), kClear);
  EXPECT_LT(power("The imprisonment of Lucy angered the town."), -kClear);
}

TEST(Agency, TellsChoiceFromCompulsion) {
  EXPECT_GT(agency("Lucy decided to sell the farm."), kClear);
  EXPECT_LT(agency("Lucy was compelled to sell the farm."), -kClear);
  EXPECT_NEAR(agency("Lucy knew the farm."), 0, kClear);
}

TEST(Sentiment, FollowsHowAPersonIsSpokenOf) {
  EXPECT_EQ(
      Annotated("Owen Pike lied to voters and cheated his staff.").mention("Owen Pike").sentiment.likeliest(),
      Sign::negative);
  EXPECT_EQ(
      Annotated("Owen Pike is a brilliant and generous leader.").mention("Owen Pike").sentiment.likeliest(),
      Sign::positive);
}

TEST(Sentiment, TellsAVictimFromAnOffender) {
  EXPECT_LT(sentiment("Lucy robbed and beat a pensioner."), -0.5);
  EXPECT_GT(sentiment("Lucy was robbed and beaten by a gang."), -0.25);
  EXPECT_GT(sentiment("Lucy told the police that Owen had attacked her."), -0.25);
}

TEST(Status, SaysWhetherAnEventHappened) {
  EXPECT_EQ(status("Owen admitted that he bribed the clerk.", "bribe"), Status::happened);
  EXPECT_EQ(status("Owen is suspected of bribing the clerk.", "bribe"), Status::alleged);
  EXPECT_EQ(status("Owen plans to bribe the clerk.", "bribe"), Status::possible);
  EXPECT_EQ(status("Owen refused to bribe the clerk.", "bribe"), Status::negated);
}

TEST(IndirectSpeech, GoesToItsSource) {
  EXPECT_THAT(
      quotes("Lucy Marsh told reporters that the mill would close. The town was quiet.", QuoteKind::indirect),
      ElementsAre(Pair("that the mill would close", "Lucy Marsh")));
  EXPECT_THAT(quotes("The mill will close in June, according to Owen Pike.", QuoteKind::indirect),
              ElementsAre(Pair("The mill will close in June", "Owen Pike")));
  EXPECT_THAT(quotes("Lucy knew that the mill would close.", QuoteKind::indirect), testing::IsEmpty());
}

TEST(IndirectSpeech, StopsAtQuotationMarks) {
  const std::string passage = "Lucy Marsh said the closure was “a betrayal of the whole town.”";
  EXPECT_THAT(quotes(passage, QuoteKind::indirect), ElementsAre(Pair("the closure was", "Lucy Marsh")));
  EXPECT_THAT(quotes(passage, QuoteKind::direct),
              ElementsAre(Pair("“a betrayal of the whole town.”", "Lucy Marsh")));
  EXPECT_THAT(quotes("“Owen said that he would come,” Lucy whispered.", QuoteKind::indirect),
              testing::IsEmpty());
}

TEST(Quotes, HaveAnAddressee) {
  const Annotated text("“The mill is closing,” Lucy told Owen. “Did you know?”");
  EXPECT_EQ(text.annotation().quotes.at(0).addressee, text.mention("Owen").entity);
}

TEST(ModelFolder, OfFormatOneScoresByItsVerbs) {
  const Scratch scratch;
  const std::filesystem::path folder = scratch.path() / "model";
  std::filesystem::copy(CONNOTE_SOURCE_DIR "/models", folder);
  for (const char* file : {"portrayal.safetensors", "ratings.txt", "quick.safetensors"})
    std::filesystem::remove(folder / file);
  EXPECT_THROW(Annotator{folder}, InputError);

  auto settings = nlohmann::json::parse(std::ifstream(folder / "heads.json"));
  settings["format_version"] = 1;
  std::ofstream(folder / "heads.json") << settings;
  const Annotation found =
      Annotator(folder).annotate({.text = "Owen Pike cheated voters, and he might flee."});
  EXPECT_EQ(found.mentions.at(0).sentiment.likeliest(), Sign::negative);
  EXPECT_EQ(found.events.at(0).power->expected(), found.events.at(0).frame_power->expected());
  EXPECT_EQ(found.events.back().status, Status::possible);
}

}  // namespace
}  // namespace connote
