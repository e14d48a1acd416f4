#pragma once

#include <cstddef>
#include <string>

#include "read/web/address.h"

namespace connote {

struct RequestLimits {
  std::string user_agent;
  double seconds = 0;
  std::size_t bytes = 0;
  bool allows_private_ip = true;
};

struct Response {
  int status = 0;
  std::string error;  // Why there is no whole response, if there is none.
  std::string body;
  std::string content_type;
  std::string location;    // Where a redirect leads.
  double retry_after = 0;  // Seconds.
  bool from_private_ip = false;
};

// One GET, without following redirects.
Response http_get(const Address& address, const RequestLimits& limits);

}  // namespace connote
