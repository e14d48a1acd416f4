#include "study/cache.h"

#include <future>
#include <random>

#include "connote/compare.h"
#include "connote/evidence.h"
#include "connote/export.h"
#include "connote/names.h"
#include "connote/people.h"
#include "connote/sources.h"
#include "corpus/newsroom.h"
#include "study/rows.h"

namespace connote {
namespace {

namespace fs = std::filesystem;

// With copies, chapters, speech and a long value, and a shard for each document.
std::vector<Draft> archive() {
  std::vector<Draft> drafts = newsroom();
  for (Draft& draft : drafts) {
    draft.section("Later")
        .titled("judge", "Ann Lee")
        .add({"Kit@Ann Lee", "beg", "the clerk", -.5, .5})
        .said_by("Bo Day", QuoteKind::direct, "Ann Lee")
        .describe("she@Ann Lee", "helpless", -1);
  }
  for (const std::size_t at : {2, 3, 5}) drafts[at].copy_of("The same wire story.");
  drafts[0].document().metadata.emplace_back("body", std::string(600, 'x'));
  return drafts;
}

using Answers = std::vector<std::pair<std::vector<Record>, std::vector<std::string>>>;

Answers answers(const fs::path& folder) {
  const Study study(folder);
  Answers all;
  const auto take = [&](const Table& table) { all.emplace_back(records(table), table.notes); };
  take(people(study));
  take(people(study, about<PeopleOptions>({"clerk", "Bo"}, {}, {"outlet=Mail"})));
  take(series(study));
  take(compare(study, about<CompareOptions>({"Ann Lee", "Bo Day"})));
  take(evidence(study, about<EvidenceOptions>({"Ann Lee"}, {}, {"section=1"})));
  take(sources(study, {.table = SourcesTable::people, .by = "outlet"}));
  take(names(study));
  for (const char* table : {"documents", "skipped", "entities", "quotes"})
    export_table(study, {.table = table}, take);
  return all;
}

Answers answers_without_cache(const fs::path& folder) {
  setenv("CONNOTE_NO_CACHE", "1", 1);
  Answers all = answers(folder);
  unsetenv("CONNOTE_NO_CACHE");
  return all;
}

class CacheTest : public testing::Test {
 protected:
  std::map<fs::path, std::string> stamps() const {
    std::map<fs::path, std::string> all;
    for (const fs::path& file : fs::directory_iterator(cache_)) all[file.filename()] = stamp_of(file);
    return all;
  }

  // Both while the cache is being made and once it is there.
  Answers expect_right_answers() const {
    const Answers right = answers_without_cache(study_.folder());
    EXPECT_EQ(answers(study_.folder()), right);
    const auto made = stamps();
    EXPECT_EQ(answers(study_.folder()), right);
    EXPECT_EQ(stamps(), made);
    return right;
  }

  WrittenStudy study_{archive(), {}, 1};
  fs::path cache_ = study_.folder() / Cache::kFolder;
};

TEST_F(CacheTest, IsMadeOnlyForALargeStudyAndWhenItMayBe) {
  const WrittenStudy small(archive());
  answers(small.folder());
  EXPECT_FALSE(exists(small.folder() / Cache::kFolder));
  answers_without_cache(study_.folder());
  EXPECT_FALSE(exists(cache_));
}

TEST_F(CacheTest, FollowsEachTableOfCorrectionsAndKeepsWhatTheTextGives) {
  Answers before = expect_right_answers();
  const std::string found = stamp_of(cache_ / "found");
  for (const auto& [file, content] : std::vector<std::pair<std::string, std::string>>{
           {"aliases.csv", "alias,entity\nKit,Kit Lee\nNo One,Cy Park\n"},
           {"aliases.csv", "alias,entity\nKit,Kit Roe\nNo One,Cy Park\n"},
           {"people.csv", "entity,gender,aliases\nBo Day,nb,Cy Park\n"},
           {"corrections.csv", "doc_id,start,change,entity\na1,0,mention,Di Fox\na2,0,drop mention,\n"},
           {"aliases.csv", ""}}) {
    study_.write(file, content);
    const Answers after = expect_right_answers();
    EXPECT_NE(std::exchange(before, after), after) << content;
  }
  EXPECT_EQ(stamp_of(cache_ / "found"), found);
}

TEST_F(CacheTest, FollowsShardsThatAreReplacedOrAdded) {
  const Answers before = expect_right_answers();
  std::vector<Draft> drafts = archive();
  drafts[1].add({"Di Fox", "sue", "Bo Day", 1}).document().metadata[1].second = "Sun";
  store({study_.folder(), 1, "0"}, std::vector{drafts[1].finished()});
  const Answers replaced = expect_right_answers();
  EXPECT_NE(replaced, before);
  store({study_.folder(), drafts.size(), "0"}, std::vector{Draft("z").add({"Bo Day", "sit", ""}).finished()});
  StudyWriter(study_.folder(), {}).record_addition(std::vector<std::string>(drafts.size() + 1, "0"));
  EXPECT_NE(expect_right_answers(), replaced);
}

TEST_F(CacheTest, DoesNotHideADamagedShard) {
  expect_right_answers();
  fs::resize_file(list_shards(study_.folder())[0].file(EventRow::kTable), 100);
  EXPECT_THAT([&] { people(study_.open()); }, refused_with("is missing or damaged"));
}

TEST_F(CacheTest, IsHarmlessWhenDamaged) {
  study_.write("aliases.csv", "alias,entity\nKit,Kit Lee\n");
  const Answers right = expect_right_answers();
  std::mt19937 random(2);
  for (int round = 0; round < 12; ++round) {
    for (auto [file, content] : files_under(cache_)) {
      const std::size_t at = random() % content.size();
      round % 4 == 0 ? content.resize(at) : void(content[at] ^= 1);
      study_.write(fs::path(Cache::kFolder) / file, content + (content.empty() ? "x" : ""));
    }
    EXPECT_EQ(answers(study_.folder()), right);
  }
}

TEST_F(CacheTest, IsHarmlessWhereItCannotBeWritten) {
  const Answers right = answers_without_cache(study_.folder());
  study_.write(std::string(Cache::kFolder), "A file is in the way.");
  EXPECT_EQ(answers(study_.folder()), right);
  fs::remove(cache_);
  create_directories(cache_ / "found");
  EXPECT_EQ(answers(study_.folder()), right);
}

TEST_F(CacheTest, ServesQuestionsThatRunAtOnce) {
  const Answers right = answers_without_cache(study_.folder());
  std::array<std::future<Answers>, 4> asked;
  for (std::future<Answers>& one : asked) one = std::async(std::launch::async, answers, study_.folder());
  for (std::future<Answers>& one : asked) EXPECT_EQ(one.get(), right);
  EXPECT_EQ(answers(study_.folder()), right);
}

TEST_F(CacheTest, GivesAFileOnlyForItsKeyWhichHoldsTheBuild) {
  const Cache cache(study_.folder(), 100);
  cache.write("file", 1, {{"part", "abc"}});
  EXPECT_THAT(cache.open("file", 1).read<char>("part"), testing::ElementsAre('a', 'b', 'c'));
  EXPECT_FALSE(cache.open("file", 2).is_sound());
  EXPECT_EQ(build_stamp(), stamp_of(testing::internal::GetArgvs()[0]));
}

}  // namespace
}  // namespace connote
