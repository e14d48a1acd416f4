#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cli/program.h"

namespace connote {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class NothingLost : public testing::Test {
 protected:
  Outcome analyze(std::string_view name, std::string_view content, std::vector<std::string> flags = {}) {
    study_ = folder_ / fmt::format("study-{}", ++studies_);
    flags.insert(flags.begin(), {"analyze", folder_.write(name, content), "-o", study_});
    return run_connote(flags);
  }

  std::string exported(const std::string& table) const { return run_connote({"export", study_, table}).out; }

  Scratch folder_;
  std::filesystem::path study_;
  int studies_ = 0;
};

TEST_F(NothingLost, OutputNeverReplacesWhatIsRead) {
  const std::string table = folder_.write("in/a.csv", "text\nMaya Okafor hired Jo.\n");
  EXPECT_THAT(run_connote({"extract", folder_ / "in", "-o", table}).err, HasSubstr("in the input folder"));
  const Outcome redirected = Program({"extract", "-", "-o", table}, "", CONNOTE_PROGRAM, [&] {
                               dup2(open(table.c_str(), O_RDONLY), 0);
                             }).wait();
  EXPECT_THAT(redirected.err, HasSubstr("is an input"));
  EXPECT_EQ(file_content(table), "text\nMaya Okafor hired Jo.\n");
  EXPECT_EQ(run_connote({"extract", folder_ / "in", "-o", folder_ / "in/new.jsonl"}).status, 0);

  analyze("a.txt", "Maya Okafor hired Jo.");
  const auto before = files_under(study_);
  for (const auto& file :
       {std::filesystem::directory_iterator(study_ / "events")->path(), study_ / "events/more.parquet"})
    EXPECT_THAT(run_connote({"export", study_, "events", "-o", file}).err, HasSubstr("part of a study"));
  EXPECT_EQ(files_under(study_), before);
}

TEST_F(NothingLost, ExportedFormulasAreInertUnlessOffsetsWouldShift) {
  analyze("a.csv", "id,text,note\na,Maya Okafor hired Jo.,=1+1\n");
  EXPECT_EQ(run_connote({"export", study_, "documents", "-o", folder_ / "out.csv"}).status, 0);
  EXPECT_THAT(file_content(folder_ / "out.csv"), HasSubstr(",'=1+1,"));
  analyze("b.csv", "id,text\nb,@jo Maya Okafor hired Jo.\n");
  const Outcome refused = run_connote({"export", study_, "documents", "-o", folder_ / "new.csv"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("\"b\""), HasSubstr("Parquet")));
  EXPECT_FALSE(exists(folder_ / "new.csv"));
}

TEST_F(NothingLost, NoticesOfDifferentPeopleAreNoCopies) {
  std::string form;
  for (const char* thing :
       {"car", "house", "boat", "shed", "van", "barn", "shop", "yard", "garage", "cellar", "office", "field"})
    form += fmt::format(
        " The deputies of the county then went to the {0} and searched the {0} with the consent of the "
        "owner.",
        thing);
  const auto notice = [&](const char* id, const char* name, const char* day) {
    return fmt::format("{},Deputies arrested {} on {}.{}\n", id, name, day, form);
  };
  analyze("a.csv", "id,text\n" + notice("a", "Maria Lopez", "Monday") + notice("b", "John Becker", "Monday") +
                       notice("c", "Maria Lopez", "Friday"));
  EXPECT_THAT(exported("skipped"), AllOf(HasSubstr("duplicate,a"), Not(HasSubstr("\nb,"))));
  EXPECT_THAT(exported("entities"), AllOf(HasSubstr("Maria Lopez"), HasSubstr("John Becker")));
}

TEST_F(NothingLost, BoilerplateIsCountedListedAndKeptOnRequest) {
  const std::string article =
      "Mayor Maya Okafor Maya Jo OkaforOkafor attacks Lund MORE opened a library.\n\nJo Hara contributed to "
      "this report.";
  EXPECT_THAT(analyze("a.txt", article).err, HasSubstr("Left out 12 words (66.7%) of 1 document"));
  EXPECT_THAT(exported("boilerplate"), HasSubstr("a,76,111,credit,6,Jo Hara contributed to this report."));
  EXPECT_THAT(exported("mentions"), AllOf(Not(HasSubstr("Hara")), Not(HasSubstr("Lund"))));
  EXPECT_THAT(run_connote({"extract", folder_ / "a.txt", "--list-boilerplate"}).out,
              HasSubstr("76,111,credit"));
  analyze("a.txt", article, {"--keep-boilerplate", "--boilerplate", "library"});
  EXPECT_THAT(exported("mentions"), AllOf(HasSubstr("Hara"), Not(HasSubstr("Okafor"))));
  EXPECT_EQ(analyze("a.txt", article, {"--boilerplate", "("}).status, 2);
  EXPECT_FALSE(exists(study_));
}

TEST_F(NothingLost, AnInterviewsSpeechesHaveSpeakersAndASubtitlesAreNotGuessed) {
  analyze("a.txt",
          "Jo Hara: Why did you leave?\n\nMaya Okafor: Derek Lund fired me.\n\nHe hated me.\n\nJH: "
          "When?\n\nMO: In May.\n\nJH: Thanks.");
  EXPECT_THAT(exported("quotes"), testing::ContainsRegex("Maya Okafor[^\n]*He hated me"));
  EXPECT_THAT(exported("events"), HasSubstr(",fire,"));
  analyze("a.srt",
          "1\n00:00:01,000 --> 00:00:02,000\nMAYA: Go home.\n\n2\n00:00:03,000 --> 00:00:04,000\nWhy should "
          "we?\n\n3\n00:00:05,000 --> 00:00:06,000\nIt is late.\n");
  EXPECT_THAT(exported("quotes"),
              AllOf(HasSubstr("It is late."), Not(testing::ContainsRegex("(MAYA|Maya)[^\n]*It is late"))));
}

TEST_F(NothingLost, TheRespondentsOfTwoInterviewsAreTwoPeople) {
  analyze("talks.csv",
          "id,text\nward,\"Q: Where do you work?\nA: I run a ward.\nQ: Why?\nA: I like it.\nQ: Still?\nA: "
          "Yes.\"\n"
          "yard,\"Q: And your job?\nA: I weld ships.\nQ: Since when?\nA: Since May.\nQ: Is it hot?\nA: "
          "Very.\"\n");
  EXPECT_THAT(run_connote({"people", study_}).out, AllOf(HasSubstr(",Respondent,person,unknown,ward,1,"),
                                                         HasSubstr(",Respondent,person,unknown,yard,1,")));
}

}  // namespace
}  // namespace connote
