#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace connote {

// Runs web/headless.js in QuickJS, which reaches no file and no network. Use it on the thread that made it.
class ChartEngine {
 public:
  enum class Load { specifications, vega };

  explicit ChartEngine(Load load);
  ~ChartEngine();

  // Calls one of the script's functions, and waits for its result. Throws std::runtime_error if it fails.
  std::string call(const char* function, std::string_view argument);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace connote
