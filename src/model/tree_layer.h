#pragma once

#include <span>
#include <string>

#include "model/transformer_layer.h"
#include "text/grammar.h"

namespace connote {

// A word's place in its tree. The head is a row of the same states.
struct Arc {
  std::uint32_t head = 0;
  Relation relation = Relation::root;
};

// Lets each word hear from its head and its dependents.
class TreeLayer {
 public:
  // Reads heads.NAME.*.
  TreeLayer(const TensorFile& file, const std::string& name, std::size_t width, float epsilon);

  void apply(std::span<const Arc> arcs, MutableRows states) const;

 private:
  Linear expand_;     // To what a word keeps, tells its dependents and tells its head.
  Matrix relations_;  // What each adds to the message from the head, and to that for the head.
  Linear contract_;
  LayerNorm norm_;
};

}  // namespace connote
