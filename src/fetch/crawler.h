#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "fetch/http.h"
#include "fetch/robots.h"

namespace connote {

// Fetches pages as their sites allow. Threads may share one, and each host still sees one request at a time.
class Crawler {
 public:
  // `delay` is the least number of seconds between requests to one host.
  Crawler(RequestLimits limits, double delay) : limits_(std::move(limits)), delay_(delay) {}

  // Follows redirects. Any outcome but a page has `error` set.
  Response fetch(const Address& address);

 private:
  struct Host {
    std::mutex turn;
    std::chrono::steady_clock::time_point ready;
    double crawl_delay = 0;
  };

  struct Site {
    std::mutex reading;
    std::optional<Robots> robots;
    std::string refusal;  // Set if robots.txt could not be had, which forbids everything.
  };

  template <typename Step>
  Response follow(Address address, RequestLimits limits, Step step);
  Response request(const Address& address, const RequestLimits& limits);
  // Why robots.txt forbids the address, or empty.
  std::string refusal(const Address& address, const RequestLimits& limits);
  Host& host_of(const Address& address);
  Site& site_of(const Address& address);

  RequestLimits limits_;
  double delay_;
  std::mutex maps_;
  std::map<std::string, Host> hosts_;
  std::map<std::string, Site> sites_;
};

}  // namespace connote
