#include <future>

#include "pipeline/pipeline.h"
#include "study/completeness.h"
#include "study/study_writer.h"

namespace connote {
namespace {

class Parts : public Pipeline {
 protected:
  void run_part(unsigned index, unsigned count, const StudySettings& settings = {}) {
    run("study", settings, ArrayPart{index, count});
  }

  void open() const { finished_manifest(folder_ / "study", list_shards(folder_ / "study")); }

  // Runs `other` once, when this run has analysed its first document, as if the file system had no locks.
  void meanwhile(const std::function<void()>& other) {
    options_.on_progress = [this, other, done = false](const Progress& progress) mutable {
      if (progress.documents == 0 || std::exchange(done, true)) return;
      fs::remove(folder_ / "study/.connote-lock");
      std::async(std::launch::async, other).get();
    };
  }

  void run_other(std::optional<ArrayPart> part, const StudySettings& settings = {}) const {
    run_pipeline({.inputs = options_.inputs, .study = folder_ / "study"}, {"0", settings}, annotate, part);
  }

  void expect_the_study_of_one_run() {
    options_.on_progress = nullptr;
    run("whole");
    EXPECT_TRUE(files_of("study") == files_of("whole"));
  }
};

TEST_F(Parts, InAnyOrderTheyWriteTheStudyOfOneRunAndAnalyseEachDocumentOnce) {
  int calls = 0;
  for (const unsigned index : {5, 3, 1, 4, 2}) {
    run_part(index, 5);
    calls += calls_;
  }
  EXPECT_EQ(calls, kDocuments);
  expect_the_study_of_one_run();
}

TEST_F(Parts, TheyMayCountFromZero) {
  for (const unsigned index : {0, 1, 2}) run_part(index, 3);
  run_part(3, 3);
  EXPECT_EQ(calls_, 0);
  expect_the_study_of_one_run();
  EXPECT_THAT([&] { run_part(4, 3); }, refused_with("no part 4/3"));
  EXPECT_THAT([&] { run_part(0, 0); }, refused_with("no part 0/0"));
}

TEST_F(Parts, AnUnfinishedStudyNamesThoseThatItLacks) {
  write_input(10'500);
  run_part(2, 7);
  EXPECT_THAT([&] { open(); }, refused_with("lacks parts 1,3-6 of 7"));
  run_part(1, 2);
  EXPECT_THAT([&] { open(); },
              refused_with("lacks part 2 of 2. Wait for it, or run it again, as with ⟨shard 2/2⟩"));
}

TEST_F(Parts, AnotherNumberOfPartsOrARunAloneGoesOnWhereTheyStopped) {
  run_part(2, 3);
  run_part(2, 2);
  EXPECT_EQ(calls_, 0);
  run();
  EXPECT_EQ(calls_, kDocuments - 2000);
  expect_the_study_of_one_run();
}

TEST_F(Parts, TheyFinishWhatARunAloneBegan) {
  run_until(3000);
  folder_.write("study/events/000001-feed.parquet", "of input that has changed since");
  Progress last;
  options_.on_progress = [&](const Progress& progress) { last = progress; };
  run_part(1, 2);
  EXPECT_EQ(calls_, 500);
  EXPECT_NEAR(last.done, 1, 1e-3);
  EXPECT_NEAR(last.resumed, 0.8, 0.02);
  run_part(2, 2);
  expect_the_study_of_one_run();
}

TEST_F(Parts, OneLeavesTheWorkOfOthersAloneUntilTheStudyIsWhole) {
  run("whole");
  const fs::path events = list_shards(folder_ / "whole")[2].file(EventRow::kTable);
  run_part(1, 3);
  const fs::path written = folder_.write("study/events/" + events.filename().string(), file_content(events));
  const fs::path draft = folder_.write("study/quotes/.1234.connote-draft", "half written");
  run_part(2, 3);
  EXPECT_TRUE(exists(written) && exists(draft));
  run_part(3, 3);
  expect_the_study_of_one_run();
}

TEST_F(Parts, OtherInputOrSettingsAreRefusedBeforeAnythingIsWritten) {
  run_part(1, 3);
  const auto before = files_of("study");
  EXPECT_THAT([&] { run_part(2, 3, {.keep_duplicates = true}); },
              refused_with("keep_duplicates is false there"));
  // The change is in neither the first part's shard nor this one's.
  write_input(kDocuments + 1);
  EXPECT_THAT([&] { run_part(2, 3); }, refused_with("other input"));
  EXPECT_THAT([&] { run(); }, refused_with("other input"));
  EXPECT_EQ(calls_, 0);
  EXPECT_TRUE(files_of("study") == before);
}

TEST_F(Parts, OfTwoThatStartAtOnceWithOtherSettingsOrInputOnlyOneGoesOn) {
  const fs::path study = folder_ / "study";
  StudyWriter first(study, {}, Sharing::with_other_parts);
  StudyWriter other_input(study, {}, Sharing::with_other_parts);
  StudyWriter other_settings(study, {.settings = {.roles = "tagger"}}, Sharing::with_other_parts);
  const std::vector<std::string> digests = {"a", "b"};
  first.record_input(digests);
  EXPECT_THAT([&] { other_input.record_input(std::span(digests).first(1)); }, refused_with("other input"));
  EXPECT_THAT([&] { other_settings.record_input(digests); }, refused_with("other settings"));
  EXPECT_THAT([&] { run(); }, refused_with("Another run"));
}

TEST_F(Parts, WithoutLocksRunsThatOverlapStillWriteOneStudy) {
  meanwhile([&] { run_other(std::nullopt); });
  run_part(1, 2);
  expect_the_study_of_one_run();
  fs::remove_all(folder_ / "study");
  meanwhile([&] { run_other(std::nullopt); });
  run();
  expect_the_study_of_one_run();
}

TEST_F(Parts, WithoutLocksARunStopsIfOneWithOtherSettingsTakesTheStudy) {
  meanwhile([&] { run_other(ArrayPart{3, 3}, {.keep_duplicates = true}); });
  options_.threads = 1;
  EXPECT_THAT([&] { run(); }, refused_with("other settings"));
  EXPECT_EQ(list_shards(folder_ / "study").size(), 1);
}

TEST_F(Parts, AShardOfOtherInputIsNoticedWhenTheStudyOpens) {
  run();
  const fs::path commit = list_shards(folder_ / "study")[1].file(DocumentRow::kTable);
  fs::rename(commit, commit.parent_path() / "000001-feed.parquet");
  EXPECT_THAT([&] { open(); }, refused_with("shards of other input"));
}

TEST_F(Parts, OneTooLargeToHoldReadsItsInputAgain) {
  const std::string padding(std::size_t{1} << 20, 'x');
  std::string lines;
  for (int at = 0; at < 70; ++at)
    lines += fmt::format("{{\"text\": \"Line {}.\", \"pad\": \"{}\"}}\n", at, padding);
  options_.inputs = {folder_.write("first.txt", "A file."), folder_.write("input.jsonl", lines)};
  run_part(1, 1);
  expect_the_study_of_one_run();
}

}  // namespace
}  // namespace connote
