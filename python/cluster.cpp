#include "connote/cluster.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <span>

#include "bindings.h"
#include "connote/error.h"

namespace connote::python {
namespace nb = nanobind;
namespace fs = std::filesystem;
namespace {

template <typename Enum>
Enum chosen(const nb::kwargs& values, const char* option, std::span<const std::string_view> names) {
  const auto value = nb::cast<std::string>(values[option]);
  const auto found = std::ranges::find(names, value);
  if (found != names.end()) return static_cast<Enum>(found - names.begin());
  throw InputError(fmt::format("{} is one of {}, and not \"{}\".", option, names, value));
}

AnalyzeOptions options_of(const fs::path& study, const nb::kwargs& values) {
  const auto text = [&](const char* option) { return nb::cast<std::string>(values[option]); };
  return {.study = study,
          .read = {.text_column = text("text_column"),
                   .id_column = text("id_column"),
                   .date_column = text("date_column"),
                   .outlet_column = text("outlet_column"),
                   .date_order = chosen<DateOrder>(values, "date_order", kDateOrderNames)},
          .model = nb::cast<fs::path>(values["model"]),
          .roles = chosen<Roles>(values, "roles", kRolesNames),
          .cast = chosen<CastScope>(values, "cast", kCastScopeNames),
          .method = chosen<Method>(values, "method", kMethodNames),
          .keep_duplicates = nb::cast<bool>(values["keep_duplicates"]),
          .keep_non_english = nb::cast<bool>(values["keep_non_english"]),
          .boilerplate = {nb::cast<bool>(values["keep_boilerplate"]),
                          nb::cast<std::vector<std::string>>(values["boilerplate"])}};
}

// The cluster's functions are called on this thread, and what they raise passes through unchanged.
nb::typed<nb::list, nb::str> drive(const fs::path& study, const nb::callable& write_table,
                                   const nb::callable& run_tasks, const nb::kwargs& values) {
  const AnalyzeOptions options = options_of(study, values);
  const auto write = [&](const fs::path& folder) {
    const nb::gil_scoped_acquire python;
    return nb::cast<std::size_t>(write_table(folder));
  };
  const auto run = [&](const std::vector<std::string>& tasks) {
    const nb::gil_scoped_acquire python;
    nb::list encoded;
    for (const std::string& task : tasks) encoded.append(nb::bytes(task.data(), task.size()));
    std::vector<std::string> results;
    for (const nb::bytes& result : nb::cast<std::vector<nb::bytes>>(run_tasks(encoded)))
      results.emplace_back(result.c_str(), result.size());
    return results;
  };
  std::vector<std::string> notes;
  {
    const nb::gil_scoped_release others;
    notes = analyze_on_cluster(options, {write, run}).notes;
  }
  nb::list messages;
  for (const std::string& note : notes) messages.append(message(note));
  return messages;
}

nb::bytes run_one(TaskRunner& runner, const nb::bytes& task, unsigned threads) {
  const std::string_view bytes(task.c_str(), task.size());
  std::string result;
  {
    const nb::gil_scoped_release others;
    result = runner.run(bytes, threads);
  }
  return nb::bytes(result.data(), result.size());
}

}  // namespace

void bind_cluster(nb::module_& module) {
  module.def("analyze_on_cluster", drive);
  nb::class_<TaskRunner>(module, "TaskRunner").def(nb::init<>()).def("run", run_one);
}

}  // namespace connote::python
