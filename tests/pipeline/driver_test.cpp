#include "pipeline/driver.h"

#include <future>
#include <random>

#include "pipeline/pipeline.h"
#include "pipeline/tasks.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Row {
  std::string id;
  std::string published;
  std::string body;
};

// A cluster in this process, whose table is cut into files at random.
class OnCluster : public Pipeline {
 protected:
  void SetUp() override {
    for (int at = 0; at < kDocuments; ++at) {
      rows_.push_back({at % 7 == 0 ? "" : fmt::format("d{}", at), "01/02/2024",
                       fmt::format("Line {} {}.", at, std::string(at % 500 == 0 ? 300'000 : 1, 'x'))});
    }
    rows_[10].body = "";
    rows_[3000].published = "soon";
    rows_[4000].published = "later";
    rows_.back().published = "13/02/2024";
  }

  static void write_rows(std::span<const Row> rows, const fs::path& file) {
    TableWriter writer({.path = file});
    constexpr std::size_t kGroup = 300;
    for (std::size_t at = 0; at == 0 || at < rows.size(); at += kGroup) {
      const auto group = rows.subspan(at, std::min(kGroup, rows.size() - at));
      writer.write(TableBuilder()
                       .add("Body", group, &Row::body)
                       .add("ID", group, &Row::id)
                       .add("published", group, &Row::published)
                       .finish());
    }
    writer.finish();
  }

  std::size_t write_pieces(const fs::path& folder) {
    fs::create_directory(folder);
    write_rows({}, folder / "part-0.parquet");
    for (std::size_t at = 0, number = 1; at < rows_.size(); ++number) {
      const std::size_t size = std::min<std::size_t>(1 + random_() % 700, rows_.size() - at);
      write_rows(std::span(rows_).subspan(at, size), folder / fmt::format("part-{}.parquet", number));
      at += size;
    }
    return rows_.size() + rows_elsewhere_;
  }

  std::string attempt(const std::string& task) {
    return run_task(task, worker_version_, 2, [&](const ClusterTask&) -> Annotate {
      if (writes_left_-- <= 0) throw std::domain_error("the cluster is lost");
      return [&](const Document& document, const OnRead& on_read) {
        ++calls_;
        return annotate(document, on_read);
      };
    });
  }

  std::vector<std::string> drive() {
    calls_ = 0;
    const auto run_tasks = [&](const std::vector<std::string>& tasks) {
      return column_of(tasks, [&](const std::string& task) {
        if (!twice_) return attempt(task);
        auto second = std::async(std::launch::async, [&] { return attempt(task); });
        std::string result = attempt(task);
        EXPECT_EQ(second.get(), result);
        return result;
      });
    };
    return run_driver({.study = folder_ / "study"}, {"0", settings_},
                      {[&](const fs::path& folder) { return write_pieces(folder); }, run_tasks});
  }

  // But for the column `source`, which names the file.
  void expect_the_study_of_one_run(const std::vector<Row>& rows) {
    write_rows(rows, folder_ / "data.parquet");
    options_.inputs = {folder_ / "data.parquet"};
    run("whole", settings_);
    const auto comparable = [&](const std::string& study) {
      auto files = files_of(study);
      for (auto& [file, content] : files) {
        if (file.parent_path() == DocumentRow::kTable || file.parent_path() == SkippedRow::kTable)
          content.clear();
      }
      return files;
    };
    EXPECT_GT(list_shards(folder_ / "whole").size(), 2);
    EXPECT_TRUE(comparable("study") == comparable("whole"));
  }

  std::vector<Row> rows_;
  StudySettings settings_;
  std::mt19937 random_{1};
  std::string worker_version_ = "0";
  std::size_t rows_elsewhere_ = 0;
  bool twice_ = false;
  std::atomic<int> writes_left_ = 1000;
};

TEST_F(OnCluster, ColumnsIdsDatesAndCutsAreThoseOfOneRun) {
  EXPECT_THAT(drive(),
              ElementsAre(HasSubstr(
                  "2 of its dates could not be read and are left empty, such as \"soon\" in row 3001")));
  EXPECT_EQ(calls_, kDocuments - 1);
  const std::vector<Shard> shards = list_shards(folder_ / "study");
  EXPECT_EQ(read_rows<SkippedRow>(shards[0]).rows.at(0).source, "data, row 11");
  EXPECT_EQ(read_rows<MetadataRow>(shards[0]).rows.at(0).value, "2024-02-01");
  EXPECT_EQ(read_rows<DocumentRow>(shards.back()).rows.back().source, "data, row 4500");
  expect_the_study_of_one_run(rows_);
}

TEST_F(OnCluster, WhatIsRepeatedAcrossShardsIsLeftOutAsInOneRun) {
  settings_ = {.keep_non_english = true, .keep_boilerplate = false};
  for (std::size_t at = 1; at < rows_.size(); at += 1000) {
    rows_[at].body = "The";
    for (int word = 0; word < 300; ++word) rows_[at].body += {' ', static_cast<char>('a' + random_() % 26)};
    rows_[at].body += " story.\n\nReaders keep this paper free.";
  }
  std::erase_if(rows_, [](const Row& row) { return row.body.size() > 100'000; });
  drive();
  EXPECT_EQ(read_rows<BoilerplateRow>(list_shards(folder_ / "study")[1]).rows.at(0).text,
            "Readers keep this paper free.");
  expect_the_study_of_one_run(rows_);
}

TEST_F(OnCluster, EveryTaskMayRunTwiceAtOnce) {
  twice_ = true;
  drive();
  expect_the_study_of_one_run(rows_);
}

TEST_F(OnCluster, ARunResumesThoughTheRowsComeInAnotherOrder) {
  writes_left_ = 1;
  EXPECT_THROW(drive(), std::domain_error);
  const std::vector<Row> first_order = rows_;
  const int analysed = calls_;
  writes_left_ = 1000;
  rows_[4200].body = "Changed.";
  const auto before = files_of("study");
  EXPECT_THAT([&] { drive(); }, refused_with("other input"));
  EXPECT_TRUE(files_of("study") == before);
  rows_ = first_order;
  std::ranges::shuffle(rows_, random_);
  drive();
  EXPECT_EQ(analysed + calls_, kDocuments - 1);
  expect_the_study_of_one_run(first_order);
}

TEST_F(OnCluster, AFinishedStudyIsNotRedone) {
  drive();
  const auto before = files_of("study");
  drive();
  EXPECT_EQ(calls_, 0);
  EXPECT_TRUE(files_of("study") == before);
}

TEST_F(OnCluster, AnUnusableTableIsRefusedAndLeavesNoFolder) {
  const std::vector<Row> usable = rows_;
  const auto expect_refusal = [&](const std::string& words) {
    EXPECT_THAT([&] { drive(); }, refused_with(words));
    EXPECT_FALSE(exists(folder_ / "study"));
    rows_ = usable;
  };
  rows_.back().id = "d1";
  expect_refusal("data, row 2 and data, row 4500");
  rows_.back().id = "data:1";
  expect_refusal("\"data:1\" is repeated");
  rows_.pop_back();
  expect_refusal("⟨date-order ");
  rows_.clear();
  expect_refusal("no rows");
}

TEST_F(OnCluster, AWorkerOfAnotherVersionOrWithItsOwnDiskIsNoticed) {
  worker_version_ = "9";
  EXPECT_THAT([&] { drive(); }, refused_with("A worker has connote 9 and the driver 0"));
  rows_elsewhere_ = 5;
  EXPECT_THAT([&] { drive(); }, refused_with("file system that all machines share"));
}

}  // namespace
}  // namespace connote
