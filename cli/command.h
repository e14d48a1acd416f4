#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "caller.h"
#include "outline.h"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
class Option;
}  // namespace CLI

namespace connote::cli {

// One option or positional argument.
class Option {
 public:
  explicit Option(CLI::Option* option) : option_(option) {}

  Option& required();
  // What --help calls the value: "FILE".
  Option& value_name(const std::string& name);
  // Lets one use of a list's option give several values.
  Option& comma_separated();
  Option& range(double lowest, double highest);
  // Calls `check` with each value before the command runs. It refuses one by throwing.
  Option& checked(const std::function<void(std::string)>& check);

 private:
  CLI::Option* option_;
};

// What the commands declare beyond what CLI11 keeps.
struct Declarations {
  std::vector<std::shared_ptr<void>> held;
  std::map<const CLI::Option*, std::string_view> kinds;
  std::map<const CLI::Option*, std::string> help;  // With its options not yet spelled.
};

// A command of the program and of the Python package. It fronts CLI11, which takes long to compile, so that
// one file includes that.
class Command {
 public:
  Command(CLI::App* app, Declarations* declared) : app_(app), declared_(declared) {}

  // Each example is a command line for --help.
  Command subcommand(const std::string& name, const std::string& summary,
                     const std::vector<std::string>& examples = {});

  // `names` is "-o,--output" for an option and "INPUT" for a positional argument. command.cpp lists the types
  // of value. A list takes one value each time that its option is given, or all remaining arguments.
  template <typename Value>
  Option option(const std::string& names, Value& value, const std::string& help);

  Option flag(const std::string& names, bool& value, const std::string& help);

  // An option whose value is one of `labels`, which name the enumerators of `value` in their order.
  template <typename Enum>
  Option choice(const std::string& names, Enum& value, const std::vector<std::string_view>& labels,
                const std::string& help) {
    return choose(names, labels, labels.at(static_cast<std::size_t>(value)), help,
                  [&value](std::size_t at) { value = static_cast<Enum>(at); });
  }
  template <typename Enum>
  Option choice(const std::string& names, std::optional<Enum>& value,
                const std::vector<std::string_view>& labels, const std::string& help) {
    return choose(names, labels, "", help, [&value](std::size_t at) { value = static_cast<Enum>(at); });
  }

  // A value that lives as long as the command, for options to fill.
  template <typename Value>
  Value& hold() {
    auto value = std::make_shared<Value>();
    declared_->held.push_back(value);
    return *value;
  }

  // What the command does once its options are read. It reports failure by throwing. It does not run if -o or
  // --plot names a file that an INPUT or another path option names.
  void run(std::function<void()> action);

 private:
  CLI::Option* described(CLI::Option* option, const std::string& help);
  Option choose(const std::string& names, const std::vector<std::string_view>& labels,
                std::string_view preset, const std::string& help,
                const std::function<void(std::size_t)>& set);

  CLI::App* app_;
  Declarations* declared_;
};

// Each adds a command to the program.
using Commands = std::vector<void (*)(Command&)>;

// Runs the command that the arguments name. Returns 0, or 2 for a wrong call or unusable input, or else 1.
int run_program(int argc, char** argv, const Commands& commands);

// Runs it for a caller, and throws what it throws. A wrong call is an InputError.
void run_for(Caller& caller, const std::vector<std::string>& arguments, const Commands& commands);

CommandOutline program_outline(const Commands& commands);

}  // namespace connote::cli
