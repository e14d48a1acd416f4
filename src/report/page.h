#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace connote {

struct Page {
  std::string title;
  std::string_view script;
  // The id of each script element that holds data, and its embeddable() JSON.
  std::vector<std::pair<std::string_view, std::string>> data;
  // Paragraphs for a viewer that runs no script, as those of mail programs do not.
  std::vector<std::string> fallback;
};

// One file with Vega and its licences inside. Its policy lets it load nothing and send nothing.
std::string html_of(const Page& page);

}  // namespace connote
