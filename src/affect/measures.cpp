#include "affect/measures.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "stats/classification.h"
#include "stats/moments.h"

namespace connote {
namespace {

// The value of each measure, given the weight of each text.
using TextFigures = WeightedFigures;

// Accuracy, macro-F1 and micro-F1, then each label's precision, recall and F1.
TextFigures label_figures(const Matrix& actual, const Matrix& predicted) {
  struct Use {
    std::size_t text;
    std::size_t label;
    float actual;
    float predicted;
  };
  std::vector<Use> uses;
  std::vector<double> exact(actual.rows());
  for (std::size_t text = 0; text < actual.rows(); ++text) {
    exact[text] = std::ranges::equal(actual.row(text), predicted.row(text)) ? 1 : 0;
    for (std::size_t label = 0; label < actual.columns(); ++label) {
      const Use use{text, label, actual(text, label), predicted(text, label)};
      if (use.actual + use.predicted > 0) uses.push_back(use);
    }
  }
  return [uses, exact, labels = actual.columns()](std::span<const double> weights) {
    std::vector<ClassCounts> counts(labels);
    for (const Use& use : uses) {
      counts[use.label].actual += weights[use.text] * use.actual;
      counts[use.label].predicted += weights[use.text] * use.predicted;
      counts[use.label].right += weights[use.text] * use.actual * use.predicted;
    }
    std::vector<double> figures(3);
    for (const ClassCounts& label : counts) {
      figures.insert(figures.end(), {label.right / label.predicted, label.right / label.actual, label.f1()});
    }
    figures[0] = std::inner_product(exact.begin(), exact.end(), weights.begin(), 0.0) /
                 std::accumulate(weights.begin(), weights.end(), 0.0);
    figures[1] = macro_f1(counts);
    figures[2] = sum_of(counts).f1();
    return figures;
  };
}

// Each scale's correlation, share of variance explained, root mean squared error and mean absolute error.
TextFigures scale_figures(const Matrix& actual, const Matrix& predicted) {
  return [&](std::span<const double> weights) {
    std::vector<double> figures;
    for (std::size_t scale = 0; scale < actual.columns(); ++scale) {
      PairedMoments both;
      double squared = 0;
      double absolute = 0;
      for (std::size_t text = 0; text < actual.rows(); ++text) {
        const double error = static_cast<double>(actual(text, scale)) - predicted(text, scale);
        both.add(actual(text, scale), predicted(text, scale), weights[text]);
        squared += weights[text] * error * error;
        absolute += weights[text] * std::abs(error);
      }
      const Moments& truth = both.first;
      figures.insert(figures.end(),
                     {both.correlation(), truth.squares > 0 ? 1 - squared / truth.squares : kUndefined,
                      std::sqrt(squared / truth.count), absolute / truth.count});
    }
    return figures;
  };
}

// In the order of the figures.
std::vector<AffectMeasure> named_measures(const LabelledTexts& labelled) {
  const std::size_t texts = labelled.texts.size();
  std::vector<AffectMeasure> measures;
  if (labelled.scheme.task == AffectTask::numeric) {
    for (const std::string& scale : labelled.scheme.names) {
      for (const char* name : {"pearson_r", "r_squared", "rmse", "mae"})
        measures.push_back({scale, name, texts});
    }
    return measures;
  }
  for (const char* name : {"accuracy", "macro_f1", "micro_f1"}) measures.push_back({"", name, texts});
  for (std::size_t label = 0; label < labelled.scheme.names.size(); ++label) {
    for (const char* name : {"precision", "recall", "f1"}) {
      measures.push_back({labelled.scheme.names[label], name, labelled.texts_with(label)});
    }
  }
  return measures;
}

}  // namespace

double macro_f1(const Matrix& actual, const Matrix& predicted) {
  return label_figures(actual, predicted)(std::vector<double>(actual.rows(), 1))[1];
}

std::vector<AffectMeasure> measure(const LabelledTexts& labelled, const Matrix& predicted,
                                   const Matrix& baseline) {
  const AffectTask task = labelled.scheme.task;
  const auto figures_of = task == AffectTask::numeric ? scale_figures : label_figures;
  std::vector<double> weights(labelled.texts.size(), 1);
  const std::vector<double> baselines = figures_of(labelled.targets, baseline)(weights);
  const TextFigures by_text = figures_of(labelled.targets, predicted);
  const std::vector<Resampled> figures =
      bootstrap(labelled.group_count(), [&](std::span<const double> drawn) {
        std::ranges::transform(labelled.groups, weights.begin(),
                               [&](std::size_t group) { return drawn[group]; });
        return by_text(weights);
      });
  std::vector<AffectMeasure> measures = named_measures(labelled);
  for (std::size_t at = 0; at < measures.size(); ++at) {
    measures[at].figure = figures[at];
    measures[at].baseline = measures[at].name == "pearson_r" ? kUndefined : baselines[at];
  }
  // With one label a text, it is the accuracy again.
  if (task == AffectTask::single_label) measures.erase(measures.begin() + 2);
  return measures;
}

}  // namespace connote
