#pragma once

#include <filesystem>
#include <string>
#include <utility>

#include "connote/network.h"
#include "connote/table.h"

namespace connote {

// A picture of an answer. Drawing it needs no browser, no Node and no installed font.
class Chart {
 public:
  // The Vega-Lite specification as JSON, with its data inside.
  const std::string& spec() const { return spec_; }

  std::string svg() const;
  // The bytes of the file. A PNG has three pixels to a point.
  std::string png() const;
  std::string pdf() const;
  // A whole page that opens offline, with tooltips and buttons that save the chart.
  std::string html() const;

  // Writes a .svg, .png, .pdf, .html or .json file, whole or not at all. Throws InputError for another
  // extension.
  void save(const std::filesystem::path& path) const;

 private:
  friend Chart chart(const Table& table);
  Chart(std::string spec, std::string page) : spec_(std::move(spec)), page_(std::move(page)) {}

  std::string spec_;
  std::string page_;  // The data of html().
};

// The chart that suits the question which made the table. Throws InputError if there is none for it, as for
// an exported table.
Chart chart(const Table& table);
Chart chart(const Network& network);

// Throws InputError unless a chart can be saved under that name.
void check_chart_path(const std::filesystem::path& path);

}  // namespace connote
