#include "annotate/annotated.h"

namespace connote {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

// "Lucy Marsh: It is over.", for each quote of a kind.
std::vector<std::string> quotes_in(const std::string& written, QuoteKind kind = QuoteKind::direct) {
  const Annotated text(written);
  std::vector<std::string> rows;
  for (const Quote& quote : text.annotation().quotes) {
    if (quote.kind != kind) continue;
    rows.push_back((quote.speaker ? text.entity(*quote.speaker).name : "?") + ": " +
                   std::string(quote.span.in(written)));
  }
  return rows;
}

TEST(Posts, BelongToWhoeverSignsThem) {
  EXPECT_THAT(
      quotes_in("Owen Pike answered online.\n\nI never said \"no\" to it. — Lucy Marsh (@lmarsh) May 4, 2019 "
                "We will appeal! — Tom Leland (@_tom) May 5, 2019\n\nThe vote is off.\n\n"
                "— Carla Reyes-Ward (@carla)\n\nPike left."),
      ElementsAre("Lucy Marsh: I never said \"no\" to it.", "Tom Leland: We will appeal!",
                  "Carla Reyes-Ward: The vote is off."));
}

TEST(Posts, AreNotSentencesThatGiveAHandle) {
  EXPECT_THAT(quotes_in("The reporter — Lucy Marsh (@lmarsh) — left the paper."), IsEmpty());
  EXPECT_THAT(quotes_in("Marsh posted a picture:\n\n— Lucy Marsh (@lmarsh) May 4, 2019"), IsEmpty());
}

TEST(Labels, GiveAnExchangeInAnArticleToItsSpeakers) {
  const std::string article =
      "Lucy Marsh interviewed Owen Pike on Monday.\n\nLUCY MARSH, HOST: Did you take the money?\n\n"
      "PIKE (R-OH): No. MARSH: Who did?\n\nI need a name.\n\nPIKE: I cannot tell.\n\nPike left the studio.";
  EXPECT_THAT(quotes_in(article),
              ElementsAre("Lucy Marsh: Did you take the money?", "Owen Pike: No.", "Lucy Marsh: Who did?",
                          "Lucy Marsh: I need a name.", "Owen Pike: I cannot tell."));
}

TEST(Labels, MayStandAboveTheSpeechesOfAnInterview) {
  EXPECT_THAT(
      quotes_in("Hard Times\n\nWe spoke in May.\n\nLucy Marsh\n\nWhy did you leave?\n\nOwen Pike\n\n"
                "I was tired.\n\nThe pay was low.\n\nLucy Marsh\n\nAnd now?\n\nOwen Pike\n\nI teach."),
      ElementsAre("Lucy Marsh: Why did you leave?", "Owen Pike: I was tired.", "Owen Pike: The pay was low.",
                  "Lucy Marsh: And now?", "Owen Pike: I teach."));
}

TEST(Labels, CountAloneInCapitalsIfTheTextHasTheName) {
  EXPECT_THAT(quotes_in("Viewers heard Owen Pike on Monday.\n\nPIKE: We acted to stop a war."),
              ElementsAre("Owen Pike: We acted to stop a war."));
}

TEST(Labels, AreNotHeadlinesOrTheItemsOfAList) {
  EXPECT_THAT(quotes_in("Owen Pike won.\n\nSEE ALSO: Why you should vote.\n\nPIKE: WE WILL WIN AGAIN\n\n"
                        "Marsh: The senator lost Ohio.\n\nLeland: “I am out,” Tom Leland said.\n\n"
                        "Marsh: She also lost Iowa."),
              ElementsAre("Tom Leland: “I am out,”"));
}

TEST(Labels, LeaveQuestionsAndAnswersWithoutASpeaker) {
  EXPECT_THAT(quotes_in("Lucy Marsh took the stand.\n\nQ: Did you sign it?\n\nA: Yes, I did."),
              ElementsAre("?: Did you sign it?", "?: Yes, I did."));
}

TEST(Dashes, OpenSpeechThatStopsForItsTag) {
  EXPECT_THAT(
      quotes_in("—Where is the key? asked Lucy. I need it.\n\n—In the drawer —said Owen—. Look again."),
      ElementsAre("Lucy: —Where is the key?", "Lucy: I need it.", "Owen: —In the drawer —",
                  "Owen: Look again."));
}

TEST(Dashes, OfAListAreNoSpeech) {
  EXPECT_THAT(
      quotes_in("Lucy Marsh has three aims.\n\n— Lower rents, she said.\n\n— More buses.\n\n— New parks."),
      IsEmpty());
}

TEST(Tags, NameTheSourceAndNotWhoeverPassesItOn) {
  EXPECT_THAT(Annotated("Lucy Marsh quoted Owen Pike as saying \"we have lost the case\".").speakers(),
              Contains("Owen Pike"));
  EXPECT_THAT(
      quotes_in(
          "Columnist Lucy Marsh cited the coach, Owen Pike, as saying \"we have lost and we know why\"."),
      ElementsAre(testing::StartsWith("Owen Pike")));
  EXPECT_THAT(quotes_in("Owen Pike was away. \"The firm denies this,\" said a statement from Lucy Marsh."),
              ElementsAre("Lucy Marsh: \"The firm denies this,\""));
}

TEST(Tags, MayBeANounOrEndTheParagraphAbove) {
  EXPECT_THAT(quotes_in("Owen waited. \"I shall stay here,\" was Lucy's answer."),
              ElementsAre("Lucy: \"I shall stay here,\""));
  EXPECT_THAT(quotes_in("Owen was leaving, when Lucy cried--\n\n\"Come back at once!\""),
              ElementsAre("Lucy: \"Come back at once!\""));
}

TEST(IndirectSpeech, InAStoryIsWhatWasSaidAndNotWhatWasThought) {
  std::string story;
  for (int turn = 0; turn < 8; ++turn) story += "\"Are you there?\"\n\n";
  story +=
      "Lucy said that the road was closed. Owen thought that the bridge was safe. He told himself that it "
      "would hold. He recalled that the river was low.";
  EXPECT_THAT(quotes_in(story, QuoteKind::indirect), ElementsAre("Lucy: that the road was closed"));
}

TEST(Conversations, AlternateWithoutTagsBetweenThoseInTheScene) {
  EXPECT_THAT(
      Annotated("Lucy sat down beside Owen.\n\n\"Where have you been?\" she asked.\n\n\"At the mill.\"\n\n"
                "\"And did you see the owner?\"\n\n\"Only once.\"")
          .speakers(),
      ElementsAre("Lucy", "Owen", "Lucy", "Owen"));
}

TEST(Conversations, GiveAVocativeToTheHearer) {
  const Annotated text(
      "\"Where is the key, Owen?\" asked Lucy.\n\n\"In the drawer, madam,\" said Owen.\n\n\"Thank you,\" "
      "said Lucy.");
  EXPECT_EQ(text.referent("madam").name, "Lucy");
}

std::vector<std::string> descriptors_in_action(const std::string& action) {
  const ByteSpan whole{0, static_cast<std::uint32_t>(action.size())};
  const Annotated text(Document{.text = action,
                                .kind = DocumentKind::screenplay,
                                .passages = std::vector<Passage>{{whole}},
                                .cast = {"LUCY MARSH", "OWEN"}});
  std::vector<std::string> rows;
  for (const Descriptor& descriptor : text.annotation().descriptors)
    rows.push_back(text.entity(descriptor.entity).name + ": " + descriptor.lemma);
  return rows;
}

TEST(Cues, AreTheirNounInTheActionNearby) {
  const Annotated text(Document{.text = "A tired nurse enters. She closes her bag.\n\nSit down.",
                                .kind = DocumentKind::screenplay,
                                .passages = std::vector<Passage>{{{0, 41}}, {{43, 52}, 0}},
                                .cast = {"NIGHT NURSE #2"}});
  EXPECT_THAT(text.events(), Contains("close agent NIGHT NURSE #2"));
  EXPECT_EQ(text.referent("She").female_pronouns, 2);
}

TEST(Introductions, GiveAnAgeAndDescriptors) {
  EXPECT_THAT(descriptors_in_action("LUCY MARSH (30s), beautiful but tired, opens the heavy door."),
              ElementsAre("LUCY MARSH: aged 30s", "LUCY MARSH: beautiful", "LUCY MARSH: tired"));
  EXPECT_THAT(descriptors_in_action("LUCY MARSH, 34, meets OWEN, nine years old."),
              ElementsAre("LUCY MARSH: aged 34", "OWEN: aged 9"));
}

TEST(Introductions, WriteEachAgeInOneWay) {
  for (const std::string age : {"late 40's", "in his forties", "mid-40s", "40-something", "fortyish"})
    EXPECT_THAT(descriptors_in_action("OWEN, " + age + ", waits."), Contains("OWEN: aged 40s")) << age;
  EXPECT_THAT(descriptors_in_action("OWEN is twenty-five."), Contains("OWEN: aged 25"));
  EXPECT_THAT(descriptors_in_action("OWEN, 20 feet away, waits."), testing::Not(Contains("OWEN: aged 20")));
}

}  // namespace
}  // namespace connote
