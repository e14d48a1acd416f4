#include "fetch/crawler.h"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "read/text_file.h"

namespace connote {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr int kMaxRedirects = 10;
constexpr int kMaxAttempts = 3;
// A host that asks for a longer pause is left for a later run.
constexpr double kLongestWait = 120;
constexpr double kSecondsInDay = 86'400;
constexpr std::size_t kRobotsBytes = std::size_t{2} << 20;
constexpr int kTooManyRequests = 429;
constexpr int kUnavailable = 503;

Clock::time_point after(double seconds) {
  return Clock::now() +
         std::chrono::duration_cast<Clock::duration>(Seconds(std::min(seconds, kSecondsInDay)));
}

}  // namespace

Crawler::Host& Crawler::host_of(const Address& address) {
  const std::lock_guard lock(maps_);
  return hosts_[address.host];
}

Crawler::Site& Crawler::site_of(const Address& address) {
  const std::lock_guard lock(maps_);
  return sites_[address.origin];
}

Response Crawler::request(const Address& address, const RequestLimits& limits) {
  Host& host = host_of(address);
  const std::lock_guard turn(host.turn);
  for (int attempt = 1;; ++attempt) {
    const double wait = Seconds(host.ready - Clock::now()).count();
    if (wait > std::max(kLongestWait, delay_)) {
      return {.error = fmt::format("the site asks for a pause of {:.0f} seconds; run again later", wait)};
    }
    std::this_thread::sleep_until(host.ready);
    Response response = http_get(address, limits);
    const bool is_busy = response.status == kTooManyRequests || response.status == kUnavailable;
    const double back_off =
        is_busy && response.retry_after <= 0 ? 2 * attempt * delay_ : response.retry_after;
    host.ready = after(std::max({delay_, host.crawl_delay, back_off}));
    if (!is_busy || attempt == kMaxAttempts) return response;
  }
}

template <typename Step>
Response Crawler::follow(Address address, RequestLimits limits, Step step) {
  for (int hop = 0; hop <= kMaxRedirects; ++hop) {
    Response response = step(address, limits);
    if (!response.error.empty() || response.location.empty()) return response;
    const auto next = parse_address(response.location);
    if (!next)
      return {.status = response.status, .error = "it redirects to an address that is not http or https"};
    address = *next;
    // The user may list their own network's pages, but a stranger's site may not lead there.
    limits.allows_private_ip = response.from_private_ip;
  }
  return {.error = fmt::format("it redirects over {} times", kMaxRedirects)};
}

std::string Crawler::refusal(const Address& address, const RequestLimits& limits) {
  Site& site = site_of(address);
  const std::lock_guard reading(site.reading);
  if (!site.robots) {
    RequestLimits for_robots = limits;
    for_robots.bytes = kRobotsBytes;
    const Response response =
        follow({address.host, address.origin, "/robots.txt"}, for_robots,
               [this](const Address& hop, const RequestLimits& its) { return request(hop, its); });
    if (!limits.allows_private_ip && response.from_private_ip) return response.error;
    site.robots = response.status / 100 == 2 ? Robots(decode(response.body), "connote") : Robots();
    if (!response.error.empty() || response.status / 100 == 5 || response.status == kTooManyRequests) {
      site.refusal = "robots.txt could not be read: " +
                     (response.error.empty() ? fmt::format("HTTP {}", response.status) : response.error);
    }
    Host& host = host_of(address);
    const std::lock_guard turn(host.turn);
    host.crawl_delay = std::max(host.crawl_delay, site.robots->crawl_delay());
    host.ready = std::max(host.ready, after(host.crawl_delay));
  }
  if (!site.refusal.empty()) return site.refusal;
  return site.robots->allows(address.path) ? "" : "robots.txt forbids it";
}

Response Crawler::fetch(const Address& address) {
  Response response = follow(address, limits_, [this](const Address& hop, const RequestLimits& limits) {
    std::string reason = refusal(hop, limits);
    return reason.empty() ? request(hop, limits) : Response{.error = std::move(reason)};
  });
  if (response.error.empty() && response.status / 100 != 2)
    response.error = fmt::format("HTTP {}", response.status);
  if (response.error.empty() && response.body.empty()) response.error = "the page is empty";
  return response;
}

}  // namespace connote
