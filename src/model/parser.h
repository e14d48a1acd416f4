#pragma once

#include <span>
#include <vector>

#include "model/linear.h"
#include "model/reading.h"
#include "model/windows.h"

namespace connote {

// Finds each word's head and relation, and each verb's logical subjects and objects.
class Parser {
 public:
  Parser(const TensorFile& file, std::size_t width);

  // `words` are those of the batch, with their classes set.
  std::vector<Argument> parse(const Batch& batch, Rows states, std::span<Word> words) const;

 private:
  // The columns of `distances_`.
  enum class Link { arc, agent, patient };

  // Of `queries` with `keys`, with what their distances add. `positions` places the queries among the keys.
  Matrix link_scores(Link link, Rows queries, std::span<const std::uint32_t> positions, Rows keys) const;
  void label_arcs(const Batch& batch, const Matrix& links, std::span<Word> words) const;
  std::vector<Argument> find_arguments(const Batch& batch, Rows syntax, Rows keys,
                                       std::span<const Word> words) const;

  Linear syntax_;
  Linear role_queries_;  // For agents, then for patients.
  std::size_t link_size_;
  Linear relations_;
  // Side by side: a word as an arc's dependent and head, as a participant, as a relation's dependent and
  // head.
  Linear links_;
  Matrix distances_;
};

}  // namespace connote
