#include "annotate/annotated.h"

namespace connote {
namespace {

using testing::ElementsAre;

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int count = 0; count < times; ++count) all += text;
  return all;
}

void add_passage(Document& script, const std::string& line, std::optional<std::size_t> speaker) {
  const auto begin = static_cast<std::uint32_t>(script.text.size());
  script.text += line + "\n\n";
  script.passages->push_back({{begin, static_cast<std::uint32_t>(script.text.size() - 2)}, speaker});
}

Document script_of(const std::vector<std::string>& cast,
                   const std::vector<std::optional<std::size_t>>& speakers) {
  Document script{.kind = DocumentKind::screenplay, .passages = std::vector<Passage>(), .cast = cast};
  for (const std::optional<std::size_t> speaker : speakers)
    add_passage(script, speaker ? "Not today." : "An old door shuts.", speaker);
  return script;
}

TEST(Names, KeepASoundInCapitalsOutOfACharactersName) {
  Document script = script_of({"RUSSELL", "KIMBALL"}, {0, 1});
  for (const std::string line : {"Russell runs up the stairs.", "Russell PANTS, out of breath.",
                                 "Russell sits.", "Donald KIMBALL enters the room."})
    add_passage(script, line, std::nullopt);
  const Annotated text(std::move(script));
  EXPECT_EQ(text.referent("Russell").name, "Russell");
  EXPECT_EQ(text.referent("Donald KIMBALL").name, "Donald KIMBALL");
}

TEST(Names, StoreABareSurnameApartWithItsPronouns) {
  const Annotated text("Lucy Marsh runs the mill. Marsh said she would sell it.");
  const LocalEntity& part =
      text.annotation().entities.at(static_cast<std::size_t>(text.mention("she").entity));
  EXPECT_EQ(part.name, "Marsh");
  EXPECT_GT(part.certainty, 0.9);
  EXPECT_EQ(text.referent("she").name, "Lucy Marsh");
}

TEST(Names, KeepApartThoseWhoMeetInAClause) {
  const Annotated text(repeated("Lady Eleanor frowned at Nell. Nell curtsied to Lady Eleanor. ", 3));
  EXPECT_EQ(text.referent("Nell").name, "Nell");
}

TEST(Names, DoNotTakeASurnameForAFirstName) {
  const Annotated text(
      "Russell Thorne rode to town with Colonel Russell. Mr. Thorne paid, and Colonel Russell drank.");
  EXPECT_EQ(text.referent("Mr. Thorne").name, "Russell Thorne");
  EXPECT_EQ(text.referent("Colonel Russell").name, "Colonel Russell");
}

TEST(Names, JoinThoseThatTheTextSaysAreOne) {
  const Annotated text("Owen Pike, better known as Johnny Sparks, sang on Friday.");
  EXPECT_EQ(text.referent("Owen Pike").name, text.referent("Johnny Sparks").name);
}

TEST(Names, KeepTheParticlesOfASurname) {
  const Annotated text("Anna van der Meer met Carl DelaCruz. Van der Meer paid. DelaCruz left.");
  EXPECT_EQ(text.referent("Van der Meer").name, "Anna van der Meer");
}

TEST(Names, IncludeCreaturesThatSpeak) {
  const Annotated text(
      "“Who goes there?” said the Otter.\n\n“A friend,” said the Old Heron.\n\n“Come in,” replied the "
      "Otter.");
  EXPECT_THAT(text.speakers(), ElementsAre("Otter", "Old Heron", "Otter"));
  EXPECT_TRUE(text.referent("Otter").named);
}

TEST(Names, DoNotTakeTheNamelessOfTheNews) {
  const Annotated text(
      "Prosecutor Carla Dunn read the charges on Monday. The woman was attacked in her flat.");
  EXPECT_FALSE(text.referent("The woman").named);
}

