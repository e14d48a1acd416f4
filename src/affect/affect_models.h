#pragma once

#include <functional>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "affect/saved_model.h"
#include "table/builder.h"

// What training, predicting and evaluating share.
namespace connote {

// Reports progress, of which reading the texts is the first half and fitting the second.
class AffectProgress {
 public:
  AffectProgress(const AffectTraining& options, std::size_t texts, std::size_t models)
      : report_(options.on_progress), texts_(texts), models_(models) {}

  std::function<void(std::size_t)> on_read();
  // Safe to call from many threads.
  std::function<void()> on_step();

 private:
  std::function<void(const Progress&)> report_;
  std::size_t texts_;
  std::size_t models_;
  std::size_t steps_ = 0;
  std::mutex mutex_;
};

// Reads the lexicons, and adds their notes. Throws InputError for options that make no sense.
FeatureRecipe recipe_of(const AffectTraining& options, std::vector<std::string>& notes);
FeatureReader reader_for(const FeatureRecipe& recipe, const std::filesystem::path& model);

// Throws InputError unless there is something to learn, and adds notes on what there is little of.
void check_learnable(LabelledTexts& labelled);

// A saved model, ready to read texts.
struct OpenModel {
  // Throws InputError if the encoder is not the one that it learned with.
  OpenModel(const std::filesystem::path& trained, const std::filesystem::path& model);

  SavedModel saved;
  FeatureReader reader;
};

// The labels that a row of 1 and 0 gives, joined by semicolons.
std::string label_text(std::span<const float> given, std::span<const std::string> names);

// Adds the columns of predict_affect() from `label` on, with a row for each of the parts' rows.
void add_recognitions(TableBuilder& table, const LabelScheme& scheme, std::span<const Recognition> parts);

}  // namespace connote
