#include <random>
#include <set>

#include "connote/export.h"
#include "connote/names.h"
#include "connote/people.h"
#include "corpus/corpus.h"
#include "corpus/corrections/name_rows.h"
#include "corpus/newsroom.h"
#include "text/institution_name.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// The text takes Kit and Mr. Lee for Ann Lee.
Draft muddle(const std::string& id = "a") {
  Draft draft(id);
  draft.add({"Ann Lee", "hire", "Bo Day"})
      .add({"she@Ann Lee", "rule", ""})
      .add({"Kit@Ann Lee", "cough", ""})
      .describe("she@Ann Lee", "peevish")
      .quote("Kit@Ann Lee", "No")
      .add({"I@Ann Lee", "sulk", ""})
      .said_by("Ann Lee")
      .add({"Bo Day", "wait", ""})
      .add({"Ms. Lee@Ann Lee", "frown", ""})
      .quote("she@Ann Lee", "Yes")
      .add({"Mr. Lee@Ann Lee", "leave", ""})
      .add({"she@Ann Lee", "stay", ""});
  return draft;
}

std::vector<Record> exported(const std::filesystem::path& folder, const std::string& table) {
  std::vector<Record> rows;
  export_table(Study(folder), {.table = table},
               [&](const Table& part) { std::ranges::copy(records(part), std::back_inserter(rows)); });
  return rows;
}

// One column of the rows of a table that are someone's.
std::vector<std::string> of(const WrittenStudy& study, const std::string& entity, const std::string& table,
                            const std::string& column) {
  std::vector<std::string> cells;
  for (const Record& row : exported(study.folder(), table)) {
    if (row.at("entity") == entity) cells.push_back(row.at(column));
  }
  return cells;
}

std::string offset_of(const std::string& words) {
  return std::to_string(muddle().document().text.find(words));
}

std::vector<std::string> listed_people(const WrittenStudy& study) {
  return column_of(records(people(study.open())),
                   [](const Record& row) { return row.at("entity") + ' ' + row.at("mentions"); });
}

TEST(Aliases, ANameSplitsOffWithItsPronounsEventsDescriptorsAndQuotes) {
  const WrittenStudy study({muddle()});
  study.write("aliases.csv", "alias,entity\nkit,Kit Lee\n");
  EXPECT_THAT(of(study, "Kit Lee", "mentions", "mention"), ElementsAre("Kit", "she", "Kit", "I"));
  EXPECT_THAT(of(study, "Kit Lee", "events", "lemma"), ElementsAre("cough", "sulk"));
  EXPECT_THAT(of(study, "Kit Lee", "events", "voice"), ElementsAre("writer", "self"));
  EXPECT_THAT(of(study, "Kit Lee", "descriptors", "lemma"), ElementsAre("peevish"));
  EXPECT_THAT(of(study, "Kit Lee", "quotes", "quote"), ElementsAre("No", "I sulk."));
  EXPECT_THAT(of(study, "Ann Lee", "quotes", "quote"), ElementsAre("Yes"));
  EXPECT_THAT(of(study, "Kit Lee", "entities", "gender_source"), ElementsAre("pronouns"));
  EXPECT_THAT(listed_people(study), ElementsAre("Ann Lee 6", "Kit Lee 4", "Bo Day 2"));
}

TEST(Aliases, APronounPassesOverANameOfAnotherGender) {
  const WrittenStudy study({muddle()});
  study.write("aliases.csv", "alias,entity\nMr Lee,Ed Lee\n");
  EXPECT_THAT(of(study, "Ed Lee", "events", "lemma"), ElementsAre("leave"));
  EXPECT_THAT(of(study, "Ed Lee", "entities", "gender"), ElementsAre("male"));
}

TEST(Aliases, TakeANameWithATitleThatFits) {
  const WrittenStudy study({muddle()});
  study.write("aliases.csv", "alias,entity\nLee,Mary Lee\n");
  EXPECT_THAT(of(study, "Mary Lee", "mentions", "mention"), ElementsAre("Ms. Lee", "she", "she"));
}

