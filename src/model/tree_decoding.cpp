#include "model/tree_decoding.h"

#include <limits>

#include "model/head_math.h"

namespace connote {
namespace {

// Where a walk up from each word ends: at a root, or somewhere in a cycle.
std::vector<std::uint32_t> walk_up(std::vector<std::uint32_t> ends) {
  for (std::size_t steps = 1; steps < ends.size(); steps *= 2) {
    const std::vector<std::uint32_t> half = ends;
    for (std::uint32_t& end : ends) end = half[end];
  }
  return ends;
}

}  // namespace

std::vector<std::uint32_t> decode_heads(const Matrix& scores) {
  const auto size = static_cast<std::uint32_t>(scores.rows());
  std::vector<std::uint32_t> heads(size);
  for (std::uint32_t word = 0; word < size; ++word) heads[word] = best_of(scores.row(word));
  for (;;) {
    const std::vector<std::uint32_t> ends = walk_up(heads);
    const auto stuck = std::ranges::find_if(ends, [&](std::uint32_t end) { return heads[end] != end; });
    if (stuck == ends.end()) return heads;
    std::vector<bool> in_cycle(size);
    for (std::uint32_t word = *stuck; !in_cycle[word]; word = heads[word]) in_cycle[word] = true;
    // The member of the cycle that loses least moves to a head outside it, or becomes a root.
    float least_loss = std::numeric_limits<float>::infinity();
    std::pair move{*stuck, *stuck};
    for (std::uint32_t word = 0; word < size; ++word) {
      for (std::uint32_t head = 0; in_cycle[word] && head < size; ++head) {
        const float loss = scores(word, heads[word]) - scores(word, head);
        if ((head == word || !in_cycle[ends[head]]) && loss < least_loss) {
          least_loss = loss;
          move = {word, head};
        }
      }
    }
    heads[move.first] = move.second;
  }
}

}  // namespace connote
