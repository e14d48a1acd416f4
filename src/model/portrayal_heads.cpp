#include "model/portrayal_heads.h"

#include <numeric>

#include "parallel/in_parallel.h"

namespace connote {
namespace {

constexpr std::size_t kTieKinds = static_cast<std::size_t>(TieKind::complement) + 1;
constexpr std::size_t kTieScores = 3 + 3 + 2;  // Power, agency, and whether a descriptor has a bearing.
constexpr std::size_t kMentionsAtOnce = 256;

void keep_strongest(std::span<float> target, std::span<const float> values) {
  std::ranges::transform(target, values, target.begin(), std::ranges::max);
}

}  // namespace

PortrayalHeads::PortrayalHeads(const TensorFile& file, std::size_t width)
    : width_(width),
      tie_input_(head_layer(file, "scorer.tie_input", 2 * width)),
      kinds_(head_table(file, "scorer.kinds", kTieKinds, tie_input_.outputs())),
      tie_hidden_(head_layer(file, "scorer.tie_hidden", tie_input_.outputs())),
      tie_scores_(head_layer(file, "scorer.tie_scores", tie_hidden_.outputs(), kTieScores)),
      mention_hidden_(head_layer(file, "scorer.mention_hidden", width + tie_hidden_.outputs())),
      sentiment_(file, "scorer.referent_hidden", "scorer.mention_scores", 2 * mention_hidden_.outputs(), 3),
      status_(file, "scorer.status_hidden", "scorer.status_scores", width, 4) {}

PortrayalScores PortrayalHeads::score(const CompactRows& contexts, std::span<const JudgedMention> mentions,
                                      std::span<const Tie> ties) const {
  const auto mention_of = [&](std::uint32_t tie) { return ties[tie].mention; };
  std::vector<std::uint32_t> by_mention(ties.size());
  std::iota(by_mention.begin(), by_mention.end(), 0);
  std::ranges::sort(by_mention, {}, mention_of);
  PortrayalScores scores{std::vector<TieScores>(ties.size()), std::vector<Levels>(mentions.size())};
  // Where the sentence of a mention starts, so that none is cut.
  const auto start_of = [&](std::size_t at) -> std::size_t {
    if (at >= mentions.size()) return mentions.size();
    return std::ranges::lower_bound(mentions, mentions[at].sentence, {}, &JudgedMention::sentence) -
           mentions.begin();
  };
  in_parallel(0, round_up(mentions.size(), kMentionsAtOnce) / kMentionsAtOnce, [&](std::size_t part) {
    const std::size_t first = start_of(part * kMentionsAtOnce);
    const auto some = mentions.subspan(first, start_of((part + 1) * kMentionsAtOnce) - first);
    if (some.empty()) return;
    const std::span chosen(std::ranges::lower_bound(by_mention, some.front().word, {}, mention_of),
                           std::ranges::upper_bound(by_mention, some.back().word, {}, mention_of));
    const Matrix said = score_ties(contexts, ties, chosen, scores.ties);
    Matrix inputs(some.size(), mention_hidden_.inputs());
    for (std::size_t row = 0, tie = 0; row < some.size(); ++row) {
      contexts.get(some[row].word, inputs.row(row).first(width_));
      for (; tie < chosen.size() && mention_of(chosen[tie]) == some[row].word; ++tie)
        keep_strongest(inputs.row(row).subspan(width_), said.row(tie));
    }
    const Matrix judged = judge(some, inputs);
    for (std::size_t row = 0; row < some.size(); ++row)
      scores.sentiments[first + row] = probabilities<3>(judged.row(row));
  });
  return scores;
}

Matrix PortrayalHeads::score_ties(const CompactRows& contexts, std::span<const Tie> ties,
                                  std::span<const std::uint32_t> chosen, std::span<TieScores> scores) const {
  Matrix pairs = Matrix::unset(chosen.size(), 2 * width_);
  for (std::size_t row = 0; row < chosen.size(); ++row) {
    contexts.get(ties[chosen[row]].word, pairs.row(row).first(width_));
    contexts.get(ties[chosen[row]].mention, pairs.row(row).last(width_));
  }
  Matrix hidden = tie_input_.apply(pairs);
  for (std::size_t row = 0; row < chosen.size(); ++row)
    add_scaled(hidden.row(row), kinds_.row(static_cast<std::size_t>(ties[chosen[row]].kind)));
  gelu(hidden.values());
  hidden = tie_hidden_.apply(hidden, Activation::gelu);
  const Matrix levels = tie_scores_.apply(hidden);
  const Matrix statuses = status_.apply(pick_columns(pairs, 0, width_));
  for (std::size_t row = 0; row < chosen.size(); ++row) {
    const std::span<const float> own = levels.row(row);
    scores[chosen[row]] = {probabilities<3>(own), probabilities<3>(own.subspan(3)),
                           probabilities<2>(own.subspan(6))[1], probabilities<4>(statuses.row(row))};
  }
  return hidden;
}

Matrix PortrayalHeads::judge(std::span<const JudgedMention> mentions, Rows inputs) const {
  const Matrix own = mention_hidden_.apply(inputs, Activation::gelu);
  Matrix together(own.rows(), own.columns());
  std::vector<std::uint32_t> firsts;
  for (std::size_t row = 0; row < mentions.size(); ++row) {
    const auto sentence =
        std::ranges::lower_bound(mentions, mentions[row].sentence, {}, &JudgedMention::sentence);
    const auto first =
        std::ranges::find(sentence, mentions.end(), mentions[row].referent, &JudgedMention::referent);
    keep_strongest(together.row(firsts.emplace_back(first - mentions.begin())), own.row(row));
  }
  return sentiment_.apply(side_by_side(own, pick_rows(together, firsts)));
}

}  // namespace connote
