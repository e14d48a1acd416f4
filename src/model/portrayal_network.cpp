#include "model/portrayal_network.h"

namespace connote {
namespace {

constexpr float kEpsilon = 1e-5F;
constexpr std::size_t kHeadSize = 32;

}  // namespace

PortrayalNetwork::PortrayalNetwork(const TensorFile& file, WordRatings ratings, std::size_t inputs,
                                   std::size_t vocabulary)
    : pieces_(file.quantised("heads.word_embeddings")),
      input_(head_layer(file, "input", inputs + pieces_.columns)),
      relations_(head_table(file, "relations", kRelationNames.size(), width())),
      ratings_(std::move(ratings)),
      levels_(head_table(file, "ratings", WordRatings::kRatings * WordRatings::kLevels, width())),
      norm_(file, "heads", width(), kEpsilon),
      first_(file, "first", width(), kEpsilon),
      second_(file, "heads.second.", {width(), kHeadSize, kEpsilon}),
      third_(file, "third", width(), kEpsilon),
      heads_(file, width()),
      attributions_(file, width()) {
  if (pieces_.rows() != vocabulary) file.reject("it does not fit vocab.txt");
}

Matrix PortrayalNetwork::embed(const Batch& batch, std::span<const Word> words, Rows states,
                               std::span<const std::uint32_t> rows, std::span<const Arc> arcs) const {
  std::vector<Piece> pieces;
  for (const Window& window : batch.windows) pieces.insert(pieces.end(), window.begin(), window.end());
  Matrix inputs = Matrix::unset(rows.size(), input_.inputs());
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const auto piece = static_cast<std::size_t>(pieces[batch.rows[rows[at]].first].id);
    std::ranges::copy(states.row(rows[at]), inputs.row(at).begin());
    restore(&pieces_.values[piece * pieces_.columns], pieces_.scales[piece],
            inputs.row(at).last(pieces_.columns));
  }
  Matrix embedded = input_.apply(inputs);
  for (std::size_t at = 0; at < rows.size(); ++at) {
    add_scaled(embedded.row(at), relations_.row(static_cast<std::size_t>(arcs[at].relation)));
    const WordRatings::Rating* rating = ratings_.of(words[rows[at]]);
    for (std::size_t which = 0; rating != nullptr && which < rating->size(); ++which)
      add_scaled(embedded.row(at), levels_.row(which * WordRatings::kLevels + (*rating)[which]));
    norm_.apply(embedded.row(at));
  }
  return embedded;
}

std::vector<Attribution> PortrayalNetwork::read(const Batch& batch, std::span<const Word> words, Rows states,
                                                std::span<const MentionHead> mentions,
                                                CompactRows& contexts) const {
  std::vector<WordRange> stretches;
  std::vector<std::size_t> lengths;
  std::vector<std::uint32_t> rows;
  std::vector<Arc> arcs;
  for (const WordRange stretch : batch.stretches) {
    const auto next = std::ranges::lower_bound(mentions, stretch.begin, {}, &MentionHead::word);
    if (next == mentions.end() || next->word >= stretch.end) continue;
    stretches.push_back(stretch);
    lengths.push_back(stretch.size());
    const auto first_row = static_cast<std::uint32_t>(rows.size());
    for (std::uint32_t at = stretch.begin; at < stretch.end; ++at) {
      const Word& word = words[rows.emplace_back(at - batch.words.begin)];
      arcs.push_back({first_row + word.head - stretch.begin, word.relation});
    }
  }
  Matrix read = embed(batch, words, states, rows, arcs);
  first_.apply(arcs, read);
  second_.apply(lengths, read);
  third_.apply(arcs, read);
  for (std::size_t at = 0; at < rows.size(); ++at) contexts.set(batch.words.begin + rows[at], read.row(at));
  return attributions_.find(stretches, read);
}

}  // namespace connote
