#include "frames/frame_corpus.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "connote/error.h"
#include "lexicon/lexicon_files.h"
#include "model/model.h"
#include "model/model_folder.h"

namespace connote {
namespace {

// Enough text to keep many threads busy, while its words' vectors stay within about 100 MB.
constexpr std::size_t kBatchBytes = 1 << 20;

}  // namespace

FrameReader::FrameReader(const FrameCorpus& corpus)
    : on_progress_(corpus.on_progress),
      documents_(corpus.inputs, corpus.read),
      model_folder_(connote::model_folder(corpus.model)),
      model_(std::make_shared<Model>(model_folder_)) {}

void FrameReader::add_lexicon(const std::filesystem::path& path, FrameRatings& ratings) {
  const VerbLexicon lexicon = read_verb_lexicon(path);
  std::ranges::copy(lexicon.notes(), std::back_inserter(notes));
  ratings.add(*model_, lexicon);
}

WordVectors FrameReader::vectors(const std::set<std::string>& verbs, const std::set<std::string>& words,
                                 std::size_t sample_size) {
  WordVectors vectors(*model_, verbs, words, sample_size);
  std::vector<std::string> unread;
  std::vector<Document> batch;
  std::size_t bytes = 0;
  std::size_t count = 0;
  while (auto result = documents_.next()) {
    if (const auto* failure = std::get_if<Unread>(&*result)) {
      unread.push_back(fmt::format("{}: {}", failure->source, failure->reason));
      continue;
    }
    ++count;
    bytes += batch.emplace_back(std::get<Document>(std::move(*result))).text.size();
    if (bytes < kBatchBytes) continue;
    vectors.add(std::exchange(batch, {}));
    bytes = 0;
    if (on_progress_) on_progress_({.done = documents_.progress(), .documents = count});
  }
  if (count == 0)
    throw InputError(fmt::format("The corpus has no document to read.\n{}", fmt::join(unread, "\n")));
  vectors.add(batch);
  std::ranges::move(unread, std::back_inserter(notes));
  std::ranges::move(documents_.warnings(), std::back_inserter(notes));
  const auto absent =
      std::ranges::count(verbs, 0U, [&](const std::string& verb) { return vectors.verb(verb).in_corpus(); });
  if (absent > 0) {
    notes.push_back(
        fmt::format("The corpus lacks {} of the {} rated verbs. Made-up sentences give their vectors.",
                    absent, verbs.size()));
  }
  return vectors;
}

}  // namespace connote
