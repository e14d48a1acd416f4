#include "completion.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>

#include "commands.h"
#include "completion_scripts.h"

namespace connote::cli {
namespace {

// Where the words so far have led.
struct Place {
  const CommandOutline* command;
  // The option whose value comes next.
  const OptionOutline* option = nullptr;
  std::size_t arguments = 0;

  void take(std::string_view word) {
    // bash makes three words of --format=csv.
    if (word == "=") return;
    if (option != nullptr) {
      option = nullptr;
    } else if (word.starts_with('-') && word != "-") {
      for (const OptionOutline& known : command->options) {
        if (known.kind != "flag" && std::ranges::count(known.names, word) > 0) option = &known;
      }
    } else if (const auto found = std::ranges::find(command->subcommands, word, &CommandOutline::name);
               found != command->subcommands.end()) {
      command = &*found;
    } else {
      ++arguments;
    }
  }
};

}  // namespace

std::string completions(const CommandOutline& program, std::span<const std::string> words) {
  if (words.empty()) return "";
  Place place{&program};
  for (const std::string& word : words.first(words.size() - 1)) place.take(word);
  const std::string& typed = words.back();
  // The part of "--format=c" that each candidate repeats.
  const std::string stem = typed.substr(0, typed.starts_with("--") ? typed.find('=') + 1 : 0);
  if (!stem.empty()) place.take(stem.substr(0, stem.size() - 1));

  std::string lines;
  const auto offer = [&](const std::string& word, const std::string& description = "") {
    if (!(stem + word).starts_with(typed)) return;
    lines += stem + word + (description.empty() ? "" : '\t' + description) + '\n';
  };
  const CommandOutline& command = *place.command;
  if (place.option != nullptr) {
    for (const std::string& choice : place.option->choices) offer(choice);
  } else if (typed.starts_with('-')) {
    for (const OptionOutline& option : command.options) {
      for (const std::string& name : option.names) offer(name, option.help);
    }
  } else if (place.arguments < command.arguments.size()) {
    for (const std::string& choice : command.arguments[place.arguments].choices) offer(choice);
  } else if (place.arguments == 0) {
    for (const CommandOutline& subcommand : command.subcommands) offer(subcommand.name, subcommand.summary);
  }
  return lines;
}

void add_completion(Command& program) {
  Command command = program.subcommand(
      "completion", "Print the script that makes the Tab key complete commands and options",
      {"connote completion bash >> ~/.bashrc", "connote completion zsh >> ~/.zshrc",
       "connote completion fish > ~/.config/fish/completions/connote.fish"});
  enum class Shell : std::uint8_t { bash, zsh, fish };
  auto& shell = command.hold<std::optional<Shell>>();
  command.choice("SHELL", shell, {"bash", "zsh", "fish"}, "The shell that will read the script").required();
  command.run([&] {
    std::cout << std::array{kBashScript, kZshScript, kFishScript}.at(static_cast<std::size_t>(*shell));
  });
}

}  // namespace connote::cli
