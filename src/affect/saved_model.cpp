#include "affect/saved_model.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "connote/error.h"
#include "text/digest.h"

namespace connote {
namespace {

using Json = nlohmann::json;

// The first line is "connote-affect FORMAT CHECKSUM", and the rest is CBOR.
constexpr std::string_view kSignature = "connote-affect ";
constexpr int kFormat = 1;

void require(bool condition) {
  if (!condition) throw std::out_of_range("The parts of the model do not fit.");
}

// The first `columns` of each row, as little-endian floats.
Json packed(const Matrix& matrix, std::size_t columns) {
  static_assert(std::endian::native == std::endian::little);
  std::vector<std::uint8_t> bytes(matrix.rows() * columns * sizeof(float));
  for (std::size_t row = 0; columns > 0 && row < matrix.rows(); ++row) {
    std::memcpy(&bytes[row * columns * sizeof(float)], matrix.row(row).data(), columns * sizeof(float));
  }
  return Json::binary(std::move(bytes));
}

Matrix unpacked(const Json& json, std::size_t rows, std::size_t columns, std::size_t padded_columns) {
  const auto& bytes = json.get_binary();
  require(bytes.size() == rows * columns * sizeof(float));
  Matrix matrix(rows, padded_columns);
  for (std::size_t row = 0; columns > 0 && row < rows; ++row) {
    std::memcpy(matrix.row(row).data(), &bytes[row * columns * sizeof(float)], columns * sizeof(float));
  }
  return matrix;
}

std::vector<float> floats(const Json& json, std::size_t count) {
  require(json.size() == count);
  return json.get<std::vector<float>>();
}

Json json_of(const WordLexicon& lexicon) {
  Json categories = Json::array();
  for (const Category& category : lexicon.categories) {
    categories.push_back({{"name", category.name},
                          {"is_scale", category.is_scale},
                          {"neutral", category.neutral ? Json(*category.neutral) : Json()},
                          {"negatable", category.negatable},
                          {"pole", category.pole}});
  }
  Json entries = Json::array();
  for (const WordLexicon::Entry& entry : lexicon.entries) {
    Json weights = Json::array();
    for (const auto& [category, weight] : entry.weights) weights.push_back({category, weight});
    entries.push_back({entry.word, entry.inflection, weights});
  }
  return {{"file", std::filesystem::path(lexicon.source).filename().string()},
          {"categories", categories},
          {"entries", entries}};
}

WordLexicon lexicon_of(const Json& json) {
  WordLexicon lexicon{json.at("file")};
  for (const Json& category : json.at("categories")) {
    const Json& neutral = category.at("neutral");
    lexicon.categories.push_back(
        {.name = category.at("name"),
         .is_scale = category.at("is_scale"),
         .neutral = neutral.is_null() ? std::nullopt : std::optional(neutral.get<double>()),
         .negatable = category.at("negatable"),
         .pole = category.at("pole")});
  }
  for (const Json& saved : json.at("entries")) {
    WordLexicon::Entry& entry =
        lexicon.entries.emplace_back(WordLexicon::Entry{saved.at(0), {}, saved.at(1)});
    for (const Json& weight : saved.at(2)) {
      require(entry.weights.emplace_back(CategoryWeight{weight.at(0), weight.at(1)}).category <
              lexicon.categories.size());
    }
  }
  return lexicon;
}

Json json_of(const Recogniser& model) {
  Json ngrams = Json::array();
  for (const NgramFeatures& kind : model.space.ngrams)
    ngrams.push_back({{"names", kind.names()}, {"factors", kind.factors()}});
  Json dense = Json::array();
  for (std::size_t block = 0; block < kDenseBlocks; ++block) {
    const auto& [means, factors] = model.space.dense[block];
    dense.push_back({{"means", means},
                     {"factors", factors},
                     {"weights", packed(model.weights.dense[block], means.size())}});
  }
  return {{"ngrams", ngrams},
          {"ngram_weights", packed(model.weights.sparse, model.means.size())},
          {"dense", dense},
          {"intercepts", model.weights.intercepts},
          {"strengths", model.strengths},
          {"bars", model.decision.bars},
          {"at_least_one", model.decision.at_least_one},
          {"means", model.means},
          {"lowest_errors", model.lowest_errors},
          {"highest_errors", model.highest_errors}};
}

Recogniser recogniser_of(const Json& json, const LabelScheme& scheme) {
  const std::size_t outputs = scheme.names.size();
  const std::size_t scales = scheme.task == AffectTask::numeric ? outputs : 0;
  Recogniser model{.task = scheme.task,
                   .weights = {.intercepts = floats(json.at("intercepts"), outputs)},
                   .strengths = json.at("strengths"),
                   .decision = {floats(json.at("bars"), outputs), json.at("at_least_one")},
                   .means = floats(json.at("means"), outputs),
                   .lowest_errors = floats(json.at("lowest_errors"), scales),
                   .highest_errors = floats(json.at("highest_errors"), scales)};
  for (std::size_t kind = 0; kind < kNgramKinds; ++kind) {
    const Json& names = json.at("ngrams").at(kind).at("names");
    const std::vector<float> factors = floats(json.at("ngrams").at(kind).at("factors"), names.size());
    for (std::size_t at = 0; at < names.size(); ++at) model.space.ngrams[kind].add(names.at(at), factors[at]);
  }
  model.weights.sparse = unpacked(json.at("ngram_weights"), model.space.sparse_width(), outputs,
                                  round_up(outputs, Weights::kLanes));
  for (std::size_t block = 0; block < kDenseBlocks; ++block) {
    const Json& saved = json.at("dense").at(block);
    const std::size_t width = saved.at("means").size();
    model.space.dense[block] = {floats(saved.at("means"), width), floats(saved.at("factors"), width)};
    model.weights.dense[block] = unpacked(saved.at("weights"), outputs, width, width);
  }
  return model;
}

SavedModel model_of(const Json& json) {
  const auto* task = std::ranges::find(kAffectTaskNames, json.at("task").get<std::string>());
  require(task != kAffectTaskNames.end() && !json.at("labels").empty());
  SavedModel model{.recipe = {json.at("longest_ngram"), json.at("characters"), json.at("encoder")},
                   .scheme = {static_cast<AffectTask>(task - kAffectTaskNames.begin()), json.at("labels"),
                              json.at("label_columns"), json.at("text_column")},
                   .seen = json.at("seen")};
  for (const Json& lexicon : json.at("lexicons")) model.recipe.lexicons.push_back(lexicon_of(lexicon));
  model.recogniser = recogniser_of(json.at("recogniser"), model.scheme);
  return model;
}

}  // namespace

bool SavedModel::is_one(const std::filesystem::path& path) {
  std::string start(kSignature.size(), '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == kSignature;
}

SavedModel SavedModel::read(const std::filesystem::path& path) {
  if (!exists(path)) throw InputError(fmt::format("There is no file {}.", path.string()));
  if (!is_one(path))
    throw InputError(fmt::format("{} is not a model that `connote affect train` saved.", path.string()));
  std::ifstream file(path, std::ios::binary);
  std::string signature;
  int format = 0;
  std::string checksum;
  (file >> signature >> format >> checksum).ignore();
  if (format > kFormat) {
    throw InputError(fmt::format(
        "{} is a model of format {}, and this connote reads up to format {}. Use a newer connote.",
        path.string(), format, kFormat));
  }
  std::ostringstream body;
  body << file.rdbuf();
  try {
    require(format == kFormat && checksum == Digest().add(body.view()).hex());
    return model_of(Json::from_cbor(body.view()));
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception&) {
    throw InputError(fmt::format("{} is damaged. Copy it again, or train a new model.", path.string()));
  }
}

std::string SavedModel::bytes() const {
  Json lexicons = Json::array();
  for (const WordLexicon& lexicon : recipe.lexicons) lexicons.push_back(json_of(lexicon));
  const Json json = {{"task", kAffectTaskNames[static_cast<std::size_t>(scheme.task)]},
                     {"labels", scheme.names},
                     {"label_columns", scheme.columns},
                     {"text_column", scheme.text_column},
                     {"longest_ngram", recipe.longest_ngram},
                     {"characters", recipe.characters},
                     {"encoder", recipe.encoder},
                     {"lexicons", lexicons},
                     {"recogniser", json_of(recogniser)},
                     {"seen", seen}};
  std::string body;
  Json::to_cbor(json, body);
  return fmt::format("{}{} {}\n{}", kSignature, kFormat, Digest().add(body).hex(), body);
}

}  // namespace connote
