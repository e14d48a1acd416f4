#include "induction/random_walk.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

#include "model/kernels.h"

namespace connote {
namespace {

struct Edge {
  std::uint32_t word = 0;
  float weight = 0;
};

std::vector<std::vector<Edge>> transitions(std::span<const std::vector<Neighbour>> neighbours) {
  std::vector<std::vector<Edge>> edges(neighbours.size());
  for (std::uint32_t word = 0; word < neighbours.size(); ++word) {
    for (const Neighbour& other : neighbours[word]) {
      const float weight = std::acos(-std::clamp(other.cosine, -1.0F, 1.0F));
      if (weight == 0) continue;
      edges[word].push_back({other.word, weight});
      edges[other.word].push_back({word, weight});
    }
  }
  std::vector<float> degrees(edges.size());
  for (std::size_t word = 0; word < edges.size(); ++word) {
    std::ranges::sort(edges[word], {}, &Edge::word);
    edges[word].erase(std::ranges::unique(edges[word], {}, &Edge::word).begin(), edges[word].end());
    for (const Edge& edge : edges[word]) degrees[word] += edge.weight;
  }
  for (std::size_t word = 0; word < edges.size(); ++word) {
    for (Edge& edge : edges[word]) edge.weight /= std::sqrt(degrees[word] * degrees[edge.word]);
  }
  return edges;
}

}  // namespace

Matrix random_walk(std::span<const std::vector<Neighbour>> neighbours, const Matrix& starts, double beta) {
  // The share of walks that are still going when the sum is cut off.
  constexpr double kRemainder = 1e-5;
  // With a low beta, far words are reached by few walks but still need their score.
  constexpr double kFewestSteps = 30;
  const auto steps = static_cast<int>(std::max(kFewestSteps, std::log(kRemainder) / std::log(beta)));
  const auto edges = transitions(neighbours);
  const auto onward = static_cast<float>(beta);
  Matrix visits(starts.rows(), starts.columns());
  Matrix next = visits;
  for (int step = 0; step <= steps; ++step) {
    tbb::parallel_for(std::size_t{0}, edges.size(), [&](std::size_t word) {
      std::ranges::transform(starts.row(word), next.row(word).begin(),
                             [&](float start) { return (1 - onward) * start; });
      for (const Edge& edge : edges[word]) {
        add_scaled(next.row(word), visits.row(edge.word), onward * edge.weight);
      }
    });
    std::swap(visits, next);
  }
  return visits;
}

}  // namespace connote
