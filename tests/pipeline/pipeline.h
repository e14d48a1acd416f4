#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <atomic>

#include "connote/error.h"
#include "pipeline/run.h"
#include "scratch.h"
#include "study/rows.h"
#include "study/shard.h"

namespace connote {

namespace fs = std::filesystem;

inline auto refused_with(const std::string& words) {
  return testing::ThrowsMessage<InputError>(testing::HasSubstr(words));
}

// Enough one-line documents for three shards, and an annotator that counts its calls.
class Pipeline : public testing::Test {
 protected:
  static constexpr int kDocuments = 4500;

  void SetUp() override { write_input(kDocuments); }

  void write_input(int documents, std::string_view last = "") {
    std::string lines;
    for (int at = 0; at < documents; ++at)
      lines += fmt::format("{{\"id\": \"d{0}\", \"text\": \"Line {0}.\"}}\n", at);
    options_.inputs = {folder_.write("input.jsonl", lines.append(last))};
  }

  void run(const std::string& study = "study", const StudySettings& settings = {},
           std::optional<ArrayPart> part = {}) {
    options_.study = folder_ / study;
    calls_ = 0;
    const auto counted = [&](const Document& document, const OnRead& on_read) {
      ++calls_;
      return annotate(document, on_read);
    };
    run_pipeline(options_, {"0", settings}, counted, part);
  }

  static Annotation annotate(const Document& document, const OnRead& /*on_read*/) {
    if (document.text == "Poison.") throw std::length_error("too odd");
    return {.sentences = {{0, static_cast<std::uint32_t>(document.text.size())}}};
  }

  void run_until(std::size_t documents) {
    options_.threads = 1;
    options_.on_progress = [=](const Progress& progress) {
      if (progress.documents > documents) throw std::domain_error("cancelled");
    };
    EXPECT_THROW(run(), std::domain_error);
    options_.on_progress = nullptr;
  }

  auto files_of(const std::string& study) const { return files_under(folder_ / study); }

  std::vector<std::string> skipped() const {
    return column_of(read_rows<SkippedRow>(list_shards(options_.study).back()).rows,
                     [](const SkippedRow& row) { return fmt::format("{}: {}", row.doc_id, row.reason); });
  }

  Scratch folder_;
  AnalyzeOptions options_;
  std::atomic<int> calls_ = 0;
};

}  // namespace connote
