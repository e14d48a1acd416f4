#include "connote/people.h"

#include "connote/describe.h"
#include "corpus/newsroom.h"

namespace connote {
namespace {

using testing::ElementsAre;

Record only_row(const Table& table) {
  const std::vector<Record> rows = records(table);
  EXPECT_EQ(rows.size(), 1);
  return rows.at(0);
}

TEST(People, AScoreIsAMeanWithATIntervalOverDocuments) {
  const Record ann = only_row(people(WrittenStudy(newsroom()).open(), about<PeopleOptions>({"ann lee"})));
  EXPECT_EQ(ann.at("gender"), "female");
  EXPECT_EQ(ann.at("documents"), "12");
  EXPECT_EQ(ann.at("power_n"), "12");
  EXPECT_NEAR(number_in(ann, "power"), 0.375, 1e-6);
  // With one event a document this is the usual interval: t(11) = 2.200985, and s = 0.05 * sqrt(13).
  EXPECT_NEAR(number_in(ann, "power_high"), 0.375 + 2.200985 * 0.05 * std::sqrt(13.0 / 12), 1e-6);
  EXPECT_NEAR(number_in(ann, "sentiment"), 0.375, 1e-6);
  EXPECT_NEAR(number_in(ann, "frame_sentiment"), -0.75, 1e-6);
}

TEST(People, APatientHasNoAgency) {
  const Record bo = only_row(people(WrittenStudy(newsroom()).open(), about<PeopleOptions>({"Day"})));
  EXPECT_EQ(bo.at("agency"), "");
  EXPECT_EQ(bo.at("agency_n"), "0");
}

TEST(People, SomeoneWithTooFewDocumentsIsNotRanked) {
  const WrittenStudy study(newsroom());
  const Table table = people(study.open(), {.sort = "power"});
  EXPECT_THAT(cells_of(table, "entity"), ElementsAre("Ann Lee", "Bo Day", "Cy Park"));
  EXPECT_EQ(records(table)[2].at("power_low"), "");
  EXPECT_THAT(cells_of(people(study.open(), {.sort = "power", .ascending = true, .extremes = 1}), "entity"),
              ElementsAre("Bo Day", "Ann Lee"));
}

TEST(People, NegatedEventsCountInContextAndUnderThePapersMethod) {
  const WrittenStudy study(
      {Draft("a")
           .add({.agent = "Ann Lee", .verb = "rule", .power = .75, .frame_sentiment = -.75})
           .add({.agent = "Ann Lee", .verb = "beg", .power = -.75, .negated = true})
           .add({.agent = "Ann Lee", .verb = "try", .power = .25, .direct = false})});
  PeopleOptions options;
  EXPECT_EQ(only_row(people(study.open(), options)).at("power_n"), "3");
  EXPECT_EQ(only_row(people(study.open(), about<PeopleOptions>({}, {"frame_power"}))).at("frame_power"),
            "0.5");
  options.scoring.method = Method::paper;
  const Record paper = only_row(people(study.open(), options));
  EXPECT_EQ(paper.at("power"), "0");
  EXPECT_EQ(paper.at("sentiment"), "-0.5");
  EXPECT_EQ(paper.at("events"), "2");
}

TEST(People, InstitutionsAndTheUnnamedAreListedOnRequest) {
  std::vector<Draft> drafts = newsroom();
  drafts[0].add({"Acme Corp", "sue", "a woman"}).add({"he", "leave"}).entity("Acme Corp").type =
      EntityType::organization;
  drafts[1].add({"a woman", "speak"});
  const WrittenStudy study(drafts);
  PeopleOptions options;
  options.subjects.unnamed = true;
  EXPECT_THAT(cells_of(people(study.open(), options), "entity"),
              ElementsAre("Ann Lee", "Bo Day", "Cy Park", "woman"));
  EXPECT_EQ(only_row(people(study.open(), about<PeopleOptions>({"A woman"}))).at("documents"), "2");
  EXPECT_EQ(only_row(people(study.open(), about<PeopleOptions>({}, {}, {"type=organization"}))).at("entity"),
            "Acme Corp");
}

TEST(People, GroupsOfPeopleAreListedOnRequest) {
  Draft draft("a");
  draft.add({"Ann Lee", "lead", "Democrats"}).entity("Democrats").plural = true;
  const WrittenStudy study({draft});
  PeopleOptions options;
  EXPECT_EQ(only_row(people(study.open(), options)).at("entity"), "Ann Lee");
  options.subjects.type = TypeChoice::person;
  EXPECT_EQ(row_count(people(study.open(), options)), 2);
}

TEST(People, AnUnclearNameListsItsCandidates) {
  std::vector<Draft> drafts = newsroom();
  drafts[3].add({"Tom Lee", "wave"});
  const WrittenStudy study(drafts);
  EXPECT_THAT([&] { people(study.open(), about<PeopleOptions>({"Lee"})); }, refused_with("Tom Lee (id"));
  EXPECT_THAT([&] { people(study.open(), about<PeopleOptions>({"Zed\xf0"})); },
              refused_with("Nobody in the study"));
  const std::string id = only_row(people(study.open(), about<PeopleOptions>({"Tom"}))).at("entity_id");
  EXPECT_EQ(only_row(people(study.open(), about<PeopleOptions>({id}))).at("entity"), "Tom Lee");
}

TEST(People, ANameMeansWhoeverHasNearlyAllItsMentions) {
  std::vector<Draft> drafts = newsroom();
  drafts[3].add({"Tom Lee", "wave"});
  for (int deed = 0; deed < 20; ++deed) drafts[4].add({"Ann Lee", "wave"});
  EXPECT_EQ(only_row(people(WrittenStudy(drafts).open(), about<PeopleOptions>({"Lee"}))).at("entity"),
            "Ann Lee");
}

TEST(People, ALongColumnFiltersAsAShortOneDoes) {
  std::vector<Draft> drafts = newsroom();
  drafts[1].document().metadata.emplace_back("page", "harbour");
  drafts[9].document().metadata.emplace_back("page", std::string(5000, ' ') + "harbour");
  drafts[10].document().metadata.emplace_back("page", std::string(5000, ' ') + "bridge");
  auto options = about<PeopleOptions>({"Ann Lee"});
  options.filters.where = {"page~harbour"};
  EXPECT_EQ(only_row(people(WrittenStudy(drafts).open(), options)).at("documents"), "2");
}

TEST(People, GroupsComeFromTheUsersTableHoweverItIsSaved) {
  const WrittenStudy study(newsroom());
  study.write(
      "people.csv",
      "\uFEFFName;Gender;Party\r\nann lee;;Green\r\n;;\r\nPark;M;green\r\nDay;;Blue\r\nDi Fox;F;Red\r\n");
  PeopleOptions options;
  options.subjects.group = "party";
  const Table table = people(study.open(), options);
  EXPECT_THAT(cells_of(table, "Party"), ElementsAre("Green", "Blue"));
  EXPECT_THAT(cells_of(table, "people"), ElementsAre("2", "1"));
  EXPECT_THAT(table, has_note("Di Fox"));
  EXPECT_EQ(only_row(people(study.open(), about<PeopleOptions>({"Cy Park"}))).at("gender"), "male");
  study.write("people.csv", "entity,gender\nAnn Lee,femal\n");
  EXPECT_THAT([&] { study.open(); }, refused_with("row 2"));
}

TEST(People, ASpeakerWithNoMentionIsOneOfThem) {
  std::vector<Draft> drafts = newsroom();
  drafts[0].said_by("Nun").entity("Nun").female_nouns = 1;
  const WrittenStudy study(drafts);
  const Record nun = only_row(people(study.open(), about<PeopleOptions>({"Nun"})));
  EXPECT_EQ(nun.at("documents"), "1");
  EXPECT_EQ(nun.at("mentions"), "0");
  EXPECT_EQ(nun.at("power"), "");
  PeopleOptions by_gender;
  by_gender.subjects.group = "gender";
  EXPECT_THAT(cells_of(people(study.open(), by_gender), "people"), ElementsAre("3", "1"));
}

TEST(People, AnAliasMergesWithoutANewAnalysis) {
  const WrittenStudy study(newsroom());
  study.write("aliases.csv", "alias,entity\nCy Park,Ann\u00A0Lee\nNo Body,Ann Lee\n");
  const Table table = people(study.open());
  EXPECT_THAT(cells_of(table, "mentions"), ElementsAre("14", "12"));
  EXPECT_THAT(table, has_note("row 3 \"No Body\""));
}

TEST(People, ALexiconScoresInPlaceOfTheModel) {
  std::vector<Draft> drafts = newsroom();
  drafts[0].add({"Ann Lee", "give up"}).add({"Ann Lee", "give"});
  const WrittenStudy study(drafts);
  study.write("verbs.csv",
              "verb,agency,power\nfires,agency_pos,power_agent\ngives up,agency_neg,power_theme\n");
  auto options = about<PeopleOptions>({"Ann Lee", "Bo Day"});
  options.scoring.lexicon = study.folder() / "verbs.csv";
  const Table table = people(study.open(), options);
  EXPECT_NEAR(number_in(records(table)[0], "power"), 11.0 / 13, 1e-9);
  EXPECT_EQ(records(table)[1].at("power"), "-1");
  EXPECT_THAT(table, has_note("26 events: agency 50%, power 96%"));
}

TEST(People, QuotesAndFirstMentionsAreCountedByDocument) {
  const WrittenStudy study({Draft("a").quote("Ann Lee", "one two three").quote("Ann Lee", "four five"),
                            Draft("b").add({"Bo Day", "see", "Ann Lee"})});
  const Record ann = only_row(
      people(study.open(),
             about<PeopleOptions>({"Ann Lee"}, {"quoted_words", "quoted_per_document", "first_position"})));
  EXPECT_EQ(ann.at("quoted_words"), "5");
  EXPECT_EQ(ann.at("quoted_per_document"), "2.5");
  EXPECT_NEAR(number_in(ann, "first_position"), (0 + 11.0 / 20) / 2, 1e-9);
}

TEST(People, AStudyWithNobodyInItGivesAnEmptyTable) {
  const Table table = people(WrittenStudy({Draft("a")}).open());
  EXPECT_EQ(row_count(table), 0);
  EXPECT_THAT(table, has_note("Nobody"));
}

TEST(Describe, GivesEachWordsShareOfAPersonsDescriptors) {
  std::vector<Draft> drafts = newsroom();
  for (std::size_t at = 0; at < 8; ++at) drafts[at].describe("Ann Lee", at < 2 ? "rash" : "bold");
  const Table table = describe(WrittenStudy(drafts).open());
  EXPECT_THAT(cells_of(table, "word"), ElementsAre("bold", "rash"));
  EXPECT_THAT(cells_of(table, "share"), ElementsAre("0.75", "0.25"));
  EXPECT_NE(records(table)[1].at("share_high"), "");
}

Draft novel(const std::string& id) {
  Draft book(id);
  book.document().kind = DocumentKind::book;
  for (int chapter = 1; chapter <= 6; ++chapter) {
    book.section(fmt::format("Chapter {}", chapter)).add({"Ann Lee", "grow", "", chapter / 8.0F});
  }
  return book;
}

TEST(Series, AnArcFollowsChaptersAndAWholeBookIsClusteredByThem) {
  const WrittenStudy study({novel("one")});
  const Table arc = series(study.open());
  EXPECT_THAT(cells_of(arc, "power"), ElementsAre("0.125", "0.25", "0.375", "0.5", "0.625", "0.75"));
  EXPECT_EQ(records(arc)[1].at("section_title"), "Chapter 2");
  EXPECT_NE(only_row(people(study.open())).at("power_low"), "");
}

TEST(Series, EachBookHasItsOwnCast) {
  const WrittenStudy study({novel("one"), novel("two")});
  EXPECT_THAT(cells_of(people(study.open()), "work"), testing::UnorderedElementsAre("one", "two"));
  EXPECT_THAT([&] { series(study.open()); }, refused_with("⟨where⟩"));
  EXPECT_EQ(row_count(series(study.open(), about<SeriesOptions>({"Ann Lee"}, {}, {"work=two"}))), 6);
}

TEST(Series, WeeksStartOnMondayAndUndatedDocumentsAreCounted) {
  const auto on = [](const std::string& id, const std::string& date) {
    return Draft(id, {{"date", date}}).add({"Ann Lee", "run"});
  };
  const WrittenStudy study(
      {on("a", "2021-01-04"), on("b", "2021-01-03"), on("c", "2020-12-28"), on("d", "")});
  const Table table = series(study.open(), {.by = "week"});
  EXPECT_THAT(cells_of(table, "week"), ElementsAre("2020-12-28", "2021-01-04"));
  EXPECT_THAT(cells_of(table, "documents"), ElementsAre("2", "1"));
  EXPECT_THAT(table, has_note("1 undated document"));
}

}  // namespace
}  // namespace connote
