#include "pipeline/pipeline.h"
#include "study/study_writer.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Pipeline, WritesTheSameBytesAtAnyThreadCount) {
  options_.threads = 1;
  run("one");
  options_.threads = 5;
  run("five");
  EXPECT_EQ(list_shards(folder_ / "one").size(), 3);
  EXPECT_TRUE(files_of("one") == files_of("five"));
}

TEST_F(Pipeline, ACancelledRunResumesWhereItStopped) {
  run("whole");
  run_until(3000);
  folder_.write("study/events/000001-feed.parquet", "left by a run that was killed");
  folder_.write("study/events/.1234.connote-draft", "so was this");
  Progress last;
  options_.on_progress = [&](const Progress& progress) { last = progress; };
  run();
  EXPECT_EQ(calls_, kDocuments - 2000);
  EXPECT_NEAR(last.done, 1, 1e-6);
  EXPECT_TRUE(files_of("study") == files_of("whole"));
}

TEST_F(Pipeline, AnExactCopyIsAnalysedOnceAndStoredInFull) {
  write_input(kDocuments, R"({"id": "copy", "text": "Line 7."})"
                          "\n"
                          R"({"id": "again", "text": "Line 7."})");
  options_.threads = 1;
  run("study", {.keep_boilerplate = false});
  EXPECT_EQ(calls_, kDocuments);
  const auto sentences = read_rows<SentenceRow>(list_shards(options_.study).back());
  EXPECT_EQ(sentences.rows.back().doc_id, "again");
  EXPECT_EQ(sentences.rows.back().end, 7);
}

TEST_F(Pipeline, AFinishedStudyIsNotRedoneAndKeepsTheUsersTables) {
  run();
  folder_.write("study/aliases.csv", "alias,entity\nAl,Alan Roe\n");
  const auto before = files_of("study");
  run();
  EXPECT_EQ(calls_, 0);
  EXPECT_TRUE(files_of("study") == before);
}

TEST_F(Pipeline, OtherInputOrSettingsLeaveTheStudyAsItIs) {
  write_input(4000);
  run();
  const auto before = files_of("study");
  EXPECT_THAT([&] { run("study", {.method = Method::paper}); }, refused_with("method is \"default\" there"));
  for (const int documents : {2000, 3999, 4001}) {
    write_input(documents);
    EXPECT_THAT([&] { run(); }, refused_with("other input"));
  }
  EXPECT_TRUE(files_of("study") == before);
}

TEST_F(Pipeline, AFolderThatIsNoStudyIsLeftAsItIs) {
  folder_.write("site/manifest.json", R"({"name": "site"})");
  EXPECT_THAT([&] { run("site"); }, refused_with("is not a study"));
  EXPECT_EQ(files_of("site").size(), 1);
  EXPECT_THAT([&] { run("input.jsonl"); }, refused_with("is not a study"));
}

TEST_F(Pipeline, ASecondRunOnOneStudyIsRefused) {
  const StudyWriter other(folder_ / "study", {});
  EXPECT_THAT([&] { run(); }, refused_with("Another run"));
}

TEST_F(Pipeline, AStudyOfANewerFormatNamesBothVersions) {
  folder_.write("study/manifest.json",
                R"({"format": "connote study", "format_version": 3, "connote_version": "9.0"})");
  EXPECT_THAT([&] { run(); },
              refused_with("format 3, from connote 9.0, and this connote reads formats up to 2"));
}

TEST_F(Pipeline, ADamagedShardIsNamedAndCanBeRedone) {
  run();
  const auto before = files_of("study");
  const Shard shard = list_shards(options_.study)[1];
  fs::resize_file(shard.file(SentenceRow::kTable), 100);
  EXPECT_THAT([&] { read_rows<SentenceRow>(shard); },
              refused_with("Delete " + shard.file(DocumentRow::kTable).string()));
  fs::remove(shard.file(DocumentRow::kTable));
  run();
  EXPECT_TRUE(files_of("study") == before);
}

TEST_F(Pipeline, AShardWithAnyOneByteChangedIsNamedOrReadsTheSame) {
  write_input(20);
  run();
  const Shard shard = list_shards(options_.study)[0];
  const auto read = [&] {
    return column_of(read_rows<SentenceRow>(shard).rows, [](const SentenceRow& row) {
      return fmt::format("{} {} {}", row.doc_id, row.start, row.end);
    });
  };
  const std::vector<std::string> rows = read();
  const std::string whole = file_content(shard.file(SentenceRow::kTable));
  for (std::size_t at = 0; at < whole.size(); ++at) {
    for (const char bits : {'\x01', '\x02', '\x08', '\xff'}) {
      std::string changed = whole;
      changed[at] ^= bits;
      std::ofstream(shard.file(SentenceRow::kTable), std::ios::binary) << changed;
      try {
        EXPECT_TRUE(read() == rows) << "byte " << at << " of " << whole.size();
      } catch (const InputError& error) {
        EXPECT_THAT(error.what(), HasSubstr("is missing or damaged"));
      }
    }
  }
}

TEST_F(Pipeline, OneBadDocumentIsSetAsideAndTheRunGoesOn) {
  write_input(2, R"({"id": "bad", "text": "Poison."})"
                 "\n"
                 R"({"id": "clip", "text": "Watch.", "url": "https://example.org/Video/1"})");
  run();
  EXPECT_THAT(skipped(), ElementsAre("bad: cannot be analysed: too odd"));
  run("paper", {.method = Method::paper});
  EXPECT_THAT(skipped(), ElementsAre(HasSubstr("bad"), "clip: its URL contains \"video\""));
}

TEST_F(Pipeline, InputWithNothingToAnalyseLeavesTheFolderFreeForOtherInput) {
  write_input(0, R"({"id": "bad", "text": "Poison."})");
  EXPECT_THAT([&] { run(); }, refused_with("too odd"));
  EXPECT_FALSE(exists(options_.study));
  write_input(2);
  run();
  EXPECT_EQ(calls_, 2);
}

}  // namespace
}  // namespace connote
