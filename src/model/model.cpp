#include "model/model.h"

#include "model/antecedents.h"
#include "model/head_math.h"
#include "model/head_settings.h"
#include "model/mention_heads.h"
#include "model/parser.h"
#include "model/portrayal_network.h"
#include "model/role_tagger.h"
#include "model/windows.h"
#include "model/word_tagger.h"
#include "parallel/in_parallel.h"
#include "text/unicode.h"

namespace connote {
namespace {

// A long text is read this many batches at a time, which bounds the memory that coreference takes.
constexpr std::size_t kBatchesAtOnce = 128;

struct BatchReading {
  std::vector<Argument> arguments;
  std::vector<MentionHead> mentions;
  std::vector<MentionCode> codes;
  std::vector<Attribution> attributions;
};

Reading unread(std::string_view text, const Segmentation& segmentation) {
  Reading reading{.sentences = segmentation.sentences};
  reading.words.reserve(segmentation.words.size());
  for (std::uint32_t sentence = 0; sentence < reading.sentences.size(); ++sentence) {
    const WordRange words = reading.sentences[sentence].words;
    for (const ByteSpan span : std::span(segmentation.words).subspan(words.begin, words.size())) {
      reading.words.push_back({.span = span, .folded = fold(span.in(text)), .sentence = sentence});
    }
  }
  return reading;
}

template <typename Value>
void move_onto(std::vector<Value>& target, std::vector<Value>& source) {
  std::ranges::move(source, std::back_inserter(target));
}

}  // namespace

struct Model::Parts {
  Parts(const std::filesystem::path& folder, RoleSource roles)
      : settings(read_head_settings(folder)),
        vocabulary(folder / "vocab.txt"),
        encoder(folder, Layers::quick),
        file(folder / "model.safetensors"),
        width(encoder.shape().width),
        word_tagger(file, width, Lemmatiser(folder, settings.lemma_rules)),
        mention_head(TensorFile(folder / "mentions.safetensors"), "hidden", "scores", 2 * width,
                     1 + kEntityTypeNames.size()),
        parser(file, width),
        antecedents(file, width),
        sentiment(file, "sentiment_hidden", "sentiment_scores", width, 3),
        meaning(file, "meaning_hidden", "meaning_vector", 2 * width) {
    check_fit(settings, encoder.shape(), vocabulary, file);
    if (roles == RoleSource::tagger) role_tagger.emplace(TensorFile(folder / "tagger.safetensors"), width);
    const std::filesystem::path added = folder / kPortrayalFile;
    if (settings.format_version > 1 || exists(added))
      portrayal.emplace(TensorFile(added), WordRatings(folder / "ratings.txt"), 2 * width,
                        encoder.shape().vocabulary);
  }

  // Writes to the batch's own words and contexts alone.
  BatchReading read(std::string_view text, const Batch& batch, Reading& reading,
                    const ReadingOptions& options) const {
    const auto words = std::span(reading.words).subspan(batch.words.begin, batch.words.size());
    const EncoderStates pieces = encoder.encode(batch.windows, settings.meaning_layer);
    const Matrix states = word_states(batch, pieces.last);
    const Matrix both_layers = side_by_side(word_states(batch, pieces.earlier), states);
    word_tagger.tag(text, states, words);
    const auto proposed = propose_mentions(mention_head, both_layers, words);
    BatchReading result{parser.parse(batch, states, words)};
    if (role_tagger && options.people) result.arguments = role_tagger->tag(batch, states, words);
    mark_person_names(words, batch.words, options.person_names);
    if (options.mentions) {
      for (const std::uint32_t word : *options.mentions) {
        if (!batch.words.contains(word)) continue;
        result.mentions.push_back({word, proposed[word - batch.words.begin].value_or(EntityType::person)});
      }
    } else if (options.people) {
      result.mentions = choose_mention_heads(words, batch.words, proposed);
    }

    std::vector<std::uint32_t> rows;
    rows.reserve(words.size());
    for (const MentionHead& mention : result.mentions) rows.push_back(mention.word - batch.words.begin);
    const Matrix mention_states = pick_rows(states, rows);
    result.codes =
        antecedents.encode(result.mentions, mention_states, words, batch.words.begin, options.quotes);
    if (portrayal && options.people) {
      result.attributions = portrayal->read(batch, words, both_layers, result.mentions, reading.contexts);
    } else {
      judge(mention_states, result.mentions);
    }

    if (options.meanings == Meanings::all_words) rows.clear();
    for (std::uint32_t at = 0; at < words.size(); ++at) {
      if (options.meanings == Meanings::all_words || words[at].word_class == WordClass::verb)
        rows.push_back(at);
    }
    const Matrix vectors = meaning.apply(pick_rows(both_layers, rows));
    for (std::size_t at = 0; at < rows.size(); ++at) {
      words[rows[at]].meaning.assign(vectors.row(at).begin(), vectors.row(at).end());
    }
    return result;
  }

  void judge(Rows states, std::span<MentionHead> mentions) const {
    const Matrix scores = sentiment.apply(states);
    for (std::size_t at = 0; at < mentions.size(); ++at)
      mentions[at].sentiment = probabilities<3>(scores.row(at));
  }

  HeadSettings settings;
  WordPieces vocabulary;
  Encoder encoder;
  TensorFile file;
  std::size_t width;
  WordTagger word_tagger;
  Perceptron mention_head;
  Parser parser;
  AntecedentScorer antecedents;
  Perceptron sentiment;
  Perceptron meaning;
  std::optional<RoleTagger> role_tagger;
  std::optional<PortrayalNetwork> portrayal;
};

Model::Model(const std::filesystem::path& folder, RoleSource roles)
    : parts_(std::make_unique<Parts>(folder, roles)) {}

Model::~Model() = default;

std::size_t Model::meaning_size() const { return parts_->meaning.outputs(); }

const PortrayalHeads* Model::portrayal_heads() const {
  return parts_->portrayal ? &parts_->portrayal->heads() : nullptr;
}

Reading Model::read(std::string_view text, const Segmentation& segmentation,
                    const ReadingOptions& options) const {
  Reading reading = unread(text, segmentation);
  const std::vector<Batch> batches = pack_windows(text, reading, parts_->vocabulary, parts_->settings.window);
  if (parts_->portrayal && options.people)
    reading.contexts = {reading.words.size(), parts_->portrayal->width()};
  std::vector<MentionCode> codes;
  for (std::size_t first = 0; first < batches.size(); first += kBatchesAtOnce) {
    std::vector<BatchReading> results(std::min(kBatchesAtOnce, batches.size() - first));
    in_parallel(0, results.size(), [&](std::size_t at) {
      results[at] = parts_->read(text, batches[first + at], reading, options);
      if (options.on_read) options.on_read(1.0 / batches.size());
    });
    codes.erase(codes.begin(), codes.end() - std::min(codes.size(), kAntecedentCandidates));
    const std::size_t scored = codes.size();
    for (BatchReading& result : results) {
      if (options.people) move_onto(reading.arguments, result.arguments);
      move_onto(reading.mentions, result.mentions);
      move_onto(codes, result.codes);
      move_onto(reading.attributions, result.attributions);
    }
    const std::span<MentionHead> mentions = std::span(reading.mentions).last(codes.size());
    in_parallel(scored, codes.size(), [&](std::size_t at) {
      mentions[at].antecedents = parts_->antecedents.score(std::span(codes).first(at + 1));
    });
  }
  return reading;
}

}  // namespace connote
