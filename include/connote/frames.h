#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "connote/analyze.h"
#include "connote/input.h"
#include "connote/table.h"

namespace connote {

// The text whose uses of each rated word are averaged, and the model that reads it.
struct FrameCorpus {
  // Files, folders, or "-" for standard input.
  std::vector<std::string> inputs;
  ReadOptions read;
  // Empty means the model that comes with connote.
  std::filesystem::path model;
  // Called now and then, on the calling thread. To cancel, throw from it.
  std::function<void(const Progress&)> on_progress;
};

struct TrainFramesOptions {
  FrameCorpus corpus;
  // Verb lexicons, which refit the heads of the dimensions that they rate. The others stay the model's.
  std::vector<std::filesystem::path> lexicons;
  // Words rated for valence, arousal and dominance. Empty keeps the model's heads for those.
  std::filesystem::path norms;
  // A new or empty folder, or one with the same weights as the model, whose heads are then replaced.
  std::filesystem::path output;
};

// Writes a whole model folder, and returns a row for each head that it fitted.
Table train_frames(const TrainFramesOptions& options);

struct EvaluateFramesOptions {
  FrameCorpus corpus;
  // The folder with Rashkin et al.'s train, dev and test files. Empty leaves out sentiment.
  std::filesystem::path rashkin;
  // Sap et al.'s lexicon. Empty leaves out power and agency.
  std::filesystem::path sap;
  // For Table 3, with `rashkin`: ratings of verbs in sentences.
  std::filesystem::path ratings;
  // For Table 4, with `sap`: people's ratings of the power of entities, and the study of what they read.
  std::filesystem::path rankings;
  std::filesystem::path study;
};

// Field et al.'s Tables 2 to 4 as rows of one table, in percent. Heads are fitted afresh to each training
// split.
Table evaluate_frames(const EvaluateFramesOptions& options);

}  // namespace connote
