#include "connote/collect.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <mutex>
#include <set>

#include "connote/error.h"
#include "connote/message.h"
#include "fetch/crawler.h"
#include "fetch/url_list.h"
#include "read/html/charset.h"
#include "read/inputs.h"
#include "table/builder.h"
#include "table/whole_file.h"

namespace connote {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kHostsAtOnce = 8;

struct Visit {
  std::string url;
  std::optional<Address> address;
  std::optional<int> status;
  std::string reason;  // Set on failure.
};

// Returns the names, without extensions, of the pages that earlier runs saved.
std::set<std::string> open_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error)
    throw InputError(fmt::format("{}: cannot make the folder: {}", folder.string(), error.message()));
  if (exists(folder / kFailuresFile) && !exists(folder / kCollectionMark)) {
    throw InputError(
        fmt::format("{} holds a {} of your own; name another folder", folder.string(), kFailuresFile));
  }
  replace_file(folder / kCollectionMark, "connote collect saves pages in this folder.\n");
  std::set<std::string> saved;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) saved.insert(entry.path().stem());
  return saved;
}

// Empty for a type that holds no article.
std::string extension_for(std::string_view type) {
  if (type.starts_with("application/pdf")) return ".pdf";
  if (type.starts_with("text/plain")) return ".txt";
  return type.empty() || type.find("html") != std::string_view::npos ? ".html" : "";
}

void save(Visit& visit, Crawler& crawler, const fs::path& folder) {
  Response response = crawler.fetch(*visit.address);
  if (response.status != 0) visit.status = response.status;
  const std::string extension = extension_for(response.content_type);
  visit.reason = with_flags(response.error);
  if (visit.reason.empty() && extension.empty()) visit.reason = "it is not a page, a PDF or text";
  if (!visit.reason.empty()) return;
  // The file must be readable without HTTP's header, and a byte-order mark overrules what the page declares.
  if (extension != ".pdf") {
    const std::string text = decode_page(response.body, response.content_type);
    if (text != decode_page(response.body)) response.body = "\ufeff" + text;
  }
  // The note that browsers write, which gives the page its `url` when it is read.
  const std::string url = visit.address->url();
  if (extension == ".html" && url.find_first_of("<>") == std::string::npos) {
    response.body += fmt::format("\n<!-- saved from url=({:04}){} -->\n", url.size(), url);
  }
  replace_file(folder / (page_name(*visit.address) + extension), response.body);
}

// Each worker takes a whole host, so that one host's pauses hold up no other.
void save_all(const std::map<std::string, std::vector<Visit*>>& by_host, const CollectOptions& options) {
  Crawler crawler({.user_agent = fmt::format("connote/{}", CONNOTE_VERSION),
                   .seconds = options.timeout,
                   .bytes = static_cast<std::size_t>(options.max_megabytes * 1e6)},
                  options.delay);
  std::vector<const std::vector<Visit*>*> queues;
  std::size_t all = 0;
  for (const auto& [host, visits] : by_host) {
    queues.push_back(&visits);
    all += visits.size();
  }
  std::ranges::stable_sort(queues, std::greater(), [](const auto* queue) { return queue->size(); });
  std::atomic<std::size_t> next = 0;
  std::mutex counting;
  std::size_t done = 0;
  const auto work = [&] {
    for (std::size_t at = next++; at < queues.size(); at = next++) {
      for (Visit* visit : *queues[at]) {
        save(*visit, crawler, options.folder);
        const std::lock_guard lock(counting);
        if (options.on_progress) options.on_progress(++done, all);
      }
    }
  };
  std::vector<std::future<void>> workers;
  while (workers.size() < std::min(kHostsAtOnce, queues.size()))
    workers.push_back(std::async(std::launch::async, work));
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace

Collection collect(const CollectOptions& options) {
  const std::vector<std::string> urls = read_url_list(options.urls);
  const std::set<std::string> saved = open_folder(options.folder);
  Collection collection;
  std::vector<Visit> visits;
  std::set<std::string> listed;
  for (const std::string& url : urls) {
    const std::optional<Address> address = parse_address(url);
    if (!address) {
      visits.push_back({.url = url, .reason = "it is not an http or https address"});
    } else if (!listed.insert(address->url()).second) {
      continue;
    } else if (saved.contains(page_name(*address))) {
      ++collection.already_saved;
    } else {
      visits.push_back({address->url(), address});
    }
  }
  std::map<std::string, std::vector<Visit*>> by_host;
  for (Visit& visit : visits) {
    if (visit.address) by_host[visit.address->host].push_back(&visit);
  }
  save_all(by_host, options);
  collection.saved = std::erase_if(visits, [](const Visit& visit) { return visit.reason.empty(); });
  collection.failed = visits.size();
  collection.failures = TableBuilder()
                            .add("url", visits, &Visit::url)
                            .add("status", visits, &Visit::status)
                            .add("reason", visits, &Visit::reason)
                            .finish();
  write_table(collection.failures, {.path = options.folder / kFailuresFile});
  return collection;
}

}  // namespace connote
