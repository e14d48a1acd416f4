#include "command.h"

#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <boost/scope/scope_exit.hpp>
#include <cstdint>
#include <filesystem>
#include <iostream>
#include <utility>

#include "completion.h"
#include "connote/error.h"
#include "connote/message.h"
#include "connote/output_path.h"
#include "connote/version.h"
#include "output.h"

namespace connote::cli {
namespace {

constexpr const char* kCheckUsage = "--check-usage";

std::string examples_footer(const std::vector<std::string>& examples) {
  return examples.empty() ? "" : fmt::format("Examples:\n  {}", fmt::join(examples, "\n  "));
}

// A group of commands that has no examples shows the first of each member.
void lend_examples(CLI::App& group) {
  std::vector<std::string> examples;
  for (CLI::App* member : group.get_subcommands({})) {
    lend_examples(*member);
    const std::vector<std::string> lines = CLI::detail::split(member->get_footer(), '\n');
    if (lines.size() > 1) examples.push_back(CLI::detail::trim_copy(lines[1]));
  }
  if (group.get_footer().empty()) group.footer(examples_footer(examples));
}

template <typename Value>
constexpr std::string_view kind_of() {
  if constexpr (std::same_as<Value, std::string>) {
    return "text";
  } else if constexpr (std::same_as<Value, std::filesystem::path>) {
    return "path";
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return std::is_integral_v<Value> ? "integer" : "number";
  } else {
    return kind_of<typename Value::value_type>();
  }
}

OptionOutline outline(const CLI::Option& option, const Declarations& declared) {
  const auto kind = declared.kinds.find(&option);
  OptionOutline result{.name = option.get_name(),
                       .help = declared.help.contains(&option) ? declared.help.at(&option) : "",
                       .kind = option.get_items_expected_max() > 0 ? "text" : "flag",
                       .value_name = option.get_type_name(),
                       .preset = option.get_default_str(),
                       .required = option.get_required(),
                       .repeated = option.get_items_expected_max() > 1};
  if (kind != declared.kinds.end()) result.kind = kind->second;
  for (const std::string& name : option.get_snames()) result.names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) result.names.push_back("--" + name);
  if (const auto choices = CLI::detail::split(option.get_type_name(), '|'); choices.size() > 1)
    result.choices = choices;
  return result;
}

CommandOutline outline(const CLI::App& app, const Declarations& declared) {
  CommandOutline result{.name = app.get_name(), .summary = app.get_description()};
  for (const CLI::Option* option : app.get_options())
    (option->nonpositional() ? result.options : result.arguments).push_back(outline(*option, declared));
  for (const CLI::App* member : app.get_subcommands({}))
    result.subcommands.push_back(outline(*member, declared));
  return result;
}

void protect_what_is_read(const CLI::App& command, const Declarations& declared) {
  std::vector<std::string> read;
  std::vector<std::string> written;
  for (const CLI::Option* option : command.get_options()) {
    const OptionOutline known = outline(*option, declared);
    if (known.kind != "path" && known.name != "INPUT" && known.value_name != "INPUT") continue;
    std::vector<std::string>& paths = known.name == "--output" || known.name == "--plot" ? written : read;
    paths.insert(paths.end(), option->results().begin(), option->results().end());
  }
  for (const std::string& path : written) check_output_path(read, path);
}

struct Program {
  explicit Program(const Commands& commands) {
    app.set_version_flag("--version", "connote " + std::string(version()));
    app.add_flag(kCheckUsage, "Check that the command after it is well formed, and do not run it");
    app.get_formatter()->enable_footer_formatting(false);
    Command program(&app, &declared);
    for (const auto& add : commands) add(program);
  }

  Declarations declared;
  CLI::App app{"connote measures how people are portrayed in news, screenplays and fiction.", "connote"};
};

thread_local Caller* current_caller = nullptr;

}  // namespace

Option& Option::required() {
  option_->required();
  return *this;
}

Option& Option::value_name(const std::string& name) {
  option_->type_name(name);
  return *this;
}

Option& Option::checked(const std::function<void(std::string)>& check) {
  option_->each(check);
  return *this;
}

Option& Option::comma_separated() {
  option_->delimiter(',');
  return *this;
}

Option& Option::range(double lowest, double highest) {
  option_->check(CLI::Range(lowest, highest).description(""));
  return *this;
}

Command Command::subcommand(const std::string& name, const std::string& summary,
                            const std::vector<std::string>& examples) {
  CLI::App* command = app_->add_subcommand(name, summary);
  command->footer(examples_footer(examples))->require_subcommand(0, 1);
  app_->require_subcommand(1);
  return {command, declared_};
}

