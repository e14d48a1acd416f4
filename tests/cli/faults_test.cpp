#include "cli/faults.h"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <chrono>
#include <list>
#include <random>
#include <thread>

#include "connote/error.h"
#include "model/own_model.h"
#include "study/shard.h"

namespace connote {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

// A shard for every four documents.
constexpr std::size_t kPadding = 270'000;

Outcome run_with_room_for(rlim_t bytes, std::vector<std::string> arguments) {
  const rlimit limit = {bytes, bytes};
  return Program(std::move(arguments), "", CONNOTE_PROGRAM, [&] { setrlimit(RLIMIT_FSIZE, &limit); }).wait();
}

// Root writes to any folder unless it gives up the right to.
Outcome run_bound_by_permissions(std::vector<std::string> arguments) {
  return Program(std::move(arguments), "", CONNOTE_PROGRAM, [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); })
      .wait();
}

void set_writable(const fs::path& folder, fs::perm_options change) {
  fs::permissions(folder, fs::perms::owner_write, change);
  for (const fs::path& path : fs::recursive_directory_iterator(folder))
    fs::permissions(path, fs::perms::owner_write, change);
}

TEST(Faults, AFullDiskStopsAStudyThatThenResumes) {
  const Scratch folder;
  ASSERT_EQ(run_connote({"analyze", kExampleNews, "-o", folder / "whole"}).status, 0);
  for (const rlim_t room : {200, 4000, 12'000}) {
    expect_failure(run_with_room_for(room, {"analyze", kExampleNews, "-o", folder / "study"}), 1,
                   "Cannot write");
    expect_failure(run_connote({"people", folder / "study"}), 2, "`connote analyze");
  }
  EXPECT_EQ(run_connote({"analyze", kExampleNews, "-o", folder / "study"}).status, 0);
  EXPECT_TRUE(files_under(folder / "study") == files_under(folder / "whole"));
}

TEST(Faults, AFullDiskLeavesTheFileThatAnAnswerWouldReplace) {
  const Scratch folder;
  const fs::path study = copy_of_study(folder);
  for (const std::string name : {"a.csv", "a.jsonl", "a.parquet", "a.txt", "a.graphml"})
    folder.write("out/" + name, "old");
  const auto before = files_under(folder / "out");
  for (const auto& [name, content] : before) {
    const fs::path file = folder / "out" / name;
    expect_failure(run_with_room_for(500, {"network", study, "-o", file}), 1,
                   "Cannot write " + file.string());
  }
  EXPECT_TRUE(files_under(folder / "out") == before);
  const auto fill_output = [] { dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO); };
  expect_failure(Program({"people", study}, "", CONNOTE_PROGRAM, fill_output).wait(), 1, "No space left");
  expect_failure(Program({"extract", kExampleNews}, "", CONNOTE_PROGRAM, fill_output).wait(), 1,
                 "No space left");
}

TEST(Faults, AFullDiskCutsNoInputShort) {
  const Scratch folder;
  const rlimit limit = {2000, 2000};
  const Outcome outcome =
      Program({"extract", "-", "-o", "/dev/null"}, file_content(kExampleNews), CONNOTE_PROGRAM, [&] {
        setrlimit(RLIMIT_FSIZE, &limit);
      }).wait();
  EXPECT_NE(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("TMPDIR"));
}

TEST(Faults, AReadOnlyFolderRefusesWritingAndAnswersEveryQuestion) {
  const Scratch folder;
  const fs::path study = copy_of_study(folder);
  set_writable(folder.path(), fs::perm_options::remove);
  expect_failure(run_bound_by_permissions({"analyze", kExampleNews, "-o", folder / "new"}), 2,
                 "Permission denied");
  expect_failure(run_bound_by_permissions({"analyze", kExampleNews, "-o", study, "--shard", "1/2"}), 2,
                 "Cannot write to");
  expect_failure(run_bound_by_permissions({"people", study, "-o", folder / "people.csv"}), 2,
                 "Permission denied");
  for (const auto& question : all_questions(study)) {
    const Outcome outcome = run_bound_by_permissions(question);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_GT(std::ranges::count(outcome.out, '\n'), 1) << question[0];
  }
  set_writable(folder.path(), fs::perm_options::add);
}

TEST(Faults, AReadOnlyFileIsNotReplaced) {
  const Scratch folder;
  const fs::path file = folder.write("kept.csv", "old");
  fs::permissions(file, fs::perms::owner_read);
  expect_failure(run_bound_by_permissions({"people", copy_of_study(folder), "-o", file}), 2,
                 "Permission denied");
  EXPECT_EQ(file_content(file), "old");
}

TEST(Faults, PartsAndRunsAloneThatStartAtOnceWriteOneStudy) {
  const Scratch folder;
  const std::string input = folder.write("lines.jsonl", one_line_documents(20, kPadding));
  ASSERT_EQ(run_connote({"analyze", input, "-o", folder / "whole"}).status, 0);
  std::list<Program> runs;
  for (const std::string part : {"0/3", "1/3", "2/3", "1/2"})
    runs.emplace_back(std::vector<std::string>{"analyze", input, "-o", folder / "parts", "--shard", part});
  for (const Program& run : runs) EXPECT_EQ(run.wait().status, 0);
  EXPECT_TRUE(files_under(folder / "parts") == files_under(folder / "whole"));

  const Program first({"analyze", input, "-o", folder / "twice"});
  for (const Outcome& outcome : {run_connote({"analyze", input, "-o", folder / "twice"}), first.wait()}) {
    if (outcome.status != 0) expect_failure(outcome, 2, "Another run is writing");
  }
  EXPECT_TRUE(files_under(folder / "twice") == files_under(folder / "whole"));
}

