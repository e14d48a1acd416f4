#include <fmt/format.h>

#include <algorithm>

#include "affect/affect_models.h"
#include "affect/folds.h"
#include "affect/measures.h"
#include "connote/error.h"
#include "parallel/in_parallel.h"
#include "stats/positions.h"
#include "table/figure_columns.h"
#include "text/wording.h"

namespace connote {
namespace {

// What was made of each labelled text by a model that had not seen it.
struct HeldOut {
  explicit HeldOut(LabelledTexts texts) : labelled(std::move(texts)), folds(labelled.texts.size()) {
    baseline = {labelled.targets.rows(), labelled.targets.columns()};
    recognition = {baseline, baseline, baseline, baseline};
  }

  void recognise(const Recogniser& model, const RawFeatures& raw, std::span<const std::size_t> texts) {
    const Recognition part = model.recognise(raw, texts);
    const std::vector<float> usual = model.baseline();
    for (std::size_t row = 0; row < texts.size(); ++row) {
      std::ranges::copy(usual, baseline.row(texts[row]).begin());
      for (const auto matrix :
           {&Recognition::values, &Recognition::given, &Recognition::low, &Recognition::high}) {
        std::ranges::copy((part.*matrix).row(row), (recognition.*matrix).row(texts[row]).begin());
      }
    }
  }

  LabelledTexts labelled;
  std::vector<std::optional<std::size_t>> folds;
  Recognition recognition;
  Matrix baseline;
};

HeldOut cross_validate(const EvaluateAffectOptions& options) {
  constexpr std::size_t kMostFolds = 100;
  if (options.folds < 2 || options.folds > kMostFolds) {
    throw InputError(fmt::format("⟨folds⟩ must be from 2 to {}.", kMostFolds));
  }
  HeldOut result(read_labelled_texts(options));
  LabelledTexts& labelled = result.labelled;
  check_learnable(labelled);
  if (labelled.group_count() < options.folds) {
    throw InputError(
        fmt::format("{} has {} of texts that share no author, document or wording, which is too few for "
                    "{} folds. Lower ⟨folds⟩, or choose the column with ⟨group⟩.",
                    labelled.source, counted(labelled.group_count(), "group"), options.folds));
  }
  AffectProgress progress(options, labelled.texts.size(), options.folds);
  const RawFeatures raw =
      reader_for(recipe_of(options, labelled.notes), options.model).read(labelled.texts, progress.on_read());
  const std::vector<Fold> folds =
      make_folds(labelled, first_positions(labelled.texts.size()), options.folds, options.seed);
  in_parallel(0, folds.size(), [&](std::size_t at) {
    const Fold& fold = folds[at];
    result.recognise(Recogniser::learn(raw, labelled, fold.training, options, progress.on_step()), raw,
                     fold.held_out);
    for (const std::size_t text : fold.held_out) result.folds[text] = at + 1;
  });
  labelled.notes.push_back(
      fmt::format("Cross-validated in {} folds, each of which prunes and tunes by itself.", folds.size()));
  return result;
}

void set_aside_seen(LabelledTexts& labelled, const SavedModel& model, const EvaluateAffectOptions& options) {
  std::vector<std::size_t> unseen = first_positions(labelled.texts.size());
  const std::size_t seen = std::erase_if(unseen, [&](std::size_t text) {
    return std::ranges::binary_search(model.seen, text_key(labelled.texts[text]));
  });
  if (seen == 0) return;
  if (options.keep_seen) {
    labelled.notes.push_back(
        fmt::format("The model was trained on {} of these texts, which flatters it.", seen));
    return;
  }
  if (unseen.empty()) {
    throw InputError(
        fmt::format("{} was trained on every text of {}. Name other texts, leave out ⟨trained⟩ to "
                    "cross-validate, or give ⟨keep-seen⟩.",
                    options.trained.string(), labelled.source));
  }
  keep_rows(labelled, unseen);
  labelled.notes.push_back(
      fmt::format("Texts left out as the model was trained on them: {}. ⟨keep-seen⟩ keeps them.", seen));
}

HeldOut test(const EvaluateAffectOptions& options) {
  const AffectTraining usual;
  if (!options.features.empty() || !options.lexicons.empty() || options.ngrams != usual.ngrams ||
      options.min_count != usual.min_count || options.max_ngrams != usual.max_ngrams ||
      options.prune != usual.prune || options.goal != usual.goal) {
    throw InputError(
        "A trained model keeps the features and goal that it learned with. Leave out those options, or "
        "⟨trained⟩.");
  }
  const OpenModel model(options.trained, options.model);
  const LabelScheme& known = model.saved.scheme;
  if (options.task && options.task != known.task) {
    throw InputError(fmt::format("{} is a {} model.", options.trained.string(),
                                 kAffectTaskNames[static_cast<std::size_t>(known.task)]));
  }
  LabelledTexts labelled = read_labelled_texts(options, &known);
  const std::vector<std::string> unknown(labelled.scheme.names.begin() + std::ssize(known.names),
                                         labelled.scheme.names.end());
  if (!unknown.empty()) {
    labelled.notes.push_back(fmt::format("The model knows the labels {}, so it never gives {}.",
                                         listed(known.names), listed(unknown)));
  }
  set_aside_seen(labelled, model.saved, options);
  AffectProgress progress(options, labelled.texts.size(), 0);
  const RawFeatures raw = model.reader.read(labelled.texts, progress.on_read());
  HeldOut result(std::move(labelled));
  result.recognise(model.saved.recogniser, raw, first_positions(raw.words.size()));
  return result;
}

Table predictions_of(const HeldOut& result) {
  const LabelledTexts& labelled = result.labelled;
  const std::vector<std::string>& names = labelled.scheme.names;
  const std::vector<std::size_t> texts = first_positions(labelled.texts.size());
  TableBuilder table;
  table.add("row", labelled.row_numbers).add("fold", result.folds).add("text", labelled.texts);
  if (labelled.scheme.task == AffectTask::numeric) {
    for (std::size_t scale = 0; scale < names.size(); ++scale) {
      table.add(names[scale] + "_actual", texts,
                [&](std::size_t text) { return labelled.targets(text, scale); });
    }
  } else {
    table.add("actual", texts,
              [&](std::size_t text) { return label_text(labelled.targets.row(text), names); });
  }
  add_recognitions(table, labelled.scheme, {&result.recognition, 1});
  return table.finish(labelled.notes);
}

}  // namespace

Table evaluate_affect(const EvaluateAffectOptions& options) {
  HeldOut result = options.trained.empty() ? cross_validate(options) : test(options);
  if (options.predictions) return answering("affect evaluate", predictions_of(result));
  const std::vector<AffectMeasure> measures =
      measure(result.labelled, result.recognition.given, result.baseline);
  if (result.labelled.group_count() < kMinClusters) {
    result.labelled.notes.push_back(fmt::format("Intervals take at least {} groups of texts.", kMinClusters));
  }
  TableBuilder table;
  table.add("label", measures, [](const AffectMeasure& row) { return unless_empty(row.label); })
      .add("measure", measures, &AffectMeasure::name);
  add_figures(table, column_of(measures, &AffectMeasure::figure));
  return answering("affect evaluate", table.add("baseline", measures, &AffectMeasure::baseline)
                                          .add("n", measures, &AffectMeasure::n)
                                          .finish(result.labelled.notes));
}

}  // namespace connote
