#include "pipeline/addition.h"

#include "pipeline/pipeline.h"
#include "study/completeness.h"

namespace connote {
namespace {

class Addition : public Pipeline {
 protected:
  void SetUp() override {
    write_input(100);
    run();
    write_input(kDocuments);
  }

  std::vector<std::string> add(const StudySettings& settings = {}) {
    calls_ = 0;
    return add_to_study(options_, {"0", settings}, [&](const Document& document, const OnRead& on_read) {
      ++calls_;
      return annotate(document, on_read);
    });
  }

  // Throws unless the study is whole.
  std::vector<std::string> ids() const {
    const std::vector<Shard> shards = shards_in_force(options_.study);
    finished_manifest(options_.study, shards);
    std::vector<std::string> all;
    for (const Shard& shard : shards) {
      const Rows<SentenceRow> read = read_rows<SentenceRow>(shard);
      for (const SentenceRow& row : read.rows) all.emplace_back(row.doc_id);
    }
    return all;
  }

  void cancel_an_addition() {
    options_.threads = 1;
    options_.on_progress = [&](const Progress&) {
      if (calls_ > 3000) throw std::domain_error("cancelled");
    };
    EXPECT_THROW(add(), std::domain_error);
    options_.on_progress = nullptr;
  }
};

TEST_F(Addition, AnalysesOnlyWhatIsNewAndKeepsCorrections) {
  folder_.write("study/aliases.csv", "alias,entity\nAl,Alan Roe\n");
  EXPECT_THAT(add().at(0), testing::HasSubstr("added: 4400. Passed over, as the study had them: 100."));
  EXPECT_EQ(calls_, kDocuments - 100);
  EXPECT_EQ(file_content(options_.study / "aliases.csv"), "alias,entity\nAl,Alan Roe\n");
  const auto files = files_of("study");
  EXPECT_THAT(add().at(0), testing::HasSubstr("already"));
  EXPECT_TRUE(files_of("study") == files);
  const std::vector<std::string> grown = ids();
  run("whole");
  EXPECT_EQ(grown, ids());
}

TEST_F(Addition, OneOfNothingButUnreadableDocumentsListsThem) {
  write_input(100, R"({"id": "empty", "text": ""})");
  add();
  EXPECT_EQ(ids().size(), 100);
  const Rows<SkippedRow> skipped = read_rows<SkippedRow>(shards_in_force(options_.study).back());
  ASSERT_EQ(skipped.rows.size(), 1);
  EXPECT_EQ(skipped.rows[0].doc_id, "empty");
}

TEST_F(Addition, OneThatIsCutShortLeavesTheStudyWholeAndResumes) {
  cancel_an_addition();
  folder_.write("study/documents/000001-feed.parquet",
                "left by a run that was killed as it moved its shards in");
  EXPECT_EQ(ids().size(), 100);
  add();
  EXPECT_EQ(calls_, kDocuments - 100 - 2000);
  EXPECT_EQ(ids().size(), kDocuments);
  for (const fs::path& file : fs::directory_iterator(options_.study))
    EXPECT_THAT(file.string(), testing::Not(testing::HasSubstr(".connote-work")));
}

TEST_F(Addition, OtherSettingsAChangedTextOrAFolderThatIsNoStudyAreRefused) {
  const auto before = files_of("study");
  EXPECT_THAT([&] { add({.method = Method::paper}); }, refused_with("other settings"));
  write_input(1, R"({"id": "d7", "text": "Line 8."})");
  EXPECT_THAT([&] { add(); }, refused_with("\"d7\" with another text"));
  EXPECT_TRUE(files_of("study") == before);
  options_.study = folder_ / "none";
  EXPECT_THAT([&] { add(); }, refused_with("is not a study"));
  EXPECT_FALSE(exists(options_.study));
}

}  // namespace
}  // namespace connote
