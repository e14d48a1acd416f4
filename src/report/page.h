#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace connote {

struct Page {
  std::string title;
  std::string_view script;
  // Both are embeddable() JSON. The sentences come last, so that the page shows while they load.
  std::string data;
  std::string sentences;
  // Paragraphs for a viewer that runs no script, as those of mail programs do not.
  std::vector<std::string> fallback;
  bool is_served = false;  // Whether it may ask the server that it came from.
};

// One file with Vega and its licences inside. Its policy lets it load nothing and send nothing to others.
std::string html_of(const Page& page);

}  // namespace connote
