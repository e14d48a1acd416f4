#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "connote/method.h"
#include "connote/study.h"

namespace connote {

struct ReportOptions {
  Filters filters;
  // How many of the most mentioned people get a row and a page. 0 takes all.
  std::size_t top = 100;
  // The column of documents that each person's scores are split by. Empty means outlet, if there is one.
  std::string by;
  // Empty means the title of a single work, or else the name of the study's folder.
  std::string title;
  // Leaves out all sentences, headlines and titles of sections.
  bool no_text = false;
  // Unset means that of the study.
  std::optional<Method> method;
};

// One HTML page that opens offline.
std::string report(const Study& study, const ReportOptions& options = {});

// Writes that page, whole or not at all. An empty path or "-" is standard output. Throws InputError for a
// name with another extension than .html.
void write_report(const Study& study, const std::filesystem::path& path, const ReportOptions& options = {});

}  // namespace connote
