#pragma once

#include <nanobind/nanobind.h>

#include <memory>

namespace arrow {
class Table;
}

namespace connote::python {

// Tables cross by Arrow's C stream interface, with no copy. So Python's Arrow need not be the one that
// connote was built with.

// Reads an object that has __arrow_c_stream__. A stream of plain values gives one column, `text`.
std::shared_ptr<arrow::Table> import_table(nanobind::handle data);

// What __arrow_c_stream__ returns.
// A capsule, typed as any object since Python names that type only from 3.13.
nanobind::object export_table(std::shared_ptr<arrow::Table> table);

}  // namespace connote::python
