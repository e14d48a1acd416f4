#include <gmock/gmock.h>

#include "cli/program.h"

namespace connote {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;
using Words = std::vector<std::string>;

Words lines_of(const std::string& text, char cut_at = '\n') {
  Words lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line.substr(0, line.find(cut_at)));
  return lines;
}

Words completions(Words typed) {
  typed.insert(typed.begin(), "__complete");
  return lines_of(run_connote(typed).out, '\t');
}

Words followed_by(Words words, const std::string& last) {
  words.push_back(last);
  return words;
}

// Runs a script in an empty folder, which is also its home. $1 is the program.
Outcome run_bash(const std::string& script) {
  const Scratch home;
  const std::string start = "cd $2; HOME=$2; mkdir -p .config/fish/completions\n";
  return Program({"-c", start + script, "bash", CONNOTE_PROGRAM, home.path()}, "", "bash").wait();
}

// Returns how many commands it has checked: this one and those under it.
int check_examples(const Words& command) {
  SCOPED_TRACE(testing::PrintToString(command));
  const std::string help = run_connote(followed_by(command, "--help")).out;
  const std::string heading = "Examples:\n";
  const std::size_t start = help.find(heading);
  EXPECT_NE(start, std::string::npos);
  if (start == std::string::npos) return 1;

  std::string name = "connote";
  for (const std::string& word : command) name += ' ' + word;
  const std::string examples = help.substr(start + heading.size());
  EXPECT_THAT(examples, HasSubstr(name));
  const Outcome parsed = run_bash(R"(set -e -o pipefail; program=$1
    connote() { "$program" --check-usage "$@"; }
    )" + examples);
  EXPECT_EQ(parsed.status, 0) << examples << parsed.err;

  int checked = 1;
  if (help.find("SUBCOMMANDS:") == std::string::npos) return checked;
  for (const std::string& member : completions(followed_by(command, "")))
    checked += check_examples(followed_by(command, member));
  return checked;
}

TEST(Help, EveryCommandHasExamplesThatParse) { EXPECT_GE(check_examples({}), 18); }

TEST(Help, CheckUsageRefusesAWrongCallAndRunsNothing) {
  EXPECT_EQ(run_connote({"--check-usage", "people", "study", "--sotr", "power"}).status, 2);
  EXPECT_EQ(run_connote({"--check-usage", "people", "study", "--format", "docx"}).status, 2);
  EXPECT_EQ(run_connote({"--check-usage", "people"}).status, 2);
  const Scratch scratch;
  const std::string text = scratch.write("a.txt", "Ann Lee praised Bo Day.");
  EXPECT_EQ(run_connote({"--check-usage", "analyze", text, "-o", scratch / "study"}).status, 0);
  EXPECT_FALSE(exists(scratch / "study"));
}

TEST(Completion, OffersCommandsOptionsAndChoices) {
  EXPECT_THAT(completions({""}), IsSupersetOf({"analyze", "people", "completion"}));
  EXPECT_THAT(completions({"frames", "ev"}), ElementsAre("evaluate"));
  EXPECT_THAT(completions({"people", "study", "--so"}), ElementsAre("--sort"));
  EXPECT_THAT(completions({"analyze", "-"}), Not(Contains("--sort")));
  EXPECT_THAT(completions({"analyze", "--keep-duplicates", "--roles", ""}), ElementsAre("syntax", "tagger"));
  EXPECT_THAT(completions({"analyze", "--roles=t"}), ElementsAre("--roles=tagger"));
  EXPECT_THAT(completions({"completion", ""}), ElementsAre("bash", "zsh", "fish"));
}

TEST(Completion, LeavesFilesToTheShell) {
  EXPECT_THAT(completions({"analyze", ""}), IsEmpty());
  EXPECT_THAT(completions({"people", "study", "-o", ""}), IsEmpty());
  EXPECT_THAT(completions({"people", "--format", "csv", ""}), IsEmpty());
  EXPECT_THAT(completions({"no-such-command", ""}), IsEmpty());
}

TEST(Completion, WorksInBash) {
  const Outcome outcome = run_bash(R"(
    source <("$1" completion bash)
    press_tab() {
      COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
      _connote "$1" "${!#}"
      echo "${COMPREPLY[*]}"
    }
    press_tab "$1" peo
    press_tab "$1" analyze 'my file.csv' --roles ''
    press_tab "$1" analyze --roles = t
    complete -p connote)");
  EXPECT_THAT(lines_of(outcome.out),
              ElementsAre("people", "syntax tagger", "tagger", HasSubstr("-F _connote")));
}

}  // namespace
}  // namespace connote
