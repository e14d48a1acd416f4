#include "connote/actions.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "connote/error.h"
#include "connote/glmm.h"
#include "corpus/written_study.h"
#include "stats/draws.h"

namespace connote {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

Draft film(int number, std::vector<std::pair<std::string, std::string>> metadata = {}) {
  Draft draft(fmt::format("film{}", number), std::move(metadata));
  draft.document().kind = DocumentKind::screenplay;
  for (const char* name : {"Ann", "Eve"}) draft.entity(name).female_pronouns = 9;
  for (const char* name : {"Bob", "Tom"}) draft.entity(name).male_pronouns = 9;
  return draft;
}

// In each film, women are agents 4 times and patients 3 times, and men 6 times and twice.
std::vector<Draft> same_films(int count) {
  std::vector<Draft> films;
  for (int number = 0; number < count; ++number) {
    Draft& draft = films.emplace_back(film(number));
    draft.add({"Ann", "cry"}).add({"Ann", "cry"}).add({"Ann", "hug", "Eve"}).add({"Eve", "walk"});
    draft.add({"Bob", "cry"}).add({"Bob", "kiss", "Ann"}).add({"Bob", "kiss", "Eve"}).add({"Bob", "walk"});
    draft.add({"Tom", "hit", "Bob"}).add({"Tom", "wash", "Tom"});
    draft.add({.agent = "Bob", .verb = "cry", .negated = true});
    draft.quote("Ann", "Stop it now").quote("Bob", "No").quote("Bob", "Never");
  }
  return films;
}

// Women cry three times as often as men, and the genres and years differ in how much happens.
std::vector<Draft> random_films() {
  const std::vector<std::string> verbs = {"cry", "walk", "look", "sit", "run", "kiss"};
  const std::vector<std::string> genres = {"Drama", "Action, Drama", "['Comedy', 'Action']", "comedy"};
  const std::vector<std::string> names = {"Ann", "Eve", "Bob", "Tom"};
  Random random(1);
  std::vector<Draft> films;
  for (int number = 0; number < 16; ++number) {
    Draft& draft = films.emplace_back(
        film(number, {{"Genre", genres[number % 4]}, {"year", std::to_string(1990 + number % 3)}}));
    for (std::size_t agent = 0; agent < names.size(); ++agent) {
      for (std::size_t verb = 0; verb < verbs.size(); ++verb) {
        const double mean = (verb == 0 && agent < 2 ? 3 : 1) * (3.0 + verb + number % 4 + number % 3) / 4;
        for (int left = draw_poisson(random, mean); left > 0; --left) {
          draft.add({names[agent], verbs[verb], names[(agent + 1 + random.below(3)) % 4]});
        }
      }
    }
  }
  return films;
}

Record row_with(const Table& table, const Record& wanted) {
  for (const Record& row : records(table)) {
    if (std::ranges::includes(row, wanted)) return row;
  }
  throw std::runtime_error("No row has " + testing::PrintToString(wanted));
}

TEST(Actions, GivesARatePerEventOfTheGroupInThatRoleWithoutNegatedEvents) {
  const Table table = actions(WrittenStudy(same_films(6)).open());
  const Record cry = row_with(table, {{"role", "agent"}, {"verb", "cry"}});
  EXPECT_THAT(
      (std::vector{cry.at("count"), cry.at("exposure"), cry.at("versus_count"), cry.at("versus_exposure")}),
      ElementsAre("12", "24", "6", "36"));
  EXPECT_NEAR(number_in(cry, "rate_ratio"), 3, 1e-9);
  EXPECT_THAT(table.notes, Contains("Left out 6 events that are alleged, possible or negated."));
}

TEST(Actions, GivesCountsAndAReasonButNoTestInTooFewWorks) {
  const Record cry = row_with(actions(WrittenStudy(same_films(4)).open()), {{"verb", "cry"}});
  EXPECT_EQ(cry.at("count"), "8");
  EXPECT_EQ(cry.at("p"), "");
  EXPECT_THAT(cry.at("no_test"), HasSubstr("fewer than 5 works"));
}

TEST(Actions, PairsAnAgentWithItsPatientButNotWithItself) {
  const WrittenStudy study(same_films(6));
  const Table pairs = actions(study.open(), {.role = ActionRole::pair});
  const Record kiss = row_with(pairs, {{"verb", "kiss"}, {"group", "male to female"}});
  EXPECT_EQ(kiss.at("count"), "12");
  EXPECT_EQ(kiss.at("versus_exposure"), "12");
  EXPECT_THAT(cells_of(actions(study.open(), {.role = ActionRole::same}), "verb"),
              testing::UnorderedElementsAre("hug", "hit"));
}

TEST(Actions, ReportsPresenceAndConductApart) {
  const WrittenStudy study(same_films(6));
  const Table presence = actions(study.open(), {.table = ActionsTable::presence});
  EXPECT_THAT(cells_of(presence, "count"),
              ElementsAre("12", "12", "6", "12", "18", "12", "42", "48", "24", "36", "18", "12"));
  EXPECT_NEAR(number_in(row_with(presence, {{"measure", "agent"}, {"gender", "male"}}), "share"), 0.6, 1e-9);
  const Record men = records(actions(study.open(), {.table = ActionsTable::conduct})).at(1);
  EXPECT_NEAR(number_in(men, "agent_share"), 0.75, 1e-9);
  EXPECT_NEAR(number_in(men, "difference"), 0.75 - 4.0 / 7, 1e-9);
}

// The expected values are those of R's prop.test without a continuity correction.
TEST(Actions, GivesThePapersProportionTests) {
  const WrittenStudy study(same_films(6));
  const Table conduct = actions(study.open(), {.table = ActionsTable::conduct, .method = Method::paper});
  EXPECT_NEAR(number_in(row_with(conduct, {{"gender", "male"}, {"agent", "42"}}), "p"), 0.03047579, 1e-5);
  const Table presence = actions(study.open(), {.table = ActionsTable::presence, .method = Method::paper});
  EXPECT_NEAR(number_in(row_with(presence, {{"gender", "male"}, {"measure", "agent"}}), "p"), 0.0267157,
              1e-5);
}

TEST(Actions, ComparesTheValuesOfAColumnOfPeople) {
  const WrittenStudy study(same_films(6));
  study.write("people.csv", "entity,side\nAnn,Hero\nBob,villain\nTom,hero\n");
  const Record cry =
      row_with(actions(study.open(), {.by = "side", .groups = {"villain", "HERO"}}), {{"verb", "cry"}});
  EXPECT_EQ(cry.at("group"), "villain");
  EXPECT_NEAR(number_in(cry, "rate_ratio"), (1.0 / 4) / (2.0 / 5), 1e-9);
  EXPECT_THAT([&] { actions(study.open(), {.by = "side", .groups = {"hero", "clown"}}); },
              ThrowsMessage<InputError>(HasSubstr("Nobody's side is \"clown\"")));
}

TEST(Actions, FindsAPlantedEffectUnderEveryControlAndCorrectsBeforeItPicksVerbs) {
  const WrittenStudy study(random_films());
  for (const std::vector<std::string>& controls : {std::vector<std::string>{}, {"genre", "year"}, {"none"}}) {
    const Record top =
        records(actions(study.open(), {.role = ActionRole::agent, .controls = controls})).at(0);
    EXPECT_EQ(top.at("verb"), "cry");
    EXPECT_LT(number_in(top, "q"), 0.01);
    EXPECT_THAT(
        records(actions(study.open(), {.role = ActionRole::agent, .controls = controls, .verbs = {"Cry"}})),
        ElementsAre(top));
  }
}

TEST(Actions, FindsNothingOnceGenderIsShuffled) {
  for (const Record& row : records(actions(WrittenStudy(random_films()).open(), {.shuffle = 1}))) {
    EXPECT_TRUE(row.at("q").empty() || number_in(row, "q") > 0.05) << row.at("verb");
  }
}

TEST(Actions, ExportsCountsWithTheirZeros) {
  const Table table =
      actions(WrittenStudy(same_films(1)).open(), {.table = ActionsTable::counts, .verbs = {"kiss"}});
  EXPECT_THAT(cells_of(table, "gender"), ElementsAre("female", "male"));
  EXPECT_THAT(cells_of(table, "count"), ElementsAre("0", "2"));
  EXPECT_THAT(cells_of(table, "exposure"), ElementsAre("4", "6"));
  EXPECT_THAT(cells_of(table, "work"), Each("film0"));
}

TEST(Actions, FitsThePapersModelsAsGlmmDoesOnTheExportedCounts) {
  const WrittenStudy study(random_films());
  const Scratch scratch;
  ActionsOptions options{.table = ActionsTable::counts, .method = Method::paper, .role = ActionRole::pair};
  write_table(actions(study.open(), options), {scratch / "counts.csv"});
  options.table = ActionsTable::models;
  const Table models = actions(study.open(), options);
  for (const auto& [model, terms] : Record{{"null", "(1|verb)"},
                                           {"no_interaction", "gender + (1|verb)"},
                                           {"fixed_verbs", "gender + verb"},
                                           {"interaction", "gender*verb"}}) {
    for (const auto& [number, years] : Record{{"3", ""}, {"4", "+ (1|year)"}}) {
      const Table refit = glmm({scratch / "counts.csv",
                                fmt::format("count ~ {} + (1|mm(genre, scale = FALSE)) {}", terms, years)});
      EXPECT_NEAR(number_in(row_with(models, {{"study", number}, {"model", model}}), "log_likelihood"),
                  number_in(records(refit).back(), "estimate"), 1e-4)
          << model << number;
    }
  }
  EXPECT_EQ(row_with(models, {{"against", "null"}}).at("df"), "3");
  EXPECT_EQ(row_with(models, {{"against", "no_interaction"}}).at("df"), "20");
  EXPECT_EQ(row_with(models, {{"against", "fixed_verbs"}}).at("df"), "15");
}

TEST(Actions, TestsEachVerbAgainstTheOverallRatioInThePapersMethod) {
  const Table table = actions(WrittenStudy(same_films(6)).open(), {.method = Method::paper, .min_count = 1});
  const Record cry = row_with(table, {{"study", "1"}, {"verb", "cry"}, {"group", "male"}});
  EXPECT_NEAR(number_in(cry, "estimate"), std::log((12.0 / 12) / (42.0 / 24)), 1e-4);
  EXPECT_NEAR(number_in(cry, "std_error"), std::sqrt(1.0 / 12 + 1.0 / 12), 1e-4);
  EXPECT_THAT(row_with(table, {{"study", "1"}, {"verb", "kiss"}}).at("no_test"), HasSubstr("zero"));
  EXPECT_THAT(table.notes, Contains(HasSubstr("no study 4")));
}

}  // namespace
}  // namespace connote
