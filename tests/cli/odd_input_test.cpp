#include <array>
#include <random>

#include "cli/faults.h"

namespace connote {
namespace {

namespace fs = std::filesystem;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string random_bytes(std::size_t count) {
  std::mt19937 random(1);
  std::string bytes(count, '\0');
  for (char& byte : bytes) byte = static_cast<char>(random());
  return bytes;
}

std::string repeated(std::string_view part, std::size_t bytes) {
  std::string text;
  while (text.size() < bytes) text += part;
  return text;
}

// What the program shows on a terminal.
std::string run_on_terminal(std::vector<std::string> arguments) {
  const int screen = posix_openpt(O_RDWR | O_NOCTTY);
  if (screen < 0 || unlockpt(screen) != 0) throw std::runtime_error("Cannot open a terminal.");
  const int terminal = open(ptsname(screen), O_RDWR | O_NOCTTY);
  const Program program(std::move(arguments), "", CONNOTE_PROGRAM, [&] {
    dup2(terminal, STDOUT_FILENO);
    dup2(terminal, STDERR_FILENO);
  });
  close(terminal);
  std::string shown;
  std::array<char, 4096> block{};
  for (ssize_t size = 0; (size = read(screen, block.data(), block.size())) > 0;)
    shown.append(block.data(), size);
  close(screen);
  program.wait();
  return shown;
}

void expect_answers_or_messages(const fs::path& study) {
  for (const auto& question : all_questions(study)) {
    const Outcome outcome = run_connote(question);
    EXPECT_THAT(outcome.status, testing::AnyOf(0, 2)) << question[0] << ": " << outcome.err;
    EXPECT_NE(outcome.status == 0 ? outcome.out : outcome.err, "") << question[0];
    EXPECT_THAT(outcome.out, Not(ContainsRegex("(^|,)-?(nan|inf)(,|\n)"))) << question[0];
  }
}

TEST(OddInput, EmptyAndBinaryFilesAreListedAndInvalidUtf8IsRead) {
  const Scratch folder;
  folder.write("in/latin.txt", "Zo\xEB Lee thanked Bo Day. \xC3");
  for (const std::string extension :
       {"txt", "csv", "jsonl", "parquet", "xlsx", "docx", "epub", "html", "fdx", "txt.gz"}) {
    folder.write(fmt::format("in/{0}/empty.{0}", extension), "");
    folder.write(fmt::format("in/{0}/binary.{0}", extension), random_bytes(5000));
  }
  const Outcome outcome = run_connote({"analyze", folder / "in", "-o", folder / "study"});
  EXPECT_THAT(outcome.err, HasSubstr("holds 1 document"));
  EXPECT_THAT(outcome.err, HasSubstr("Set aside 20 documents"));
  EXPECT_THAT(outcome.out, HasSubstr("Zoë Lee"));
  for (const char* alone :
       {"in/txt/empty.txt", "in/txt/binary.txt", "in/csv/empty.csv", "in/csv/binary.csv"}) {
    expect_failure(run_connote({"analyze", folder / alone, "-o", folder / "none"}), 2, alone);
    expect_failure(run_connote({"lexicon", "score", folder / alone}), 2, alone);
    EXPECT_FALSE(exists(folder / "none"));
  }
  expect_failure(run_connote({"analyze", folder / "in/txt", "-o", folder / "part", "--shard", "1/1"}), 2,
                 "No document can be analysed");
  expect_answers_or_messages(folder / "part");
}

TEST(OddInput, AStudyWithNoPeopleGivesEveryQuestionAnAnswerOrAMessage) {
  const Scratch folder;
  const Outcome outcome = run_connote(
      {"analyze", folder.write("rain.txt", "It rained. The road was wet."), "-o", folder / "study"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  expect_answers_or_messages(folder / "study");
  EXPECT_EQ(run_connote({"report", folder / "study", "-o", folder / "report.html"}).status, 0);
  EXPECT_THAT(run_connote({"lexicon", "score", folder / "study", "--per", "person"}).err,
              HasSubstr("Nobody"));
}

// Every text of the study starts with `start`: ids, names, columns and their values.
fs::path study_of_texts_that_start(const Scratch& folder, const std::string& start) {
  const std::string input = folder.write(
      start + "in.jsonl",
      fmt::format(
          R"({{"id": "{0}A1", "{0}column": "{0}B2", "date": "{0}soon", "text": "{0}Rain fell as Ann Lee paid Bob Smith."}})",
          start == "\x1b[2J" ? "\\u001b[2J" : start));
  const Outcome outcome = run_connote({"analyze", input, "-o", folder / (start + "study")});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr("\x1b")));
  folder.write(start + "study/aliases.csv",
               fmt::format("alias,entity\nBob Smith,{0}Bo\n{0}Nobody,Else\n", start));
  return folder / (start + "study");
}

TEST(OddInput, NoFileForASpreadsheetHasACellThatStartsAFormula) {
  const Scratch folder;
  for (const std::string sign : {"=", "+", "-", "@"}) {
    const fs::path study = study_of_texts_that_start(folder, sign);
    const std::vector<std::vector<std::string>> questions = {
        {"people", study},
        {"evidence", study, "--group", "gender"},
        {"validate", study},
        {"export", study, "documents", "--format", "spreadsheet"}};
    for (std::vector<std::string> question : questions) {
      const fs::path file = folder / (sign + question[0] + ".csv");
      question.insert(question.end(), {"-o", file});
      EXPECT_THAT(run_connote(question).err, HasSubstr("apostrophe")) << question[0];
      EXPECT_THAT("\n" + file_content(file), Not(ContainsRegex("[,\n]\"?[-=+@][A-Za-z]"))) << question[0];
    }
  }
}

TEST(OddInput, NoEscapeCodeReachesATerminal) {
  const Scratch folder;
  const fs::path study = study_of_texts_that_start(folder, "\x1b[2J");
  auto commands = all_questions(study);
  commands.insert(commands.end(), {{"people", study, "\x1b[2JNobody"},
                                   {"people", study, "--by", "\x1b[2Jcolumn", "--format", "csv"},
                                   {"people", study, "--format", "jsonl"},
                                   {"network", study, "--format", "graphml"},
                                   {"people", study, "--where", "\x1b[2Jother=1"},
                                   {"extract", folder / "\x1b[2Jin.jsonl"},
                                   {"lexicon", "score", study, "--per", "person"},
                                   {"words", "contrast", study, folder / "\x1b[2Jin.jsonl"},
                                   {"\x1b[2J"}});
  std::string shown;
  for (const auto& command : commands) shown += run_on_terminal(command);
  // The progress bar has a code of its own.
  EXPECT_THAT(shown, Not(HasSubstr("\x1b[2J")));
  EXPECT_THAT(shown, HasSubstr("\\x1b[2JBo"));
}

// Four times the input may take eight times the processor's time, where a square law would take sixteen.
void expect_cost_in_proportion(const std::function<std::string(std::size_t)>& input, std::size_t size,
                               const std::string& name) {
  const Scratch folder;
  const auto analyze = [&](std::size_t amount) {
    return run_connote({"analyze", folder.write(name, input(amount)), "-o", folder / std::to_string(amount),
                        "--threads", "2"});
  };
  const Outcome small = analyze(size / 4);
  const Outcome large = analyze(size);
  EXPECT_EQ(large.status, 0) << large.err;
  EXPECT_THAT(large.err, Not(HasSubstr("Set aside")));
  EXPECT_LT(large.cpu_seconds, 8 * small.cpu_seconds);
  EXPECT_LT(large.peak_kilobytes, std::min(4 * small.peak_kilobytes, 1'000'000L));
}

TEST(SlowOddInput, AMegabyteWithNoSpaceOrNoFullStop) {
  for (const std::string_view part : {"a", "Ann,", "Ann Lee paid Bo Day and he ", "Ann "}) {
    SCOPED_TRACE(part);
    expect_cost_in_proportion([&](std::size_t bytes) { return repeated(part, bytes); }, 1'000'000,
                              "long.txt");
  }
}

TEST(SlowOddInput, AHundredThousandOneLineDocuments) {
  expect_cost_in_proportion([](std::size_t count) { return one_line_documents(static_cast<int>(count)); },
                            100'000, "lines.jsonl");
}

}  // namespace
}  // namespace connote
