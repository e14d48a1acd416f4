#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace connote {

// An http or https address.
struct Address {
  std::string host;
  std::string origin;  // Scheme, host and port.
  std::string path;    // With the query.

  std::string url() const { return origin + path; }
};

// Nothing for any other scheme. An address without one is https. A user name, password or fragment is
// dropped.
std::optional<Address> parse_address(std::string_view url);

// A file name without extension that is the same on every run: "example-org-2019-mayor-resigns-1f3a9c0e52b7".
std::string page_name(const Address& address);

std::string percent_decoded(std::string_view text);

// Whether a numeric IPv4 or IPv6 address is this machine's or a private network's.
bool is_private_ip(const std::string& ip);

}  // namespace connote
