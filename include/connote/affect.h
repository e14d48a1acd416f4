#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connote/table.h"
#include "connote/texts.h"

namespace connote {

// A text has one of several labels, any number of them, or a number on each of some scales.
enum class AffectTask { single_label, multi_label, numeric };
inline constexpr std::array<std::string_view, 3> kAffectTaskNames = {"single-label", "multi-label",
                                                                     "numeric"};

// Which n-grams stay when there are too many: the commonest, or those with the highest PMI with a label.
enum class Pruning { frequency, pmi };
inline constexpr std::array<std::string_view, 2> kPruningNames = {"frequency", "pmi"};

// What the step from probabilities to labels is tuned for. `accuracy` takes the likeliest labels.
enum class AffectGoal { macro_f1, accuracy };
inline constexpr std::array<std::string_view, 2> kAffectGoalNames = {"macro-f1", "accuracy"};

// A table of labelled texts, and how to learn from it.
struct AffectTraining {
  std::filesystem::path table;
  // Takes the first row for data, and calls the columns column_1 and so on.
  bool no_header = false;
  // Empty finds it by its name.
  std::string text_column;
  // One column of labels or numbers, or a column for each label or scale. Empty looks for `label`.
  std::vector<std::string> labels;
  // Unset follows the cells.
  std::optional<AffectTask> task;
  // Rows that share a value of this column, or their text, stay in one fold. Empty looks for an author or
  // document column, and "none" does not.
  std::string group;
  // Of `words`, `characters` and `encoder`; or `lexicons` alone. Empty means the first three.
  std::vector<std::string> features;
  // Files, or names that get_lexicon() has fetched. Each category gives three features.
  std::vector<std::filesystem::path> lexicons;
  // The most words in an n-gram.
  std::size_t ngrams = 2;
  // An n-gram must be in this many texts, and at most `max_ngrams` of words, and of characters, stay.
  std::size_t min_count = 1;
  std::size_t max_ngrams = 100'000;
  Pruning prune = Pruning::frequency;
  AffectGoal goal = AffectGoal::macro_f1;
  // Starts the draws that make folds.
  std::uint64_t seed = 0;
  // The encoder's folder. Empty means the model that comes with connote.
  std::filesystem::path model;
  // Called now and then, from any thread, one call at a time. To cancel, throw from it.
  std::function<void(const Progress&)> on_progress;
};

struct TrainAffectOptions : AffectTraining {
  // The file to save.
  std::filesystem::path output;
  // How many features to show for each label.
  std::size_t top = 10;
};

// Saves a model, and returns the words and lexicon features that weigh most: `label`, `rows` (the texts that
// have it), `feature`, `kind` (words or lexicons) and `weight`. A scale has those of both signs.
Table train_affect(const TrainAffectOptions& options);

struct PredictAffectOptions : Texts {
  // The file that train_affect() saved.
  std::filesystem::path trained;
  // Gives a row for each sentence.
  bool sentences = false;
  // The encoder's folder. Empty means the model that comes with connote.
  std::filesystem::path model;
};

// A row for each document, or for each document and person asked about: `doc_id`, the columns of people()
// that say who, and with `sentences` also `start`, `end` and `sentence`. Then `words`, and:
//
// - single-label: `label`, and the probability p_LABEL of each.
// - multi-label: `labels`, joined by semicolons, and p_LABEL.
// - numeric: for each scale NAME, and NAME_low and NAME_high, which held 95% of held-out training values.
Table predict_affect(const PredictAffectOptions& options);

struct EvaluateAffectOptions : AffectTraining {
  // A saved model to test on the table, with the columns that it learned from unless others are named.
  // Empty cross-validates.
  std::filesystem::path trained;
  // Also tests `trained` on texts that it learned from.
  bool keep_seen = false;
  std::size_t folds = 5;
  // Gives each row's held-out prediction in place of the figures: `row`, `fold`, `text`, `actual` (or
  // NAME_actual) and the columns of predict_affect().
  bool predictions = false;
};

// `label` (null for all together), `measure`, `value`, `low`, `high`, `baseline` (the same for always giving
// the commonest label, or the mean) and `n`. Labels have accuracy, macro_f1, micro_f1, precision, recall and
// f1, from 0 to 1. Scales have pearson_r, r_squared, rmse and mae.
Table evaluate_affect(const EvaluateAffectOptions& options);

}  // namespace connote