TEST(Aliases, HoldInTheirScopeAndTheNarrowestCounts) {
  const WrittenStudy study({muddle("a"), muddle("b"), muddle("c"), muddle("d")});
  study.write("aliases.csv",
              "alias,entity,scope\nKit,Bo Day,a | b\nKit,Kit Lee,NA\nKit,Ann Lee,d\nKit,Cy,e\n");
  // Bo Day is a man, so he takes Kit's name and speech, but no "she".
  EXPECT_THAT(listed_people(study), ElementsAre("Ann Lee 30", "Bo Day 14", "Kit Lee 4"));
  EXPECT_THAT(people(study.open()), has_note("In aliases.csv, no mention matches row 5 \"Kit\"."));
}

TEST(Aliases, AListedNameTakesAllThatNoOtherRowDoesAndOthersKeepTheirIds) {
  const WrittenStudy study({muddle()});
  const std::vector<std::string> id = of(study, "Bo Day", "entities", "entity_id");
  study.write("aliases.csv", "alias,entity\nAnn Lee,Ann Roe\nKit,Kit\nAnn Roe,Ann Lee-Roe\n");
  EXPECT_THAT(listed_people(study), ElementsAre("Ann Lee-Roe 6", "Kit 4", "Bo Day 2"));
  EXPECT_EQ(exported(study.folder(), "entities").size(), 3);
  EXPECT_EQ(of(study, "Bo Day", "entities", "entity_id"), id);
  EXPECT_THAT(study.open().corpus().notes(), IsEmpty());
}

TEST(Aliases, SwapAndDrop) {
  const WrittenStudy study({muddle()});
  study.write("aliases.csv", "alias,entity\nAnn Lee,Bo Day\nBo Day,Ann Lee\nKit,(Nobody)\n");
  EXPECT_THAT(listed_people(study), ElementsAre("Bo Day 6", "Ann Lee 2"));
  EXPECT_THAT(of(study, "", "quotes", "quote"), ElementsAre("No", "I sulk."));
}

TEST(Aliases, ShortFormsFollowAFullNameInItsDocument) {
  Draft other("b");
  other.add({"Annie Lee", "win", ""}).add({"Lee@Annie Lee", "smile", ""}).add({"Jo@Annie Lee", "sit", ""});
  const WrittenStudy study({muddle("a"), muddle("c"), other});
  study.write("aliases.csv", "alias,entity\nJo,Jo\nAnnie Lee,Annie Lee\n");
  EXPECT_THAT(of(study, "Annie Lee", "events", "lemma"), ElementsAre("win", "smile"));
}

TEST(Aliases, SplitAStudyOfTheFirstFormat) {
  const Scratch scratch;
  std::filesystem::copy(CONNOTE_SOURCE_DIR "/tests/fixtures/format-1/study", scratch / "study",
                        std::filesystem::copy_options::recursive);
  const std::vector<Record> before = exported(scratch / "study", "descriptors");
  const std::vector<Record> mentions = exported(scratch / "study", "mentions");
  const Record short_form = *std::ranges::find_if(mentions, [](const Record& row) {
    return row.at("form") == "name" && row.at("type") == "person" &&
           row.at("mention").find(' ') == std::string::npos && row.at("mention") != row.at("entity");
  });
  scratch.write("study/aliases.csv", "alias,entity\n" + short_form.at("mention") + ",Zed Other\n");
  std::set<std::pair<std::string, std::string>> moved;
  for (const Record& row : exported(scratch / "study", "mentions")) {
    if (row.at("entity") == "Zed Other") moved.emplace(row.at("doc_id"), row.at("head_start"));
  }
  EXPECT_TRUE(moved.contains({short_form.at("doc_id"), short_form.at("head_start")}));
  for (const Record& row : exported(scratch / "study", "events"))
    EXPECT_EQ(row.at("entity") == "Zed Other", moved.contains({row.at("doc_id"), row.at("head_start")}));
  EXPECT_EQ(exported(scratch / "study", "descriptors").size(), before.size());
}

