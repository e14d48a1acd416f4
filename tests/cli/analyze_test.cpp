#include <fmt/format.h>
#include <gmock/gmock.h>

#include <chrono>
#include <thread>

#include "cli/program.h"
#include "connote/analyze.h"
#include "connote/evidence.h"
#include "connote/people.h"
#include "corpus/written_study.h"
#include "study/shard.h"

namespace connote {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kNews = CONNOTE_SOURCE_DIR "/examples/news.csv";

Study analysed_news(const Scratch& folder) {
  return analyze({.inputs = {kNews}, .study = folder / "study"}).study;
}

std::string all_tables(const std::filesystem::path& study) {
  std::string text;
  for (const char* table :
       {"documents", "skipped", "tokens", "mentions", "events", "entities", "quotes", "descriptors"}) {
    const Outcome outcome = run_connote({"export", study, table});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    text += outcome.out;
  }
  return text;
}

TEST(Analyze, EndsWithTheLeadingPeopleAndWhatToTryNext) {
  const Scratch folder;
  const Outcome outcome = run_connote({"analyze", kNews, "-o", folder / "my study"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, testing::ContainsRegex("Conrad Whitlow +person +male .*±"));
  EXPECT_THAT(outcome.err, HasSubstr("holds 24 documents"));
  EXPECT_THAT(outcome.err, HasSubstr("duplicate (1)"));
  EXPECT_THAT(outcome.err, HasSubstr("my study' --sort power"));
}

TEST(Analyze, TheExampleTellsItsVillainFromItsHeroine) {
  const Scratch folder;
  PeopleOptions options;
  options.subjects.names = {"Conrad Whitlow", "Teresa Okafor"};
  options.sort = "";
  options.scoring.dimensions = {"sentiment", "valence"};
  const std::vector<Record> rows = records(people(analysed_news(folder), options));
  EXPECT_LT(number_in(rows.at(0), "sentiment"), number_in(rows.at(1), "sentiment"));
  EXPECT_EQ(rows.at(1).at("gender"), "female");
  EXPECT_THAT(number_in(rows.at(1), "valence"), testing::AllOf(testing::Gt(1), testing::Lt(9)));
}

TEST(Analyze, AStudyThatGrewAnswersAsOneOfEverything) {
  const Scratch folder;
  const std::string news = CONNOTE_SOURCE_DIR "/examples/news.csv";
  const std::string more =
      folder.write("more.csv", "text\nMayor Halvorsen thanked Conrad Whitlow. She praised him.\n");
  ASSERT_EQ(run_connote({"analyze", news, more, "-o", folder / "whole"}).status, 0);
  ASSERT_EQ(run_connote({"analyze", news, "-o", folder / "grown"}).status, 0);
  const std::string before = run_connote({"people", folder / "grown"}).out;
  EXPECT_THAT(run_connote({"analyze", more, "-o", folder / "grown", "--add"}).err, HasSubstr("added: 1."));
  const std::string after = run_connote({"people", folder / "grown"}).out;
  EXPECT_NE(after, before);
  EXPECT_EQ(after, run_connote({"people", folder / "whole"}).out);
}

TEST(Analyze, EvidenceAddsUpToEachScore) {
  const Scratch folder;
  const Study study = analysed_news(folder);
  const std::vector<std::string> dimensions = {"sentiment", "power", "agency", "frame_sentiment",
                                               "dominance"};
  PeopleOptions asked = {.top = 6};
  asked.scoring.dimensions = dimensions;
  const std::vector<Record> leading = records(people(study, asked));
  ASSERT_EQ(leading.size(), 6);
  for (const Record& person : leading) {
    EvidenceOptions options = {asked};
    options.subjects.names = {person.at("entity_id")};
    std::map<std::string, double> sums;
    for (const Record& row : records(evidence(study, options))) {
      sums[row.at("dimension")] += number_in(row, "contribution");
      if (row.at("dimension") != "dominance") {
        EXPECT_THAT(row.at("sentence"), HasSubstr(row.at("mention")));
      }
    }
    for (const std::string& dimension : dimensions)
      EXPECT_NEAR(sums[dimension], number_in(person, dimension), 1e-9);
  }
}

TEST(Analyze, AKilledRunResumesToTheTablesOfAnUnbrokenOneAtAnotherThreadCount) {
  const Scratch folder;
  std::string lines;
  for (int at = 0; at < 4100; ++at)
    lines += fmt::format("{{\"text\": \"Ann Lee paid Bo Day {} dollars.\"}}\n", at);
  const std::string input = folder.write("lines.jsonl", lines);
  const Program doomed({"analyze", input, "-o", folder / "killed", "--threads", "1"});
  for (int waited = 0; waited < 60'000 && list_shards(folder / "killed").empty(); ++waited) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  doomed.kill();
  ASSERT_EQ(doomed.wait().status, 128 + SIGKILL);
  EXPECT_THAT(run_connote({"people", folder / "killed"}).err, HasSubstr("unfinished"));
  EXPECT_EQ(run_connote({"analyze", input, "-o", folder / "killed", "--threads", "2"}).status, 0);
  EXPECT_EQ(run_connote({"analyze", input, "-o", folder / "whole", "--threads", "5"}).status, 0);
  EXPECT_TRUE(all_tables(folder / "killed") == all_tables(folder / "whole"));
}

TEST(Analyze, OneLongTextGivesTheSameTablesAtAnyThreadCount) {
  const Scratch folder;
  const std::string input = folder.write("long.txt", file_content(kNews));
  for (const std::string threads : {"1", "4"}) {
    EXPECT_EQ(run_connote({"analyze", input, "-o", folder / threads, "--threads", threads}).status, 0);
  }
  EXPECT_TRUE(all_tables(folder / "1") == all_tables(folder / "4"));
}

TEST(Analyze, ProgressMovesWithinOneLongTextAndCancelsThere) {
  const Scratch folder;
  std::string text;
  for (int at = 0; at < 800; ++at) text += "Ann Lee thanked Bo Day, and he left. ";
  AnalyzeOptions options = {.inputs = {folder.write("long.txt", text)}, .study = folder / "study"};
  std::vector<double> steps;
  options.on_progress = [&](const Progress& progress) {
    steps.push_back(progress.done);
    if (progress.done > 0.3) throw std::domain_error("cancelled");
  };
  EXPECT_THROW(analyze(options), std::domain_error);
  ASSERT_GT(steps.size(), 3);
  EXPECT_LT(steps.back(), 0.6);
  EXPECT_TRUE(list_shards(options.study).empty());
  steps.clear();
  options.on_progress = [&](const Progress& progress) { steps.push_back(progress.done); };
  EXPECT_THAT(analyze(options).notes.front(), HasSubstr("holds 1 document"));
  EXPECT_TRUE(std::ranges::is_sorted(steps));
  EXPECT_NEAR(steps.back(), 1, 1e-9);
}

TEST(Analyze, UnusableInputIsAWrongCallAndLeavesNoFolder) {
  const Scratch folder;
  const std::map<std::string, std::string> causes = {
      {folder / "missing.csv", "missing.csv"},
      {folder.write("twice.csv", "id,text\na,Ann left.\na,Bo left.\n"), "--id-column"},
      {folder.write("unclear.csv", "left,right\nAnn left the room at noon.,Bo left the house at ten.\n"),
       "--text-column"}};
  for (const auto& [input, cause] : causes) {
    const Outcome outcome = run_connote({"analyze", input, "-o", folder / "study"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_FALSE(exists(folder / "study"));
  }
}

TEST(Analyze, OtherLanguagesAreSetAsideUnlessKept) {
  const Scratch folder;
  folder.write("in/english.txt", "Ann Lee thanked Bo Day.");
  folder.write("in/german.txt",
               "Die Bürgermeisterin hat am Mittwoch einen Plan vorgestellt, mit dem der östliche Hafen der "
               "Stadt neu gebaut "
               "werden soll. Sie hat den Rat davon überzeugt, dass die Arbeit bezahlt wird, und sie hat "
               "einen Ausschuss "
               "ernannt, der sie überwachen soll. Wir haben zwanzig Jahre auf diesen Tag gewartet, sagte sie "
               "zu den Leuten, "
               "die trotz des Regens gekommen waren und sich über die Nachricht freuten.");
  run_connote({"analyze", folder / "in", "-o", folder / "clean"});
  EXPECT_THAT(run_connote({"export", folder / "clean", "skipped"}).out,
              testing::ContainsRegex("german,.*,not English"));
  run_connote({"analyze", folder / "in", "-o", folder / "all", "--keep-non-english"});
  EXPECT_THAT(run_connote({"export", folder / "all", "skipped"}).out, Not(HasSubstr("german")));
}

TEST(Questions, EachRunsOnTheExample) {
  const Scratch folder;
  analysed_news(folder);
  const std::map<std::vector<std::string>, std::string> answers = {
      {{"people", "--group", "gender", "--dimension", "power,first_position"}, "first_position_low"},
      {{"compare", "Lindqvist", "--split", "2031-04-29"}, "\npower,after,"},
      {{"series", "Whitlow", "--where", "outlet=Harbor Ledger"}, ",2031-04,"},
      {{"network", "--kind", "actions"}, "Teresa Okafor,"},
      {{"names", "Whitlow"}, "Conrad Whitlow,person,male,Whitlow,"},
      {{"describe", "Raman"}, "accountant"},
      {{"evidence", "Whitlow", "--word", "arrest"},
       "Police arrested Conrad Whitlow at his office on Tuesday."},
      {{"validate", "--size", "5"}, "[["}};
  for (const auto& [question, answer] : answers) {
    std::vector<std::string> arguments = question;
    arguments.insert(arguments.begin() + 1, folder / "study");
    const Outcome outcome = run_connote(arguments);
    EXPECT_THAT(outcome.out, HasSubstr(answer)) << outcome.err;
  }
}

TEST(Questions, AnAnswerNeverReplacesTheUsersPeopleTable) {
  const WrittenStudy study({Draft("a").add({"Ann Lee", "win"})});
  EXPECT_EQ(run_connote({"people", study.folder(), "-o", study.folder() / "people.csv"}).status, 2);
  EXPECT_EQ(file_content(study.folder() / "people.csv"), "entity,gender,scope\n");
}

TEST(Questions, ANewSheetNeverReplacesOneThatIsThere) {
  const WrittenStudy study({Draft("a").add({"Ann Lee", "win"})});
  study.write("sheet.csv", "hours of coding");
  EXPECT_EQ(run_connote({"validate", study.folder(), "-o", study.folder() / "sheet.csv"}).status, 2);
  EXPECT_EQ(file_content(study.folder() / "sheet.csv"), "hours of coding");
}

}  // namespace
}  // namespace connote
