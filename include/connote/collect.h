#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>

#include "connote/table.h"

namespace connote {

struct CollectOptions {
  // A file with an address on each line, a table with a `url` column, or "-" for standard input.
  std::string urls;
  // Pages that an earlier run saved there are not fetched again.
  std::filesystem::path folder;
  // Seconds between requests to one host. A longer Crawl-delay in its robots.txt wins.
  double delay = 1;
  // Seconds for one request.
  double timeout = 30;
  // The size of one page, unpacked.
  double max_megabytes = 20;
  // Called after each address with how many are done and how many there are, by one thread at a time.
  std::function<void(std::size_t, std::size_t)> on_progress;
};

struct Collection {
  std::size_t saved = 0;
  std::size_t already_saved = 0;
  std::size_t failed = 0;
  // `url`, `status` and `reason`. It is also written to failures.csv in the folder.
  Table failures;
};

// Saves web pages for `analyze`, as robots.txt and Retry-After allow.
Collection collect(const CollectOptions& options);

}  // namespace connote