TEST(Roster, TakesItsPeoplesNamesAndKeepsTheirColumns) {
  const WrittenStudy study({muddle()});
  study.write("people.csv",
              "name;aliases;gender;side\nCatherine Lee;Kit|Kitty|Lee;;hero\nEd Lee;Mr. Lee, Lee;nb;villain\n"
              "Di Fox;Di;;hero\n");
  EXPECT_THAT(listed_people(study), ElementsAre("Ann Lee 5", "Catherine Lee 4", "Bo Day 2", "Ed Lee 1"));
  PeopleOptions sides;
  sides.subjects.group = "side";
  const Table table = people(study.open(), sides);
  EXPECT_THAT(cells_of(table, "mentions"), ElementsAre("4", "1"));
  EXPECT_THAT(table, has_note("several people share is not used: \"Lee\""));
  EXPECT_THAT(table, has_note("no mention matches row 4 \"Di Fox\"."));
  EXPECT_THAT(of(study, "Ed Lee", "entities", "gender"), ElementsAre("neutral"));
}

TEST(Roster, StatesAType) {
  const WrittenStudy study({muddle()});
  study.write("people.csv", "entity,Entity type\nBo Day,Place\n");
  EXPECT_THAT(listed_people(study), ElementsAre("Ann Lee 10"));
}

TEST(Corrections, MoveOneMentionWithItsEventsAndTheQuoteThatItTags) {
  const WrittenStudy study({muddle()});
  study.write("corrections.csv",
              fmt::format("doc_id,start,change,entity\na,{},mention,bo day\na,{}.0,Mention,Cy\n",
                          offset_of("Kit cough"), offset_of("he: Yes")));
  EXPECT_THAT(of(study, "Bo Day", "events", "lemma"), ElementsAre("hire", "cough", "wait"));
  EXPECT_THAT(of(study, "Bo Day", "descriptors", "lemma"), IsEmpty());
  EXPECT_THAT(of(study, "Cy", "quotes", "quote"), ElementsAre("Yes"));
}

TEST(Corrections, ChangeASpeakerWithTheirI) {
  const WrittenStudy study({muddle()});
  study.write("corrections.csv",
              fmt::format("doc_id,start,change,entity\na,{0},speaker,at {1}\na,{0},addressee,Ann Lee\n"
                          "a,{2},speaker,\n",
                          offset_of("sulk"), offset_of("Bo Day"), offset_of("Yes")));
  EXPECT_THAT(of(study, "Bo Day", "quotes", "addressee"), ElementsAre("Ann Lee"));
  EXPECT_THAT(of(study, "Bo Day", "mentions", "mention"), ElementsAre("Bo Day", "I", "Bo Day"));
  EXPECT_THAT(of(study, "", "quotes", "quote"), ElementsAre("Yes"));
}

TEST(Corrections, DropAMentionOrAQuote) {
  const WrittenStudy study({muddle()});
  study.write("corrections.csv",
              fmt::format("doc_id,start,change\na,{},drop mention\na,{},drop_mention\na,{},drop quote\n",
                          offset_of("Bo Day"), offset_of("Bo Day wait"), offset_of("I sulk")));
  EXPECT_EQ(exported(study.folder(), "entities").size(), 1);
  EXPECT_THAT(of(study, "Ann Lee", "quotes", "quote"), ElementsAre("No", "Yes"));
  EXPECT_THAT(of(study, "Ann Lee", "events", "voice"), testing::Each("writer"));
}

TEST(Corrections, ThatMatchNothingAreReportedAndSenselessOnesRefused) {
  const WrittenStudy study({muddle()});
  const Study before = study.open();
  study.write("corrections.csv", "doc_id,start,end,change,entity\na,0,3,mention,Cy\nz,0,,speaker,Cy\n");
  EXPECT_FALSE(before.corpus().is_current());
  EXPECT_TRUE(study.open().corpus().is_current());
  EXPECT_THAT(people(study.open()), has_note("matches row 2 \"a\" at 0, row 3 \"z\" at 0."));
  for (const std::string row : {"a,-1,mention,Cy", "a,0,move,Cy", "a,0,mention,"}) {
    study.write("corrections.csv", "doc_id,start,change,entity\n" + row + '\n');
    EXPECT_THAT([&] { study.open(); }, refused_with("row 2"));
  }
}

