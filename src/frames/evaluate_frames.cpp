#include <algorithm>
#include <cmath>
#include <ranges>

#include "connote/error.h"
#include "connote/frames.h"
#include "frames/frame_corpus.h"
#include "frames/frame_evaluation.h"
#include "frames/power_rankings.h"
#include "lexicon/lexicon_files.h"
#include "table/builder.h"

namespace connote {
namespace {

constexpr std::size_t kVotingUses = 101;

void check(const EvaluateFramesOptions& options) {
  if (options.rashkin.empty() && options.sap.empty())
    throw InputError("Name a lexicon with ⟨rashkin⟩ or ⟨sap⟩.");
  if (!options.rashkin.empty() && !is_directory(options.rashkin)) {
    throw InputError(
        "⟨rashkin⟩ names the folder that holds train_frame_info.txt, dev_frame_info.txt and "
        "test_frame_info.txt.");
  }
  if (!options.ratings.empty() && options.rashkin.empty())
    throw InputError("⟨ratings⟩ needs ⟨rashkin⟩, for its split.");
  if (options.rankings.empty() != options.study.empty() ||
      (!options.rankings.empty() && options.sap.empty())) {
    throw InputError("⟨rankings⟩ and ⟨study⟩ need each other, and ⟨sap⟩ for the baseline.");
  }
}

struct Lexicons {
  Lexicons(const EvaluateFramesOptions& options, FrameReader& reader) {
    if (!options.sap.empty()) reader.add_lexicon(options.sap, sap);
    lemmas = sap.lemmas();
    if (options.rashkin.empty()) return;
    reader.add_lexicon(options.rashkin / "train_frame_info.txt", train);
    reader.add_lexicon(options.rashkin / "dev_frame_info.txt", dev);
    reader.add_lexicon(options.rashkin / "test_frame_info.txt", test);
    std::set<std::string> split;
    for (const FrameRatings* part : {&train, &dev, &test}) {
      for (const std::string& lemma : part->lemmas()) {
        if (split.insert(lemma).second) continue;
        throw InputError(options.rashkin.string() + ": \"" + lemma + "\" is in two splits. Keep it in one.");
      }
    }
    lemmas.merge(split);
  }

  FrameRatings sap;
  FrameRatings train;
  FrameRatings dev;
  FrameRatings test;
  std::set<std::string> lemmas;
};

struct Row {
  const Trial* trial;
  std::size_t verbs_or_pairs;
  ClassificationScores scores;
  ClassificationIntervals intervals;
  ClassificationScores majority;
};

Row score(const Trial& trial) {
  constexpr Interval kNone = {NAN, NAN};
  const std::size_t per_split = std::ranges::count(trial.predictions, 0U, &Prediction::split);
  Row row{&trial, per_split, classification_scores(trial.predictions),
          classification_intervals(trial.predictions).value_or(ClassificationIntervals{kNone, kNone}),
          classification_scores(trial.majority)};
  if (trial.majority.empty()) {  // Pairs have no classes.
    row.scores.macro_f1 = NAN;
    row.intervals.macro_f1 = kNone;
  }
  return row;
}

Table tabulate(std::vector<Trial> trials, std::vector<std::string> notes) {
  std::ranges::stable_sort(trials, {}, &Trial::table);
  std::vector<Row> rows;
  std::ranges::transform(trials, std::back_inserter(rows), score);
  return TableBuilder()
      .add("table", rows, [](const Row& row) { return row.trial->table; })
      .add("dimension", rows, [](const Row& row) { return name_of(row.trial->dimension); })
      .add("level", rows, [](const Row& row) { return row.trial->level; })
      .add("n", rows, &Row::verbs_or_pairs)
      .add("accuracy", rows, [](const Row& row) { return 100 * row.scores.accuracy; })
      .add("accuracy_low", rows, [](const Row& row) { return 100 * row.intervals.accuracy.low; })
      .add("accuracy_high", rows, [](const Row& row) { return 100 * row.intervals.accuracy.high; })
      .add("macro_f1", rows, [](const Row& row) { return 100 * row.scores.macro_f1; })
      .add("macro_f1_low", rows, [](const Row& row) { return 100 * row.intervals.macro_f1.low; })
      .add("macro_f1_high", rows, [](const Row& row) { return 100 * row.intervals.macro_f1.high; })
      .add("majority_accuracy", rows, [](const Row& row) { return 100 * row.majority.accuracy; })
      .add("majority_macro_f1", rows, [](const Row& row) { return 100 * row.majority.macro_f1; })
      .finish(std::move(notes));
}

}  // namespace

Table evaluate_frames(const EvaluateFramesOptions& options) {
  check(options);
  FrameReader reader(options.corpus);
  const Lexicons lexicons(options, reader);
  const PolarityFitter fitter{NormHeads(reader.model_folder())};
  std::vector<Trial> trials;
  const auto add = [&](std::vector<Trial> more) { std::ranges::move(more, std::back_inserter(trials)); };
  if (!options.rankings.empty()) add(ranked_pairs(ranked_entities(options, reader.notes)));
  std::vector<RatedSentence> sentences;
  if (!options.ratings.empty())
    sentences = rated_sentences(reader.model(), read_ratings(options.ratings), reader.notes);

  const WordVectors vectors = reader.vectors(lexicons.lemmas, {}, kVotingUses);
  for (const FrameDimension dimension : kFrameDimensions) {
    if (lexicons.test.rates(dimension)) {
      const VerbSplit split{lexicons.train.labelled(dimension, vectors),
                            lexicons.dev.labelled(dimension, vectors),
                            lexicons.test.labelled(dimension, vectors)};
      add(held_out_verbs(fitter, dimension, {&split, 1}, vectors));
      add(held_out_sentences(fitter, dimension, split, sentences));
    } else if (lexicons.sap.rates(dimension)) {
      add(held_out_verbs(fitter, dimension, seeded_thirds(lexicons.sap.labelled(dimension, vectors)),
                         vectors));
    }
  }
  if (!options.ratings.empty() && std::ranges::count(trials, 3, &Trial::table) == 0) {
    reader.notes.push_back(options.ratings.string() +
                           " rates no sentence of a test verb, so there is no Table 3.");
  }
  return answering("frames evaluate", tabulate(std::move(trials), std::move(reader.notes)));
}

}  // namespace connote
