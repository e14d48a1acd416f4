#include "connote/explore.h"

#include <atomic>
#include <chrono>
#include <csignal>
#include <iostream>
#include <thread>

#include "commands.h"
#include "output.h"
#include "question.h"

namespace connote::cli {
namespace {

constexpr std::chrono::milliseconds kPause(50);

std::atomic<bool> interrupted = false;

// A second signal ends the program at once.
void stop_on(int signal) {
  std::signal(signal, [](int caught) {
    interrupted = true;
    std::signal(caught, SIG_DFL);
  });
}

}  // namespace

void add_explore(Command& program) {
  Command command = program.subcommand("explore", "Read, correct and code a study in the browser",
                                       {"connote explore study", "connote explore study --no-browser"});
  auto& study = add_study_argument(command);
  auto& no_browser = command.hold<bool>();
  command.flag("--no-browser", no_browser, "Only print the address");
  command.run([&] {
    const Explorer explorer(study);
    if (caller() != nullptr) {
      tell(explorer.address());
    } else {
      for (const int signal : {SIGINT, SIGTERM}) stop_on(signal);
      std::cout << explorer.address() << '\n' << std::flush;
    }
    const bool opened = !no_browser && explorer.open_browser();
    tell(
        std::string(opened ? "That address is opening in your browser." : "Open that address in a browser.") +
        " It works until you press Ctrl-C.");
    while (!interrupted) {
      std::this_thread::sleep_for(kPause);
      // A caller ends the command by throwing from here.
      if (caller() != nullptr) caller()->show_progress("");
    }
  });
}

}  // namespace connote::cli
