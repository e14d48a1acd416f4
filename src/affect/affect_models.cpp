#include "affect/affect_models.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "connote/error.h"
#include "model/model_folder.h"
#include "read/lines.h"
#include "stats/positions.h"
#include "text/wording.h"

namespace connote {

std::function<void(std::size_t)> AffectProgress::on_read() {
  return [this](std::size_t read) {
    const double share = static_cast<double>(read) / static_cast<double>(texts_);
    if (report_) report_({.done = models_ > 0 ? share / 2 : share, .documents = read});
  };
}

std::function<void()> AffectProgress::on_step() {
  return [this] {
    constexpr double kUsualSteps = 4;
    const std::scoped_lock lock(mutex_);
    const double left = std::exp(-static_cast<double>(steps_++) / kUsualSteps / static_cast<double>(models_));
    if (report_) report_({.done = 1 - left / 2, .documents = texts_});
  };
}

FeatureRecipe recipe_of(const AffectTraining& options, std::vector<std::string>& notes) {
  constexpr std::size_t kLongestNgram = 5;
  for (const std::string& name : options.features) {
    if (is_one_of(name, {"words", "characters", "encoder", "lexicons"})) continue;
    throw InputError(
        fmt::format("⟨features⟩ takes words, characters, encoder and lexicons, and not \"{}\".", name));
  }
  const auto has = [&](std::string_view name) { return std::ranges::count(options.features, name) > 0; };
  const bool usual = options.features.empty();
  if (has("lexicons") && options.lexicons.empty()) throw InputError("Name the lexicons with ⟨lexicon⟩.");
  if (options.ngrams < 1 || options.ngrams > kLongestNgram) {
    throw InputError(fmt::format("⟨ngrams⟩ must be from 1 to {}.", kLongestNgram));
  }
  if (options.max_ngrams < 1)
    throw InputError("⟨max-ngrams⟩ must be at least 1. ⟨features⟩ leaves n-grams out.");
  FeatureRecipe recipe{.longest_ngram = usual || has("words") ? options.ngrams : 0,
                       .characters = usual || has("characters"),
                       .encoder = usual || has("encoder") ? encoder_hash(model_folder(options.model)) : ""};
  for (const std::filesystem::path& path : options.lexicons) {
    std::ranges::copy(recipe.lexicons.emplace_back(read_word_lexicon(path)).notes, std::back_inserter(notes));
  }
  return recipe;
}

FeatureReader reader_for(const FeatureRecipe& recipe, const std::filesystem::path& model) {
  return {recipe, recipe.encoder.empty() ? model : model_folder(model)};
}

void check_learnable(LabelledTexts& labelled) {
  constexpr std::size_t kFewestTexts = 4;
  constexpr std::size_t kFewestForLabel = 10;
  if (labelled.texts.size() < kFewestTexts) {
    throw InputError(fmt::format("{} has {}. Learning takes at least {}, and does well from some hundreds.",
                                 labelled.source, counted(labelled.texts.size(), "labelled text"),
                                 kFewestTexts));
  }
  const Matrix& targets = labelled.targets;
  const auto differs = [&](std::size_t text) {
    return !std::ranges::equal(targets.row(text), targets.row(0));
  };
  if (std::ranges::none_of(first_positions(targets.rows()), differs)) {
    throw InputError(fmt::format("{}: every text has the same {}, so there is nothing to learn.",
                                 labelled.source, listed(labelled.scheme.columns)));
  }
  std::vector<std::string> rare;
  for (std::size_t label = 0; label < targets.columns(); ++label) {
    const std::size_t count = labelled.texts_with(label);
    if (count < kFewestForLabel) rare.push_back(fmt::format("{} ({})", labelled.scheme.names[label], count));
  }
  if (!rare.empty()) {
    labelled.notes.push_back(fmt::format("Labels with too few texts to learn well: {}.", listed(rare)));
  }
}

OpenModel::OpenModel(const std::filesystem::path& trained, const std::filesystem::path& model)
    : saved(SavedModel::read(trained)), reader(reader_for(saved.recipe, model)) {
  if (!saved.recipe.encoder.empty() && saved.recipe.encoder != encoder_hash(model_folder(model))) {
    throw InputError(fmt::format(
        "{} was trained with another encoder. Name that one's folder with ⟨model⟩, or train again.",
        trained.string()));
  }
  for (std::size_t block = 0; block < kDenseBlocks; ++block) {
    if (reader.dense_widths()[block] == saved.recogniser.space.dense[block].means.size()) continue;
    throw InputError(fmt::format("{} is damaged: its weights do not fit its features.", trained.string()));
  }
}

std::string label_text(std::span<const float> given, std::span<const std::string> names) {
  std::string text;
  for (std::size_t label = 0; label < given.size(); ++label) {
    if (given[label] > 0) text += (text.empty() ? "" : ";") + names[label];
  }
  return text;
}

void add_recognitions(TableBuilder& table, const LabelScheme& scheme, std::span<const Recognition> parts) {
  const auto add = [&](const std::string& name, ColumnType type, Matrix Recognition::* matrix,
                       const auto& cell) {
    ColumnBuilder& column = table.add_empty(name, type);
    for (const Recognition& part : parts) {
      for (std::size_t row = 0; row < part.values.rows(); ++row) column.append(cell((part.*matrix).row(row)));
    }
  };
  if (scheme.task != AffectTask::numeric) {
    add(scheme.task == AffectTask::single_label ? "label" : "labels", ColumnType::text, &Recognition::given,
        [&](std::span<const float> given) { return label_text(given, scheme.names); });
  }
  for (std::size_t at = 0; at < scheme.names.size(); ++at) {
    const std::string& name = scheme.names[at];
    const auto value = [at](std::span<const float> row) { return row[at]; };
    const bool numeric = scheme.task == AffectTask::numeric;
    add(numeric ? name : "p_" + name, ColumnType::small_real, &Recognition::values, value);
    if (!numeric) continue;
    add(name + "_low", ColumnType::small_real, &Recognition::low, value);
    add(name + "_high", ColumnType::small_real, &Recognition::high, value);
  }
}

}  // namespace connote
