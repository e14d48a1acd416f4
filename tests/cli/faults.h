#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cli/program.h"

namespace connote {

inline constexpr const char* kExampleNews = CONNOTE_SOURCE_DIR "/examples/news.csv";

// A copy of a small study, which needs no model run.
inline std::filesystem::path copy_of_study(const Scratch& folder) {
  std::filesystem::copy(CONNOTE_SOURCE_DIR "/tests/fixtures/format-1/study", folder / "study",
                        std::filesystem::copy_options::recursive);
  return folder / "study";
}

// A command line for each question and table.
inline std::vector<std::vector<std::string>> all_questions(const std::filesystem::path& study) {
  std::vector<std::vector<std::string>> questions = {{"people", study},
                                                     {"people", study, "--dimension", "valence", "--unnamed"},
                                                     {"people", study, "--method", "paper"},
                                                     {"compare", study, "--group", "gender"},
                                                     {"series", study},
                                                     {"network", study},
                                                     {"network", study, "--kind", "actions"},
                                                     {"describe", study},
                                                     {"evidence", study, "--group", "gender"},
                                                     {"validate", study}};
  for (const char* table : {"verbs", "presence", "conduct", "counts"})
    questions.push_back({"actions", study, "--table", table});
  for (const char* table : {"documents", "skipped", "sentences", "tokens", "mentions", "events", "entities",
                            "quotes", "descriptors"})
    questions.push_back({"export", study, table});
  return questions;
}

// JSON Lines of one short sentence each.
inline std::string one_line_documents(int count, std::size_t padding = 0) {
  std::string lines;
  for (int at = 0; at < count; ++at) {
    lines += fmt::format("{{\"text\": \"Ann Lee paid Bo Day {} dollars.\", \"pad\": \"{:{}}.\"}}\n", at, '.',
                         padding + 1);
  }
  return lines;
}

inline void expect_failure(const Outcome& outcome, int status, const std::string& words) {
  EXPECT_EQ(outcome.status, status) << outcome.err;
  EXPECT_THAT(outcome.err, testing::HasSubstr(words));
}

}  // namespace connote
