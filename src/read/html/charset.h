#pragma once

#include <string>
#include <string_view>

namespace connote {

// A page as UTF-8. As in a browser, its encoding is that of its byte-order mark, else that in `content_type`,
// which is HTTP's header, else the one that the page declares.
std::string decode_page(std::string_view bytes, std::string_view content_type = "");

}  // namespace connote
