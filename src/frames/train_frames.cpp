#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "connote/error.h"
#include "connote/frames.h"
#include "frames/frame_corpus.h"
#include "lexicon/lexicon_files.h"
#include "model/model_folder.h"
#include "table/builder.h"
#include "table/whole_file.h"

namespace connote {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kFolds = 5;
constexpr std::size_t kFewestWords = 15;

struct FittedHead {
  std::string_view dimension;
  std::size_t entries = 0;
  std::size_t in_corpus = 0;
  std::optional<double> dev_macro_f1;
  std::optional<double> left_out_r;
};

NormHeads fit_norms(const WordNorms& norms, const WordVectors& vectors, std::vector<FittedHead>& rows) {
  std::array<LinearHead, kNormNames.size()> heads;
  for (std::size_t at = 0; at < heads.size(); ++at) {
    FittedHead& row = rows.emplace_back(FittedHead{kNormNames[at]});
    std::vector<Meaning> meanings;
    std::vector<double> ratings;
    for (const RatedRow& word : norms.words) {
      if (!word.ratings[at]) continue;
      const Uses& uses = vectors.word(word.entry);
      meanings.push_back(uses.mean());
      ratings.push_back(*word.ratings[at]);
      row.in_corpus += uses.in_corpus() > 0 ? 1 : 0;
    }
    row.entries = ratings.size();
    if (row.entries < kFewestWords || std::ranges::min(ratings) == std::ranges::max(ratings)) {
      throw InputError(
          fmt::format("Learning {} takes at least {} rated words, not all rated alike. There are {}.",
                      row.dimension, kFewestWords, row.entries));
    }
    const RatingFit fit = fit_ratings(meanings, ratings);
    heads[at] = fit.head;
    row.left_out_r = fit.correlation;
  }
  return NormHeads(heads);
}

void fit_frames(const FrameRatings& ratings, const WordVectors& vectors, const PolarityFitter& fitter,
                FrameHeads& heads, std::vector<FittedHead>& rows) {
  for (const FrameDimension dimension : kFrameDimensions) {
    if (!ratings.rates(dimension)) continue;
    const LabelledVerbs verbs = ratings.labelled(dimension, vectors);
    const PolarityFitter::Settings settings = fitter.choose(deal(verbs, kFolds, 0));
    heads.replace(dimension, fitter.fit(verbs, settings));
    const std::size_t seen = std::ranges::count_if(
        verbs, [&](const auto& verb) { return vectors.verb(verb.lemma).in_corpus() > 0; });
    rows.push_back({name_of(dimension), verbs.size(), seen, 100 * settings.macro_f1});
  }
  std::set<std::string> phrases = heads.phrases();
  for (const std::string& lemma : ratings.lemmas()) {
    if (lemma.find(' ') != std::string::npos) phrases.insert(lemma);
  }
  heads.set_phrases(std::move(phrases));
}

void check_output(const fs::path& output, const fs::path& model) {
  if (output.empty()) throw InputError("Name the new model's folder with ⟨output⟩.");
  if (!exists(output) ||
      (is_directory(output) && (is_empty(output) || encoder_hash(output) == encoder_hash(model))))
    return;
  throw InputError(
      fmt::format("{} exists and is not a copy of this model. Give ⟨output⟩ a new folder.", output.string()));
}

void copy_model(const fs::path& model, const fs::path& output) {
  create_directories(output);
  if (equivalent(model, output)) return;
  for (const fs::path& file : fs::directory_iterator(model)) {
    if (!is_regular_file(file)) continue;
    std::ostringstream content;
    content << std::ifstream(file, std::ios::binary).rdbuf();
    replace_file(output / file.filename(), content.view());
  }
}

}  // namespace

Table train_frames(const TrainFramesOptions& options) {
  if (options.lexicons.empty() && options.norms.empty()) {
    throw InputError(
        "There is nothing to learn from. Name a verb lexicon with ⟨lexicon⟩ or word norms with ⟨norms⟩.");
  }
  FrameReader reader(options.corpus);
  const fs::path& model = reader.model_folder();
  check_output(options.output, model);
  FrameRatings ratings;
  for (const fs::path& lexicon : options.lexicons) reader.add_lexicon(lexicon, ratings);
  const auto norms = options.norms.empty() ? std::nullopt : std::optional(read_word_norms(options.norms));
  std::set<std::string> words;
  if (norms) {
    for (const RatedRow& word : norms->words) words.insert(word.entry);
    std::ranges::copy(norms->notes, std::back_inserter(reader.notes));
  }
  const bool all_new =
      std::ranges::all_of(kFrameDimensions, [&](auto dimension) { return ratings.rates(dimension); });
  FrameHeads frames = all_new ? FrameHeads() : FrameHeads(model);

  const WordVectors vectors = reader.vectors(ratings.lemmas(), words, 0);
  std::vector<FittedHead> rows;
  const NormHeads norm_heads = norms ? fit_norms(*norms, vectors, rows) : NormHeads(model);
  fit_frames(ratings, vectors, PolarityFitter(norm_heads), frames, rows);

  copy_model(model, options.output);
  replace_file(options.output / kNormsFile, norm_heads.json());
  replace_file(options.output / FrameHeads::kFileName, frames.json());
  reader.notes.push_back(fmt::format("Use these heads with ⟨model {}⟩", options.output.string()));
  return TableBuilder()
      .add("dimension", rows, &FittedHead::dimension)
      .add("entries", rows, &FittedHead::entries)
      .add("in_corpus", rows, &FittedHead::in_corpus)
      .add("dev_macro_f1", rows, &FittedHead::dev_macro_f1)
      .add("left_out_r", rows, &FittedHead::left_out_r)
      .finish(std::move(reader.notes));
}

}  // namespace connote
