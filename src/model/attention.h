#pragma once

#include "model/matrix.h"

namespace connote {

// Multi-head self-attention within one window. A row of `projections` holds a piece's query, key and value
// side by side, and `mixed` receives its weighted mean of the window's values.
void attend(Rows projections, std::size_t heads, MutableRows mixed);

}  // namespace connote
