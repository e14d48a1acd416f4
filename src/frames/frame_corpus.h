#pragma once

#include <string>
#include <vector>

#include "connote/frames.h"
#include "frames/frame_ratings.h"
#include "read/reader.h"

namespace connote {

// What training and evaluating frames share: the model, the lexicons that it lemmatises and the corpus.
class FrameReader {
 public:
  // Throws InputError for a missing input or model.
  explicit FrameReader(const FrameCorpus& corpus);

  const std::filesystem::path& model_folder() const { return model_folder_; }
  const Model& model() const { return *model_; }

  void add_lexicon(const std::filesystem::path& path, FrameRatings& ratings);

  // Reads the whole corpus. Throws InputError if it has no document.
  WordVectors vectors(const std::set<std::string>& verbs, const std::set<std::string>& words,
                      std::size_t sample_size);

  // What the user should hear of.
  std::vector<std::string> notes;

 private:
  std::function<void(const Progress&)> on_progress_;
  DocumentReader documents_;
  std::filesystem::path model_folder_;
  std::shared_ptr<const Model> model_;
};

}  // namespace connote
