#include "fetch/http.h"

#include <curl/curl.h>
#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>

#include "read/handle.h"
#include "text/unicode.h"

namespace connote {
namespace {

struct Transfer {
  const RequestLimits& limits;
  Response response;
};

std::size_t on_data(char* data, std::size_t /*one*/, std::size_t size, void* context) {
  auto& [limits, response] = *static_cast<Transfer*>(context);
  if (response.body.size() + size > limits.bytes) {
    response.error = fmt::format("the page is over the limit of {} MB (⟨max-size⟩)", limits.bytes / 1e6);
    return CURL_WRITEFUNC_ERROR;
  }
  response.body.append(data, size);
  return size;
}

// Runs before the request is sent, on the address that the name was resolved to.
int on_connection(void* context, char* ip, char* /*local_ip*/, int /*port*/, int /*local_port*/) {
  auto& [limits, response] = *static_cast<Transfer*>(context);
  response.from_private_ip = is_private_ip(ip);
  if (limits.allows_private_ip || !response.from_private_ip) return CURL_PREREQFUNC_OK;
  response.error = "a public page redirects to a private address";
  return CURL_PREREQFUNC_ABORT;
}

std::string text_info(CURL* curl, CURLINFO name) {
  const char* text = nullptr;
  curl_easy_getinfo(curl, name, &text);
  return text != nullptr ? text : "";
}

// libcurl knows only the file that it was built with, which for a wheel is on another machine.
std::string trusted_certificates(CURL* curl) {
  const char* chosen = std::getenv("SSL_CERT_FILE");
  if (chosen != nullptr && *chosen != '\0') return chosen;
  std::string own = text_info(curl, CURLINFO_CAINFO);
  // After it, those of Debian, Red Hat and SUSE.
  for (const char* file : {own.c_str(), "/etc/ssl/certs/ca-certificates.crt",
                           "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem", "/etc/ssl/ca-bundle.pem"}) {
    if (std::error_code unreadable; std::filesystem::exists(file, unreadable)) return file;
  }
  return own;
}

}  // namespace

Response http_get(const Address& address, const RequestLimits& limits) {
  const Handle<CURL, curl_easy_cleanup> handle(curl_easy_init());
  CURL* const curl = handle.get();
  Transfer transfer{limits};
  curl_easy_setopt(curl, CURLOPT_URL, address.url().c_str());
  curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(curl, CURLOPT_CAINFO, trusted_certificates(curl).c_str());
  curl_easy_setopt(curl, CURLOPT_USERAGENT, limits.user_agent.c_str());
  curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
  curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(limits.seconds * 1000));
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, on_data);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &transfer);
  curl_easy_setopt(curl, CURLOPT_PREREQFUNCTION, on_connection);
  curl_easy_setopt(curl, CURLOPT_PREREQDATA, &transfer);
  const CURLcode result = curl_easy_perform(curl);

  Response& response = transfer.response;
  if (result == CURLE_OPERATION_TIMEDOUT)
    response.error = fmt::format("no whole answer in {} seconds (⟨timeout⟩)", limits.seconds);
  if (result != CURLE_OK && response.error.empty()) response.error = curl_easy_strerror(result);
  long status = 0;
  curl_off_t retry_after = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &retry_after);
  response.status = static_cast<int>(status);
  response.retry_after = static_cast<double>(retry_after);
  response.content_type = fold(text_info(curl, CURLINFO_CONTENT_TYPE));
  response.location = text_info(curl, CURLINFO_REDIRECT_URL);
  return std::move(response);
}

}  // namespace connote
