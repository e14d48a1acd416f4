#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace connote::cli {

// What completion needs to know of an option or a positional argument.
struct OptionOutline {
  // "-o" and "--output". A positional argument has none.
  std::vector<std::string> names;
  std::string help;
  bool takes_value = true;
  std::vector<std::string> choices;
};

struct CommandOutline {
  std::string name;
  std::string summary;
  std::vector<OptionOutline> options;
  std::vector<OptionOutline> arguments;
  std::vector<CommandOutline> subcommands;
};

// The scripts in cli/completion call the program with this word, and then with those typed so far.
inline constexpr std::string_view kCompleteRequest = "__complete";

// What the last of `words` may become: a line each, with a tab before any description.
std::string completions(const CommandOutline& program, std::span<const std::string> words);

}  // namespace connote::cli
