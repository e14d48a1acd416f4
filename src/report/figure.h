#pragma once

#include <string>

#include "connote/table.h"

namespace connote {

struct Figure {
  std::string spec;  // Vega-Lite.
  std::string page;  // What web/chart.js reads: the title, the specification and the rows that it shows.
};

// As web/charts draws the table. Throws InputError if it has no chart.
Figure figure_of(const Table& table);

// Takes Figure::page.
std::string figure_html(const std::string& page);

}  // namespace connote
