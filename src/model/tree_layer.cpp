#include "model/tree_layer.h"

#include "model/head_math.h"

namespace connote {

TreeLayer::TreeLayer(const TensorFile& file, const std::string& name, std::size_t width, float epsilon)
    : expand_(head_layer(file, name + ".expand", width, 3 * width)),
      relations_(head_table(file, name + ".relations", kRelationNames.size(), 2 * width)),
      contract_(head_layer(file, name + ".contract", 2 * width, width)),
      norm_(file, "heads." + name, width, epsilon) {}

void TreeLayer::apply(std::span<const Arc> arcs, MutableRows states) const {
  const std::size_t width = states.columns();
  Matrix parts = expand_.apply(states);
  // What each word hears from above, and from below.
  Matrix heard(arcs.size(), 2 * width);
  for (std::size_t row = 0; row < arcs.size(); ++row) {
    const float* added = relations_.row(static_cast<std::size_t>(arcs[row].relation)).data();
    add_and_rectify(heard.row(row).first(width), {&parts(row, 0), &parts(arcs[row].head, width), added});
    add_and_rectify(parts.row(row).last(width), {added + width});
    add_scaled(heard.row(arcs[row].head).last(width), parts.row(row).last(width));
  }
  for (std::size_t row = 0; row < arcs.size(); ++row)
    add_and_rectify(heard.row(row).last(width), {&parts(row, 0)});
  norm_.add_and_apply(contract_.apply(heard), states);
}

}  // namespace connote