TEST(Names, JoinANameThatIsCalledToTheOneWhoAnswers) {
  const std::string scene =
      "Ada came down to the garden, and she found Mr. Pike there.\n\n"
      "“Are you well, Miss Lowell?” said Mr. Pike.\n\n“Quite well, Mr. Pike,” said Ada.\n\n"
      "“Will you walk, Miss Lowell?”\n\n“Gladly,” said Ada, and she took her hat.\n\n"
      "Grace stayed indoors. Grace did not like Ada.\n\n";
  const Annotated book(Document{.text = repeated(scene, 8), .kind = DocumentKind::book});
  EXPECT_EQ(book.referent("Miss Lowell").name, book.referent("Ada").name);
  EXPECT_NE(book.referent("Grace").name, book.referent("Ada").name);
}

TEST(Names, KeepTheHeadOfAFamilyFromHisBrother) {
  const std::string scene =
      "Mr. Ashby rode over on Monday, and he found Mr. Hugh Ashby in the yard.\n\n"
      "“The roof leaks,” said Mr. Ashby.\n\n“Then mend it,” said Mr. Hugh Ashby.\n\n"
      "Mr. Ashby went home. He dined alone.\n\n";
  const Annotated book(Document{.text = repeated(scene, 8), .kind = DocumentKind::book});
  EXPECT_NE(book.referent("Mr. Ashby").name, book.referent("Mr. Hugh Ashby").name);
}

TEST(Names, DoNotTakeAFatherForTheSonWhoBearsHisName) {
  const Annotated text("Police stopped Milo Strand Jr. on the coast road. Strand's son was not charged.");
  EXPECT_EQ(text.referent("Strand").name, "Strand");
}

TEST(Names, DoNotMakeSomeoneOfATitle) {
  const Annotated text("Queen Sigrid IV toured the docks. The queen wore blue.");
  EXPECT_EQ(text.referent("The queen").name, text.referent("Queen Sigrid IV").name);
}

TEST(Names, OfStormsAreNoPeople) {
  const Annotated text("Nina Holt lost her boat when Hurricane Nina struck.");
  EXPECT_NE(text.referent("Hurricane Nina").type, EntityType::person);
}

TEST(Names, AreOfAPlaceIfTheTextSaysSo) {
  const Annotated text("Ashcombe was an old farm. Tom loved Ashcombe, and he missed Ashcombe all winter.");
  for (const LocalEntity& entity : text.annotation().entities)
    EXPECT_EQ(entity.name == "Ashcombe", entity.type == EntityType::place) << entity.name;
}

TEST(Names, IncludeAnEpithetThatSpeaksOnceInAStory) {
  const Annotated text(
      "“Open the gate,” said Hugh.\n\n“Not tonight,” said the Tall Keeper.\n\n“Why not?” asked Hugh.");
  EXPECT_THAT(text.speakers(), ElementsAre("Hugh", "Tall Keeper", "Hugh"));
}

TEST(Names, TakeTheTheyOfSomeoneWhoGoesByIt) {
  const Annotated text("Robin Vale, who is nonbinary, coaches the team. They grew up in Leeds.");
  EXPECT_EQ(text.referent("They").name, "Robin Vale");
}

TEST(Names, DoNotRunOnInALineOfCapitals) {
  Document script = script_of({"VORTEX"}, {0, 0});
  const auto begin = static_cast<std::uint32_t>(script.text.size());
  script.text += "She tugs at the rope, BUT VORTEX WONT LET IT DROP.";
  script.passages->push_back({{begin, static_cast<std::uint32_t>(script.text.size())}});
  EXPECT_THAT(Annotated(script).speakers(), ElementsAre("VORTEX", "VORTEX"));
}

TEST(Names, JoinTwoCuesUnlessTheyAnswerEachOtherOrAreRoles) {
  const auto speakers = [](const std::vector<std::string>& cast, std::optional<std::size_t> between) {
    const std::vector<std::string> all =
        Annotated(script_of(cast, {0, between, 1, std::nullopt, 1})).speakers();
    return all.front() == all.back() ? 1 : 2;
  };
  EXPECT_EQ(speakers({"OWEN PIKE", "OWEN"}, std::nullopt), 1);
  EXPECT_EQ(speakers({"OWEN PIKE", "OWEN"}, 0), 2);
  EXPECT_EQ(speakers({"OLD SAILOR", "SAILOR"}, std::nullopt), 2);
}

}  // namespace
}  // namespace connote
