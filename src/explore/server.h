#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace connote {

// What is served. Both may be called by several threads at once.
struct Site {
  std::string page;
  // Takes the name that follows the secret in the path and a JSON body, and gives JSON. An InputError's
  // message goes to the page.
  std::function<std::string(std::string_view name, const std::string& body)> answer;
};

// Serves a site on a free port of 127.0.0.1 for as long as it lives. It answers only requests that carry its
// secret and its own Host, and none that another site's page makes.
class Server {
 public:
  explicit Server(Site site);
  ~Server();

  // With the secret.
  const std::string& address() const;

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace connote
