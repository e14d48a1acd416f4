#include "commands.h"

#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "bindings.h"
#include "call.h"
#include "connote/message.h"

namespace connote::python {
namespace nb = nanobind;
using namespace nb::literals;
namespace {

void bind_outlines(nb::module_& module) {
  using cli::CommandOutline;
  using cli::OptionOutline;
  nb::class_<OptionOutline>(module, "Option")
      .def_ro("name", &OptionOutline::name)
      .def_ro("help", &OptionOutline::help)
      .def_ro("kind", &OptionOutline::kind)
      .def_ro("value_name", &OptionOutline::value_name)
      .def_ro("choices", &OptionOutline::choices)
      .def_ro("preset", &OptionOutline::preset)
      .def_ro("required", &OptionOutline::required)
      .def_ro("repeated", &OptionOutline::repeated);
  nb::class_<CommandOutline>(module, "Command")
      .def_ro("name", &CommandOutline::name)
      .def_ro("summary", &CommandOutline::summary)
      .def_ro("arguments", &CommandOutline::arguments)
      .def_ro("options", &CommandOutline::options)
      .def_ro("subcommands", &CommandOutline::subcommands);
  module.def("outline", [] { return cli::program_outline(cli::all_commands()); });
}

void open_folder(OpenStudy* self, const std::filesystem::path& folder) {
  new (self) OpenStudy{folder, Study(folder)};
}

// Arguments are bytes, as a path need not be UTF-8.
void start(Call* self, const std::vector<nb::bytes>& arguments, std::optional<OpenStudy> study) {
  std::vector<std::string> words;
  words.reserve(arguments.size());
  for (const nb::bytes& word : arguments) words.emplace_back(word.c_str(), word.size());
  new (self) Call(std::move(words), std::move(study));
}

nb::typed<nb::list, nb::str> notes_of(const Call& call) {
  nb::list notes;
  for (const std::string& note : call.notes()) notes.append(message(note));
  return notes;
}

using Spell = std::function<std::string(std::string_view name, std::string_view value)>;

std::string spelled_by(std::string_view text, const Spell& spell) {
  return spelled(text, [&](NamedOption option) { return spell(option.name, option.value); });
}

}  // namespace

void bind_commands(nb::module_& module) {
  bind_outlines(module);
  module.def("spelled", spelled_by, "message"_a, "spell"_a);
  nb::class_<OpenStudy>(module, "OpenStudy").def("__init__", open_folder, "folder"_a, WithoutGil());
  nb::class_<Call>(module, "Call")
      .def("__init__", start, "arguments"_a, "study"_a.none())
      .def("wait", &Call::wait, "seconds"_a, WithoutGil())
      .def("cancel", &Call::cancel)
      .def("progress", &Call::progress)
      .def("notes", notes_of)
      .def("table", &Call::table, WithoutGil());
}

}  // namespace connote::python