TEST(Faults, AQuestionNamesThePartsThatHaveNotEnded) {
  const Scratch folder;
  const std::string input = folder.write("lines.jsonl", one_line_documents(12, kPadding));
  const auto run_part = [&](const char* part) {
    return run_connote({"analyze", input, "-o", folder / "study", "--shard", part});
  };
  expect_failure(run_part("/3"), 2, "such as 3/8");
  expect_failure(run_part("4/3"), 2, "no part 4/3");
  EXPECT_THAT(run_part("2/3").err, HasSubstr("Part 2/3 is done."));
  expect_failure(run_connote({"people", folder / "study"}), 2, "lacks parts 1,3 of 3");
  run_part("0/3");
  EXPECT_THAT(run_part("1/3").err, HasSubstr("holds 12 documents"));
}

TEST(Faults, AStudyOfANewerFormatIsRefusedByQuestions) {
  const Scratch folder;
  const fs::path study = copy_of_study(folder);
  folder.write("study/manifest.json",
               R"({"format": "connote study", "format_version": 3, "connote_version": "9.0"})");
  expect_failure(run_connote({"people", study}), 2, "Update connote");
  folder.write("study/manifest.json", R"({"format": "connote st)");
  expect_failure(run_connote({"people", study}), 2, "manifest.json is damaged");
}

TEST(Faults, ATruncatedOrMissingShardFileIsNamed) {
  const Scratch folder;
  const fs::path study = copy_of_study(folder);
  for (const std::string table :
       {"documents", "skipped", "sentences", "tokens", "mentions", "events", "quotes", "descriptors"}) {
    const fs::path file = list_shards(study)[0].file(table);
    const std::string whole = file_content(file);
    fs::resize_file(file, whole.size() / 2);
    expect_failure(run_connote({"export", study, table}), 2, file.string() + " is missing or damaged");
    fs::remove(file);
    expect_failure(run_connote({"export", study, table}), 2,
                   table == "documents" ? "is unfinished" : "Restore it");
    std::ofstream(file, std::ios::binary) << whole;
  }
}

TEST(Faults, ADamagedModelIsNamed) {
  const Scratch folder;
  const fs::path model = folder / "model";
  fs::copy(CONNOTE_SOURCE_DIR "/models", model);
  for (const std::string name : {"config.json", "heads.json", "frames.json", "model.safetensors",
                                 "mentions.safetensors", "vocab.txt"}) {
    fs::resize_file(model / name, file_size(model / name) / 2);
    expect_failure(run_connote({"analyze", kExampleNews, "-o", folder / "study", "--model", model}), 2, name);
    EXPECT_FALSE(exists(folder / "study"));
    fs::copy_file(fs::path(CONNOTE_SOURCE_DIR "/models") / name, model / name,
                  fs::copy_options::overwrite_existing);
  }
  verify_own_model(model);
  std::fstream(model / "model.safetensors", std::ios::in | std::ios::out).seekp(9'000'000) << "flipped";
  EXPECT_THAT([&] { verify_own_model(model); },
              testing::ThrowsMessage<InputError>(HasSubstr("model.safetensors is missing or damaged")));
}

TEST(SlowFaults, RunsAndPartsKilledAtFiftyMomentsEndInTheStudyOfAnUnbrokenRun) {
  using Clock = std::chrono::steady_clock;
  const Scratch folder;
  const std::string input = folder.write("lines.jsonl", one_line_documents(60, kPadding));
  const std::string study = folder / "study";
  const Clock::time_point start = Clock::now();
  ASSERT_EQ(run_connote({"analyze", input, "-o", folder / "whole"}).status, 0);
  const Clock::duration unbroken = Clock::now() - start;
  const std::string events = run_connote({"export", folder / "whole", "events"}).out;
  std::mt19937 random(1);
  for (int kills = 0; kills < 50;) {
    std::vector<std::string> arguments = {"analyze", input, "-o", study};
    if (random() % 2 == 0)
      arguments.insert(arguments.end(), {"--shard", fmt::format("{}/{}", random() % 3, 2 + random() % 2)});
    const Program run(arguments);
    std::this_thread::sleep_for(unbroken * std::uniform_real_distribution(0.0, 0.6)(random));
    run.kill();
    const Outcome ended = run.wait();
    ASSERT_THAT(ended.status, testing::AnyOf(0, 128 + SIGKILL)) << ended.err;
    kills += ended.status != 0;
    const Outcome answer = run_connote({"export", study, "events"});
    EXPECT_THAT(answer.status == 0 ? "whole" : answer.err,
                testing::ContainsRegex("whole|is unfinished|not a study"));
    if (answer.status != 0 && kills < 50) continue;
    EXPECT_TRUE(answer.status != 0 || answer.out == events);
    ASSERT_EQ(run_connote({"analyze", input, "-o", study}).status, 0);
    // What a cache holds depends on the questions that were asked.
    for (const char* name : {"study", "whole"}) fs::remove_all(folder / name / ".connote-cache");
    ASSERT_TRUE(files_under(study) == files_under(folder / "whole"));
    fs::remove_all(study);
  }
}

}  // namespace
}  // namespace connote
