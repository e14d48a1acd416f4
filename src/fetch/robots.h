#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace connote {

// What a site's robots.txt (RFC 9309) allows one crawler. By default, everything.
class Robots {
 public:
  Robots() = default;
  // `agent` is in lower case.
  Robots(std::string_view text, std::string_view agent);

  // `path` includes the query.
  bool allows(std::string_view path) const;
  double crawl_delay() const { return crawl_delay_; }

 private:
  struct Rule {
    std::string pattern;
    bool allows = false;
  };

  void add(std::string_view field, std::string_view value);

  std::vector<Rule> rules_;
  double crawl_delay_ = 0;
};

}  // namespace connote
