#include "connote/validate.h"

#include "corpus/newsroom.h"

namespace connote {
namespace {

using testing::Contains;
using testing::Each;

constexpr std::string_view kAgent = "[[Ann Lee]] **fire** Bo Day.";
constexpr std::string_view kPatient = "Ann Lee **fire** [[Bo Day]].";

std::vector<Draft> unequal_strata() {
  std::vector<Draft> drafts = newsroom();
  drafts.erase(drafts.begin(), drafts.begin() + 2);
  for (Draft& draft : drafts) draft.add({"Ann Lee", "fire", "a clerk"}).add({"Ann Lee", "fire", "a clerk"});
  return drafts;
}

// A coder who confirms every agent and gives every patient this role.
std::filesystem::path code(const WrittenStudy& study, const std::string& coder,
                           const std::string& patient_role) {
  std::string sheet = "Coded in May\n\nItem;Role;Gender\n";
  for (const Record& row : records(validation_sheet(study.open(), {.size = 10}))) {
    sheet +=
        row.at("item") + (row.at("sentence") == kPatient ? ";" + patient_role + ";M\n" : ";Agent;female\n");
  }
  study.write(coder + ".csv", sheet);
  return study.folder() / (coder + ".csv");
}

Record find_row(const Table& report, const std::string& measure, const std::string& role) {
  for (const Record& row : records(report)) {
    if (row.at("measure") == measure && row.at("role") == role) return row;
  }
  return {};
}

TEST(Validate, TheSampleIsSeededStratifiedAndBlind) {
  const WrittenStudy study(unequal_strata());
  const Table sheet = validation_sheet(study.open(), {.size = 10});
  EXPECT_THAT(cells_of(sheet, "sentence"), Contains(kPatient).Times(5));
  EXPECT_THAT(cells_of(sheet, "role"), Each(""));
  EXPECT_EQ(records(sheet), records(validation_sheet(study.open(), {.size = 10})));
  EXPECT_NE(records(sheet), records(validation_sheet(study.open(), {.size = 10, .seed = 2})));
  EXPECT_THAT(cells_of(validation_sheet(study.open()), "sentence"), Contains(kAgent).Times(10));
}

TEST(Validate, OverallPrecisionWeighsEachStratumByItsEvents) {
  const WrittenStudy study(unequal_strata());
  const Table report = validation_report(study.open(), {code(study, "one", "neither")});
  EXPECT_EQ(find_row(report, "role_precision", "patient").at("estimate"), "0");
  EXPECT_EQ(find_row(report, "role_precision", "all").at("estimate"), "0.75");
  EXPECT_EQ(find_row(report, "gender_precision", "all").at("estimate"), "1");
}

TEST(Validate, TwoCodersGiveAlpha) {
  const WrittenStudy study(unequal_strata());
  const Table report =
      validation_report(study.open(), {code(study, "one", "neither"), code(study, "two", "patient")});
  EXPECT_EQ(find_row(report, "role_precision", "patient").at("estimate"), "0.5");
  // Of 20 codes, 10 are agent, 5 patient and 5 neither, and 10 ordered pairs differ.
  EXPECT_NEAR(number_in(find_row(report, "role_alpha", "all"), "estimate"), 1 - 19 * 10 / 250.0, 1e-9);
}

TEST(Validate, ScoresStatusSpeakerAndIdentityAreCodedToo) {
  const WrittenStudy study(
      {Draft("a")
           .add({.agent = "Ann Lee", .verb = "rule", .power = 1, .sentiment = -1})
           .add({.agent = "Bo Day", .verb = "beg", .power = -1, .status = Status::alleged})
           .said_by("Ann Lee")});
  std::string sheet = "item,sentiment,power,agency,status,speaker,identity\n";
  for (const Record& row : records(validation_sheet(study.open()))) {
    EXPECT_THAT(row.at("passage"), testing::AllOf(testing::HasSubstr("rule"), testing::HasSubstr("beg")));
    EXPECT_EQ(row.at("speaker"), "");
    const bool rules = row.at("sentence").starts_with("[[Ann");
    sheet +=
        row.at("item") + (rules ? ",negative,high,,h,writer,Lee\n" : ",positive,-1,,alleged,lee,Cy Day\n");
  }
  study.write("codes.csv", sheet);
  const Table report = validation_report(study.open(), {study.folder() / "codes.csv"});
  for (const auto& [measure, estimate] : Record{{"sentiment_precision", "0.5"},
                                                {"power_precision", "1"},
                                                {"power_connote_alpha", "1"},
                                                {"status_precision", "1"},
                                                {"speaker_precision", "1"},
                                                {"identity_precision", "0.5"}})
    EXPECT_EQ(find_row(report, measure, "all").at("estimate"), estimate) << measure;
  EXPECT_TRUE(find_row(report, "agency_precision", "all").empty());
}

TEST(Validate, AnUnknownCodeOrAnotherStudysSheetIsRefused) {
  const WrittenStudy study(unequal_strata());
  EXPECT_THAT([&] { validation_report(study.open(), {code(study, "one", "victim")}); },
              refused_with("\"victim\""));
  EXPECT_THAT([&] { validation_report(WrittenStudy({Draft("z")}).open(), {code(study, "one", "p")}); },
              refused_with("no such item"));
}

}  // namespace
}  // namespace connote
