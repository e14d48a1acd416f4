#include "model/parser.h"

#include <numeric>

#include "model/head_math.h"
#include "model/tree_decoding.h"

namespace connote {
namespace {

constexpr int kReach = 24;  // Distances between words are clipped to this.
constexpr std::size_t kRelationInputs = 128;

// The members of a coordination have one role, so the first lends its score to those that have less.
void share_with_conjuncts(std::span<const Word> words, std::uint32_t first_word, std::span<float> scores) {
  for (std::size_t at = 0; at < scores.size(); ++at) {
    if (words[at].relation != Relation::conj) continue;
    scores[at] = std::max(scores[at], std::midpoint(scores[at], scores[words[at].head - first_word]));
  }
}

}  // namespace

Parser::Parser(const TensorFile& file, std::size_t width)
    : syntax_(head_layer(file, "syntax", width)),
      role_queries_(head_layer(file, "role_queries", syntax_.outputs())),
      link_size_(role_queries_.outputs() / 2),
      relations_(head_layer(file, "relations", kRelationInputs, kRelationNames.size())),
      links_(head_layer(file, "links", syntax_.outputs(), 3 * link_size_ + 2 * kRelationInputs)),
      distances_(head_table(file, "distances", 2 * kReach + 1, 3)) {}

std::vector<Argument> Parser::parse(const Batch& batch, Rows states, std::span<Word> words) const {
  const Matrix syntax = syntax_.apply(states, Activation::gelu);
  const Matrix links = links_.apply(syntax);
  const Matrix dependents = pick_columns(links, 0, link_size_);
  const Matrix governors = pick_columns(links, link_size_, link_size_);
  for (const WordRange stretch : batch.stretches) {
    const std::size_t first = stretch.begin - batch.words.begin;
    std::vector<std::uint32_t> positions(stretch.size());
    std::iota(positions.begin(), positions.end(), 0);
    const auto heads = decode_heads(link_scores(Link::arc, dependents.slice(first, stretch.size()), positions,
                                                governors.slice(first, stretch.size())));
    for (std::size_t at = 0; at < heads.size(); ++at) words[first + at].head = stretch.begin + heads[at];
  }
  label_arcs(batch, links, words);
  return find_arguments(batch, syntax, pick_columns(links, 2 * link_size_, link_size_), words);
}

Matrix Parser::link_scores(Link link, Rows queries, std::span<const std::uint32_t> positions,
                           Rows keys) const {
  Matrix scores = dot_rows(queries, keys);
  const float scale = 1 / std::sqrt(static_cast<float>(link_size_));
  for (std::size_t row = 0; row < scores.rows(); ++row) {
    for (std::size_t column = 0; column < scores.columns(); ++column) {
      const int distance =
          std::clamp(static_cast<int>(column) - static_cast<int>(positions[row]), -kReach, kReach);
      scores(row, column) =
          scale * scores(row, column) + distances_(distance + kReach, static_cast<std::size_t>(link));
    }
  }
  return scores;
}

void Parser::label_arcs(const Batch& batch, const Matrix& links, std::span<Word> words) const {
  Matrix pairs = pick_columns(links, 3 * link_size_, kRelationInputs);
  for (std::size_t at = 0; at < words.size(); ++at) {
    add_and_rectify(pairs.row(at),
                    {links.row(words[at].head - batch.words.begin).last(kRelationInputs).data()});
  }
  const Matrix scores = relations_.apply(pairs);
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool is_root = words[at].head == batch.words.begin + at;
    words[at].relation =
        is_root ? Relation::root : static_cast<Relation>(1 + best_of(scores.row(at).subspan(1)));
  }
}

std::vector<Argument> Parser::find_arguments(const Batch& batch, Rows syntax, Rows keys,
                                             std::span<const Word> words) const {
  std::vector<std::uint32_t> verbs;
  for (std::uint32_t at = 0; at < words.size(); ++at) {
    if (words[at].word_class == WordClass::verb) verbs.push_back(at);
  }
  const Matrix queries = role_queries_.apply(pick_rows(syntax, verbs));
  std::vector<Argument> arguments;
  auto stretch = batch.stretches.begin();
  for (std::size_t row = 0; row < verbs.size(); ++row) {
    const std::uint32_t verb = batch.words.begin + verbs[row];
    while (!stretch->contains(verb)) ++stretch;
    const std::array position = {verb - stretch->begin};
    const Rows candidates = keys.slice(stretch->begin - batch.words.begin, stretch->size());
    Matrix agents = link_scores(Link::agent, queries.row(row).first(link_size_), position, candidates);
    Matrix patients = link_scores(Link::patient, queries.row(row).last(link_size_), position, candidates);
    for (Matrix* scores : {&agents, &patients})
      share_with_conjuncts(words.subspan(stretch->begin - batch.words.begin), stretch->begin, scores->row(0));
    for (std::uint32_t at = 0; at < stretch->size(); ++at) {
      if (at == position[0] || std::max(agents(0, at), patients(0, at)) <= 0) continue;
      arguments.push_back(
          {verb, stretch->begin + at, agents(0, at) > patients(0, at) ? Role::agent : Role::patient});
    }
  }
  return arguments;
}

}  // namespace connote