CLI::Option* Command::described(CLI::Option* option, const std::string& help) {
  declared_->help[option] = help;
  return option->description(with_flags(help));
}

template <typename Value>
Option Command::option(const std::string& names, Value& value, const std::string& help) {
  CLI::Option* option = described(app_->add_option(names, value), help);
  declared_->kinds[option] = kind_of<Value>();
  if (option->nonpositional()) option->allow_extra_args(false);
  if constexpr (std::is_arithmetic_v<Value> || std::same_as<Value, std::string>) {
    if (value != Value{}) option->capture_default_str();
  }
  if (option->get_positional()) option->type_name("");
  return Option(option);
}

template Option Command::option(const std::string&, int&, const std::string&);
template Option Command::option(const std::string&, unsigned&, const std::string&);
template Option Command::option(const std::string&, std::uint64_t&, const std::string&);
template Option Command::option(const std::string&, double&, const std::string&);
template Option Command::option(const std::string&, std::optional<std::uint64_t>&, const std::string&);
template Option Command::option(const std::string&, std::optional<double>&, const std::string&);
template Option Command::option(const std::string&, std::string&, const std::string&);
template Option Command::option(const std::string&, std::filesystem::path&, const std::string&);
template Option Command::option(const std::string&, std::optional<std::string>&, const std::string&);
template Option Command::option(const std::string&, std::optional<std::filesystem::path>&,
                                const std::string&);
template Option Command::option(const std::string&, std::vector<std::string>&, const std::string&);
template Option Command::option(const std::string&, std::vector<std::filesystem::path>&, const std::string&);

Option Command::flag(const std::string& names, bool& value, const std::string& help) {
  return Option(described(app_->add_flag(names, value), help));
}

Option Command::choose(const std::string& names, const std::vector<std::string_view>& labels,
                       std::string_view preset, const std::string& help,
                       const std::function<void(std::size_t)>& set) {
  const std::vector<std::string> members(labels.begin(), labels.end());
  const auto take = [members, set](const std::string& label) {
    set(std::ranges::find(members, label) - members.begin());
  };
  return Option(described(app_->add_option_function<std::string>(names, take), help)
                    ->transform(CLI::IsMember(members, CLI::ignore_case).description(""))
                    ->type_name(fmt::to_string(fmt::join(members, "|")))
                    ->default_str(std::string(preset)));
}

void Command::run(std::function<void()> action) {
  const CLI::App* program = app_;
  while (program->get_parent() != nullptr) program = program->get_parent();
  app_->callback([program, command = app_, declared = declared_, action = std::move(action)] {
    if (program->count(kCheckUsage) > 0) return;
    protect_what_is_read(*command, *declared);
    action();
  });
}

Caller* caller() { return current_caller; }

void run_for(Caller& caller, const std::vector<std::string>& arguments, const Commands& commands) {
  const boost::scope::scope_exit restore(
      [outer = std::exchange(current_caller, &caller)] { current_caller = outer; });
  try {
    Program(commands).app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    // CLI11 starts a message about an option with its flag.
    std::string message = error.what();
    if (message.starts_with("--")) message.insert(message.find_first_of(": "), "⟩").replace(0, 2, "⟨");
    throw InputError(message);
  }
}

CommandOutline program_outline(const Commands& commands) {
  const Program program(commands);
  return outline(program.app, program.declared);
}

int run_program(int argc, char** argv, const Commands& commands) {
  Program program(commands);
  CLI::App& app = program.app;
  app.footer(examples_footer({"connote analyze articles.csv -o study", "connote people study --sort power",
                              "connote evidence study 'Ann Lee' --top 5", "connote compare --help"}));
  lend_examples(app);
  if (argc > 1 && argv[1] == kCompleteRequest) {
    std::cout << completions(outline(app, program.declared), std::vector<std::string>(argv + 2, argv + argc));
    return 0;
  }
  try {
    app.parse(argc, argv);
    return 0;
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    const std::vector<std::string> unknown = app.remaining(true);
    tell(argc == 1 ? app.help()
                   : "connote: " + (unknown.empty() ? error.what() : "Unknown argument: " + unknown.front()) +
                         "\nRun with --help for the usage.");
    return 2;
  } catch (const std::exception& error) {
    tell(std::string("connote: ") + error.what());
    return dynamic_cast<const InputError*>(&error) ? 2 : 1;
  }
}

}  // namespace connote::cli
