#include <fmt/format.h>

#include <algorithm>

#include "affect/affect_models.h"
#include "connote/error.h"
#include "stats/positions.h"
#include "table/whole_file.h"
#include "text/wording.h"

namespace connote {
namespace {

struct Cue {
  std::string_view label;
  std::size_t rows = 0;
  std::string feature;
  std::string_view kind;
  float weight = 0;
};

void check_output(const std::filesystem::path& output) {
  if (output.empty() || output == "-") throw InputError("Name the model's file with ⟨output⟩.");
  if (is_directory(output) || (is_regular_file(output) && !is_empty(output) && !SavedModel::is_one(output))) {
    throw InputError(
        fmt::format("{} exists and is not an affect model. Give ⟨output⟩ another name.", output.string()));
  }
}

// The heaviest features of one kind, and where a low value means something too, the lightest.
void add_heaviest(const Cue& cue, std::span<const std::string> names,
                  const std::function<float(std::size_t)>& weight, std::size_t top, bool both_signs,
                  std::vector<Cue>& cues) {
  std::vector<std::size_t> order = first_positions(names.size());
  std::ranges::stable_sort(order, std::greater<>(), weight);
  for (std::size_t rank = 0; rank < order.size(); ++rank) {
    const float value = weight(order[rank]);
    if (value > 0 ? rank < top : value < 0 && both_signs && order.size() - rank <= top) {
      cues.push_back({cue.label, cue.rows, names[order[rank]], cue.kind, value});
    }
  }
}

std::vector<Cue> cues_of(const Recogniser& model, const LabelledTexts& labelled, const FeatureReader& reader,
                         std::size_t top) {
  const std::vector<std::string> lexicon_features = reader.lexicon_feature_names();
  std::vector<Cue> cues;
  for (std::size_t label = 0; label < labelled.scheme.names.size(); ++label) {
    const std::string& name = labelled.scheme.names[label];
    const std::size_t rows = labelled.texts_with(label);
    add_heaviest(
        {name, rows, "", "words"}, model.space.ngrams[0].names(),
        [&](std::size_t ngram) { return model.weights.sparse(ngram, label); }, top,
        model.task == AffectTask::numeric, cues);
    add_heaviest(
        {name, rows, "", "lexicons"}, lexicon_features,
        [&](std::size_t feature) { return model.weights.dense[1](label, feature); }, top, true, cues);
  }
  return cues;
}

std::string summary_of(const SavedModel& model, const LabelledTexts& labelled,
                       const std::filesystem::path& output) {
  const FeatureSpace& space = model.recogniser.space;
  return fmt::format(
      "Saved {}: a {} model from {}. Its features are {} word n-grams, {} character n-grams, {} from the "
      "encoder "
      "and {} from lexicons. `connote affect evaluate` measures it.",
      output.string(), kAffectTaskNames[static_cast<std::size_t>(model.scheme.task)],
      counted(labelled.texts.size(), "text"), space.ngrams[0].size(), space.ngrams[1].size(),
      space.dense[0].means.size(), space.dense[1].means.size());
}

}  // namespace

Table train_affect(const TrainAffectOptions& options) {
  check_output(options.output);
  WholeFile file(options.output);
  LabelledTexts labelled = read_labelled_texts(options);
  check_learnable(labelled);
  SavedModel model{recipe_of(options, labelled.notes), labelled.scheme};
  const FeatureReader reader = reader_for(model.recipe, options.model);
  AffectProgress progress(options, labelled.texts.size(), 1);
  model.recogniser = Recogniser::learn(reader.read(labelled.texts, progress.on_read()), labelled,
                                       first_positions(labelled.texts.size()), options, progress.on_step());
  model.seen = column_of(labelled.texts, text_key);
  std::ranges::sort(model.seen);
  file.write(model.bytes());
  file.commit();
  labelled.notes.push_back(summary_of(model, labelled, options.output));
  const std::vector<Cue> cues = cues_of(model.recogniser, labelled, reader, options.top);
  return answering("affect train", TableBuilder()
                                       .add("label", cues, &Cue::label)
                                       .add("rows", cues, &Cue::rows)
                                       .add("feature", cues, &Cue::feature)
                                       .add("kind", cues, &Cue::kind)
                                       .add("weight", cues, &Cue::weight)
                                       .finish(labelled.notes));
}

}  // namespace connote
