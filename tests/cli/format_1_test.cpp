#include <gmock/gmock.h>

#include <map>
#include <ranges>

#include "cli/faults.h"
#include "read/lines.h"
#include "read/table.h"

namespace connote {
namespace {

void expect_same_cell(const std::string& given, const std::string& expected) {
  const std::optional<double> given_number = parse_number(given);
  const std::optional<double> expected_number = parse_number(expected);
  if (given_number && expected_number) {
    EXPECT_NEAR(*given_number, *expected_number, 1e-5 * (1 + std::abs(*expected_number)));
  } else {
    EXPECT_EQ(given, expected);
  }
}

// These tests and intervals now allow for people too.
bool is_of_groups(const std::string& question, const std::string& column) {
  if (question == "actions")
    return is_one_of(column, {"rate_ratio", "low", "high", "shrunken", "p", "q", "no_test"});
  return is_one_of(question, {"people-sides", "compare", "actions-presence"}) &&
         (column.ends_with("low") || column.ends_with("high") ||
          is_one_of(column, {"p", "p_value", "q_value"}));
}

// Intervals now stop at the ends of their scale.
std::string cut_off(const std::string& question, const std::string& column, const std::string& cell) {
  const std::optional<double> bound = parse_number(cell);
  const bool is_bound = column.ends_with("_low") || column.ends_with("_high");
  if (!bound || !is_bound || is_one_of(question, {"people-affect", "network"})) return cell;
  return fmt::to_string(std::clamp(*bound, question == "describe" ? 0.0 : -1.0, 1.0));
}

// Entities are numbered when a study opens. Each old number must stand for one new one, in every table.
class Renumbering {
 public:
  void expect_same(const std::string& given, const std::string& expected) {
    EXPECT_EQ(new_.try_emplace(expected, given).first->second, given);
    EXPECT_EQ(old_.try_emplace(given, expected).first->second, expected);
  }

 private:
  std::map<std::string, std::string> new_;
  std::map<std::string, std::string> old_;
};

// Its rows come in the order of those numbers.
TextTable by_name(TextTable entities) {
  const std::size_t name = entities.column({"entity"});
  std::ranges::stable_sort(entities.rows, {}, [&](const TextTable::Row& row) { return row.cells[name]; });
  return entities;
}

// A later release may add columns.
void expect_same_answer(const std::string& question, const TextTable& given, const TextTable& expected,
                        Renumbering& ids) {
  ASSERT_FALSE(expected.rows.empty());
  ASSERT_EQ(given.rows.size(), expected.rows.size());
  for (std::size_t column = 0; column < expected.header.size(); ++column) {
    const std::string& name = expected.header[column];
    if (is_of_groups(question, name)) continue;
    SCOPED_TRACE(name);
    const std::size_t found = given.column({name});
    for (std::size_t row = 0; row < expected.rows.size(); ++row) {
      const std::string& cell = expected.rows[row].cells[column];
      if (is_one_of(name, {"entity_id", "source_id", "target_id"})) {
        ids.expect_same(given.rows[row].cells[found], cell);
      } else {
        expect_same_cell(given.rows[row].cells[found], cut_off(question, name, cell));
      }
    }
  }
}

TEST(FormatOne, EveryTableAndQuestionGivesWhatItsReleaseGave) {
  const std::filesystem::path fixture = CONNOTE_SOURCE_DIR "/tests/fixtures/format-1";
  const Scratch folder;
  const auto before = files_under(fixture / "study");
  std::ifstream questions(fixture / "questions.tsv");
  int asked = 0;
  Renumbering ids;
  for (std::string line; std::getline(questions, line); ++asked) {
    SCOPED_TRACE(line);
    std::vector<std::string> words;
    for (const auto word : std::views::split(line, '\t')) words.emplace_back(word.begin(), word.end());
    std::vector<std::string> arguments = {words[1], fixture / "study", "--format", "csv"};
    arguments.insert(arguments.end(), words.begin() + 2, words.end());
    // The changelog's steps back to the defaults of that release.
    if (is_one_of(words[0], {"people-sides", "compare", "actions"}))
      arguments.insert(arguments.end(), {"--weight", "mentions"});
    if (words[0] == "describe") arguments.insert(arguments.end(), {"--relation", "all"});
    const Outcome outcome = run_connote(arguments);
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const auto table = [&](const std::filesystem::path& file) {
      return words[0] == "entities" ? by_name(read_table(file)) : read_table(file);
    };
    expect_same_answer(words[0], table(folder.write("given.csv", outcome.out)),
                       table(fixture / "answers" / (words[0] + ".csv.gz")), ids);
  }
  EXPECT_EQ(asked, 23);
  EXPECT_TRUE(files_under(fixture / "study") == before);
}

TEST(FormatOne, GivesVoicesAndFramesAndSaysWhatNeedsANewAnalysis) {
  const std::string study = CONNOTE_SOURCE_DIR "/tests/fixtures/format-1/study";
  const Scratch folder;
  const Outcome voices = run_connote({"people", study, "--by", "voice", "--dimension", "power,frame_power"});
  EXPECT_THAT(voices.out, testing::HasSubstr(",self,"));
  EXPECT_THAT(voices.err, testing::HasSubstr("format 1, which cannot score power and agency in context"));
  const TextTable table = read_table(folder.write("voices.csv", voices.out));
  for (const TextTable::Row& row : table.rows)
    EXPECT_EQ(row.cells[table.column({"power"})], row.cells[table.column({"frame_power"})]);
  expect_failure(run_connote({"people", study, "--where", "status=alleged"}), 2,
                 "format 1, which has no status");
}

TEST(FormatOne, IsNeverWrittenTo) {
  const Scratch folder;
  const std::filesystem::path study = folder / "study";
  std::filesystem::copy(CONNOTE_SOURCE_DIR "/tests/fixtures/format-1/study", study,
                        std::filesystem::copy_options::recursive);
  std::filesystem::remove_all(study / "documents");
  expect_failure(run_connote({"analyze", CONNOTE_SOURCE_DIR "/examples/news.csv", "-o", study}), 2,
                 "of format 1, which only connote 0.1.0 can write to");
  EXPECT_FALSE(exists(study / "documents"));
}

}  // namespace
}  // namespace connote
