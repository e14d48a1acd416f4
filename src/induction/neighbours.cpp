#include "induction/neighbours.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "model/kernels.h"
#include "model/linear.h"

namespace connote {
namespace {

// A block's weights and its products with a group of words stay in a core's cache.
constexpr std::size_t kBlockWords = 1024;
constexpr std::size_t kGroupWords = 384;
// So many more candidates than are wanted make up for the rounding.
constexpr std::size_t kSpareCandidates = 16;

bool nearer(const Neighbour& left, const Neighbour& right) {
  return left.cosine > right.cosine || (left.cosine == right.cosine && left.word < right.word);
}

Linear products_with(Rows block) {
  QuantisedMatrix weights{block.columns()};
  std::vector<std::uint8_t> stored(block.columns());
  for (std::size_t row = 0; row < block.rows(); ++row) {
    weights.scales.push_back(quantise(block.row(row), stored.data()));
    for (const int value : stored) weights.values.push_back(static_cast<std::int8_t>(value - kZeroPoint));
  }
  return Linear(weights);
}

// The best `size` words so far, as a heap with the worst on top.
class Candidates {
 public:
  explicit Candidates(std::size_t size) : size_(size) {}

  void offer(std::span<const float> cosines, std::size_t first_word) {
    constexpr std::size_t kStep = 32;
    std::size_t at = 0;
    for (; at + kStep <= cosines.size(); at += kStep) {
      // Nearly every step has no candidate, and this loop is vectorised.
      int better = 0;
      for (const float cosine : cosines.subspan(at).first<kStep>()) better += cosine > floor_ ? 1 : 0;
      if (better > 0) take(cosines.subspan(at, kStep), first_word + at);
    }
    take(cosines.subspan(at), first_word + at);
  }

  std::vector<Neighbour> release() { return std::move(heap_); }

 private:
  void take(std::span<const float> cosines, std::size_t first_word) {
    for (std::size_t at = 0; at < cosines.size(); ++at) {
      if (cosines[at] <= floor_) continue;
      if (heap_.size() == size_) {
        std::ranges::pop_heap(heap_, nearer);
        heap_.pop_back();
      }
      heap_.push_back({static_cast<std::uint32_t>(first_word + at), cosines[at]});
      std::ranges::push_heap(heap_, nearer);
      if (heap_.size() == size_) floor_ = heap_.front().cosine;
    }
  }

  std::size_t size_;
  float floor_ = std::numeric_limits<float>::lowest();
  std::vector<Neighbour> heap_;
};

std::vector<Neighbour> settle(std::vector<Neighbour> candidates, Rows units, std::size_t word,
                              std::size_t count) {
  std::erase_if(candidates, [&](const Neighbour& other) { return other.word == word; });
  for (Neighbour& other : candidates) other.cosine = dot(units.row(word), units.row(other.word));
  std::ranges::sort(candidates, nearer);
  candidates.resize(std::min(count, candidates.size()));
  return candidates;
}

Rows part_of(Rows rows, std::size_t part, std::size_t size) {
  return rows.slice(part * size, std::min(size, rows.rows() - part * size));
}

}  // namespace

Matrix unit_rows(Rows vectors) {
  Matrix units(vectors.rows(), vectors.columns());
  for (std::size_t row = 0; row < units.rows(); ++row) {
    add_scaled(units.row(row), vectors.row(row), 1 / std::sqrt(dot(vectors.row(row), vectors.row(row))));
  }
  return units;
}

std::vector<std::vector<Neighbour>> nearest_neighbours(Rows units, std::size_t count) {
  std::vector<Linear> blocks;
  while (blocks.size() * kBlockWords < units.rows()) {
    blocks.push_back(products_with(part_of(units, blocks.size(), kBlockWords)));
  }
  std::vector<std::vector<Neighbour>> neighbours(units.rows());
  tbb::parallel_for(std::size_t{0}, round_up(units.rows(), kGroupWords) / kGroupWords, [&](std::size_t part) {
    const Rows group = part_of(units, part, kGroupWords);
    std::vector<Candidates> candidates(group.rows(), Candidates(count + count / 4 + kSpareCandidates));
    Matrix room(group.rows(), kBlockWords);
    for (std::size_t block = 0; block < blocks.size(); ++block) {
      const MutableRows cosines(room.values().data(), group.rows(), blocks[block].outputs());
      blocks[block].apply(group, cosines);
      for (std::size_t row = 0; row < group.rows(); ++row) {
        candidates[row].offer(cosines.row(row), block * kBlockWords);
      }
    }
    for (std::size_t row = 0; row < group.rows(); ++row) {
      const std::size_t word = part * kGroupWords + row;
      neighbours[word] = settle(candidates[row].release(), units, word, count);
    }
  });
  return neighbours;
}

}  // namespace connote
