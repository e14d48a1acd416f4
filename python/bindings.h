#pragma once

#include <nanobind/nanobind.h>

#include <string_view>

namespace connote::python {

using WithoutGil = nanobind::call_guard<nanobind::gil_scoped_release>;

// The parts of connote._core. connote/_core.pyi has their types.
void bind_tables(nanobind::module_& module);
void bind_commands(nanobind::module_& module);
void bind_cluster(nanobind::module_& module);

// A message that is safe to print, whatever the bytes of the paths and names in it.
nanobind::str message(std::string_view text);

}  // namespace connote::python
