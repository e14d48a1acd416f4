#pragma once

#include <span>

#include "stats/bootstrap.h"
#include "stats/moments.h"
#include "table/builder.h"

namespace connote {

// Adds `value`, `low` and `high`.
inline void add_figures(TableBuilder& table, std::span<const Resampled> figures) {
  const auto intervals = column_of(figures, [](const Resampled& figure) {
    return figure.interval.value_or(Interval{kUndefined, kUndefined});
  });
  table.add("value", figures, &Resampled::value)
      .add("low", intervals, &Interval::low)
      .add("high", intervals, &Interval::high);
}

}  // namespace connote
