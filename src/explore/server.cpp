#include "explore/server.h"

#include <fmt/format.h>
#include <httplib.h>

#include <random>
#include <thread>

#include "connote/error.h"
#include "connote/message.h"

namespace connote {
namespace {

using httplib::Request;
using httplib::Response;

constexpr const char* kLoopback = "127.0.0.1";
constexpr std::size_t kLargestBody = 1 << 20;
constexpr const char* kText = "text/plain; charset=utf-8";

// 128 bits from the system's source of randomness.
std::string new_secret() {
  std::random_device device("/dev/urandom");
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", device(), device(), device(), device());
}

// Takes as long wherever the first difference lies.
bool starts_with_secret(std::string_view text, std::string_view secret) {
  if (text.size() < secret.size()) return false;
  int differences = 0;
  for (std::size_t at = 0; at < secret.size(); ++at) differences |= text[at] ^ secret[at];
  return differences == 0;
}

void refuse(Response& response, int status, const std::string& why) {
  response.status = status;
  response.set_content(why, kText);
}

}  // namespace

class Server::Listener {
 public:
  explicit Listener(Site site) : site_(std::move(site)), root_('/' + new_secret() + '/') {
    // The library's own options would let another program share the port.
    http_.set_socket_options([](socket_t) {});
    http_.set_tcp_nodelay(true);
    http_.set_payload_max_length(kLargestBody);
    // A connection serves one request, so the unread body of a refused one is never taken for the next.
    http_.set_keep_alive_max_count(1);
    // One that a browser opens ahead of need delays the end by this much.
    http_.set_keep_alive_timeout(1);
    http_.set_default_headers({{"Cache-Control", "no-store"},
                               {"Content-Security-Policy", "frame-ancestors 'none'"},
                               {"Cross-Origin-Resource-Policy", "same-origin"},
                               {"Referrer-Policy", "same-origin"},
                               {"X-Content-Type-Options", "nosniff"}});
    http_.set_pre_routing_handler([this](const Request& request, Response& response) {
      if (admits(request)) return httplib::Server::HandlerResponse::Unhandled;
      refuse(response, httplib::Forbidden_403, "Open the whole address that `connote explore` printed.");
      return httplib::Server::HandlerResponse::Handled;
    });
    http_.Get(root_, [this](const Request&, Response& response) {
      response.set_content(site_.page, "text/html; charset=utf-8");
    });
    http_.Post(root_ + ":name",
               [this](const Request& request, Response& response) { answer(request, response); });

    const int port = http_.bind_to_any_port(kLoopback);
    if (port < 0) throw std::runtime_error(fmt::format("Cannot listen on {}.", kLoopback));
    host_ = fmt::format("{}:{}", kLoopback, port);
    address_ = "http://" + host_ + root_;
    thread_ = std::thread([this] { http_.listen_after_bind(); });
    http_.wait_until_ready();
  }

  ~Listener() {
    http_.stop();
    thread_.join();
  }

  const std::string& address() const { return address_; }

 private:
  // Another site can point a name of its own at this address, which Host shows. Its pages can post to any
  // address, but then a browser says where they come from, and sends JSON only with the server's leave.
  bool admits(const Request& request) const {
    if (request.get_header_value("Host") != host_ || !starts_with_secret(request.path, root_)) return false;
    if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host_) return false;
    if (request.method != "POST") return true;
    return request.get_header_value("Sec-Fetch-Site", "same-origin") == "same-origin" &&
           request.get_header_value("Content-Type").starts_with("application/json");
  }

  void answer(const Request& request, Response& response) const {
    try {
      response.set_content(site_.answer(request.path_params.at("name"), request.body), "application/json");
    } catch (const InputError& mistake) {
      refuse(response, httplib::BadRequest_400, with_flags(mistake.what()));
    } catch (const std::exception& failure) {
      refuse(response, httplib::InternalServerError_500, with_flags(failure.what()));
    }
  }

  Site site_;
  std::string root_;
  std::string host_;
  std::string address_;
  httplib::Server http_;
  std::thread thread_;
};

Server::Server(Site site) : listener_(std::make_unique<Listener>(std::move(site))) {}
Server::~Server() = default;

const std::string& Server::address() const { return listener_->address(); }

}  // namespace connote