TEST(Corrections, AnyMixKeepsTheTablesInStep) {
  const WrittenStudy study({muddle("a"), muddle("b")});
  const std::vector<std::string> words = {"Ann Lee", "Bo Day", "Kit", "Lee",
                                          "Mr. Lee", "she",    "Cy",  "(nobody)"};
  const std::vector<std::string> changes = {"mention", "speaker", "addressee", "drop mention", "drop quote"};
  std::mt19937 random(5);
  const auto any = [&](const std::vector<std::string>& items) { return items[random() % items.size()]; };
  for (int round = 0; round < 40; ++round) {
    std::string aliases = "alias,entity,scope\n";
    std::string spots = "doc_id,start,change,entity\n";
    for (int row = 0; row < round % 5; ++row)
      aliases += fmt::format("{},{},{}\n", any(words), any(words), any({"", "a"}));
    for (int row = 0; row < round; ++row)
      spots += fmt::format("{},{},{},{}\n", any({"a", "b"}), random() % 150, any(changes), any(words));
    study.write("aliases.csv", aliases);
    study.write("corrections.csv", spots);
    std::map<std::string, int> counts;
    std::map<std::string, std::string> owners;
    for (const Record& row : exported(study.folder(), "mentions"))
      ++counts[owners[row.at("doc_id") + row.at("head_start")] = row.at("entity")];
    for (const Record& row : exported(study.folder(), "entities")) {
      EXPECT_EQ(number_in(row, "mentions"), counts[row.at("entity")]) << aliases << spots;
      counts.erase(row.at("entity"));
    }
    EXPECT_THAT(counts, IsEmpty()) << aliases << spots;
    for (const char* table : {"events", "descriptors"}) {
      for (const Record& row : exported(study.folder(), table))
        EXPECT_EQ(row.at("entity"), owners[row.at("doc_id") + row.at("head_start")]) << aliases << spots;
    }
  }
}

TEST(NameRows, FindWhateverHasTheSameKey) {
  const std::vector<std::string> parts = {"Ann", "O'", "É",    "e",    "-",   " ",
                                          ".",   ",",  "the ", " Inc", "(2)", "\n"};
  std::mt19937 random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string name = "Li";
    for (std::size_t count = random() % 5; count > 0; --count)
      name.insert(random() % 2 == 0 ? 0 : name.size(), parts[random() % parts.size()]);
    NameRows rows;
    rows.add(name, "", 0);
    ASSERT_TRUE(rows.of(name)) << name;
    ASSERT_TRUE(rows.may_have(institution_key(name))) << name;
  }
}

TEST(Names, ListsEachPersonsFormsWithCounts) {
  const WrittenStudy study({muddle("a"), muddle("b")});
  const Table table = names(study.open(), {.names = {"Ann Lee"}});
  EXPECT_THAT(cells_of(table, "name"), ElementsAre("Kit", "Ann Lee", "Mr. Lee", "Ms. Lee"));
  EXPECT_THAT(cells_of(table, "mentions"), ElementsAre("4", "2", "2", "2"));
  EXPECT_THAT(cells_of(table, "documents"), testing::Each("2"));
  EXPECT_THAT(table, has_note("⟨table doubts⟩"));
}

TEST(Names, TheRowsOfItsDoubtsMendThem) {
  Draft more("b");
  for (int count = 0; count < 3; ++count) more.add({"Ann Lee", "meet", "Omar Karsi"});
  const WrittenStudy study({muddle(), more, Draft("c").add({"Omer Karsy", "sit", ""})});
  const Table doubts = names(study.open(), {.table = NamesTable::doubts});
  EXPECT_THAT(cells_of(doubts, "alias"), ElementsAre("Kit", "Mr. Lee", "Omer Karsy"));
  EXPECT_THAT(cells_of(doubts, "doubt"), ElementsAre("split", "split", "merge"));
  std::string rows = "alias,entity,scope\n";
  for (const Record& row : records(doubts))
    rows += fmt::format("{},{},{}\n", row.at("alias"), row.at("entity"), row.at("scope"));
  study.write("aliases.csv", rows);
  EXPECT_THAT(listed_people(study),
              ElementsAre("Ann Lee 8", "Kit 4", "Omar Karsi 4", "Bo Day 2", "Mr. Lee 1"));
  EXPECT_EQ(row_count(names(study.open(), {.table = NamesTable::doubts})), 0);
  study.write("aliases.csv", "alias,entity\nKit,Ann Lee\nOmer Karsy,Omer Karsy\n");
  EXPECT_THAT(cells_of(names(study.open(), {.table = NamesTable::doubts}), "alias"), ElementsAre("Mr. Lee"));
}

}  // namespace
}  // namespace connote
