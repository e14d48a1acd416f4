#pragma once

#include <string>
#include <string_view>

namespace connote {

// An HTTP response as an archive holds it.
struct HttpMessage {
  unsigned status = 0;
  std::string content_type;
  std::string body;     // Joined from its chunks, and unpacked.
  std::string problem;  // Why it cannot be read, if it cannot.
};

// Leaves the body empty unless it is text. Unpacks at most `most_bytes`.
HttpMessage parse_response(std::string_view bytes, std::size_t most_bytes);

// Whether a Content-Type is that of a page or of plain text.
bool is_page_or_text(std::string_view content_type);

}  // namespace connote
