#include "read/web/address.h"

#include <curl/curl.h>
#include <fmt/format.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>

#include "read/handle.h"
#include "read/pattern.h"
#include "text/unicode.h"

namespace connote {
namespace {

std::string part_of(CURLU* url, CURLUPart part, unsigned flags = 0) {
  char* text = nullptr;
  curl_url_get(url, part, &text, flags);
  const Handle<char, curl_free> owned(text);
  return text != nullptr ? text : "";
}

}  // namespace

std::optional<Address> parse_address(std::string_view url) {
  static const Pattern kOtherScheme(R"(^[a-zA-Z]+:[^\d/])");
  const Handle<CURLU, curl_url_cleanup> parsed(curl_url());
  std::string text(url);
  RE2::GlobalReplace(&text, " ", "%20");
  if (RE2::PartialMatch(text, kOtherScheme) ||
      curl_url_set(parsed.get(), CURLUPART_URL, text.c_str(), CURLU_DEFAULT_SCHEME) != CURLUE_OK) {
    return std::nullopt;
  }
  const std::string scheme = part_of(parsed.get(), CURLUPART_SCHEME);
  if (scheme != "http" && scheme != "https") return std::nullopt;
  Address address{.host = fold(part_of(parsed.get(), CURLUPART_HOST)),
                  .path = part_of(parsed.get(), CURLUPART_PATH)};
  // A lone word, such as a column's name, is not taken for a host.
  if (text.find("://") == std::string::npos && address.host.find('.') == std::string::npos)
    return std::nullopt;
  const std::string port = part_of(parsed.get(), CURLUPART_PORT, CURLU_NO_DEFAULT_PORT);
  const std::string query = part_of(parsed.get(), CURLUPART_QUERY);
  address.origin = scheme + "://" + address.host + (port.empty() ? "" : ":" + port);
  if (!query.empty()) address.path += "?" + query;
  return address;
}

std::string page_name(const Address& address) {
  constexpr std::size_t kReadableBytes = 80;
  static const Pattern kDashes("--+");
  std::string name =
      (address.host + address.path.substr(0, address.path.find('?'))).substr(0, kReadableBytes) + "-";
  std::ranges::replace_if(
      name, [](unsigned char byte) { return byte >= 0x80 || std::isalnum(byte) == 0; }, '-');
  RE2::GlobalReplace(&name, kDashes, "-");
  const std::string url = address.url();
  return fmt::format("{}{:012x}", name.substr(name.starts_with('-') ? 1 : 0),
                     XXH3_64bits(url.data(), url.size()) >> 16);
}

std::string percent_decoded(std::string_view text) {
  if (text.empty()) return "";
  int size = 0;
  const Handle<char, curl_free> decoded(curl_easy_unescape(nullptr, text.data(), text.size(), &size));
  return decoded ? std::string(decoded.get(), size) : "";
}

bool is_private_ip(const std::string& ip) {
  static const Pattern kPrivate(
      R"((?i)^(?:::ffff:)?(?:0|10|127|169\.254|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.)"
      R"(|^::1?$|^f[cd][[:xdigit:]]{2}:|^fe[89ab][[:xdigit:]]:)");
  return RE2::PartialMatch(ip, kPrivate);
}

}  // namespace connote
