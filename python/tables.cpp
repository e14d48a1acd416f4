#include <arrow/array/builder_binary.h>
#include <arrow/table.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "arrow_stream.h"
#include "bindings.h"
#include "connote/chart.h"
#include "connote/memory_table.h"
#include "table/aligned.h"
#include "table/status.h"

namespace connote::python {
namespace nb = nanobind;
using namespace nb::literals;
namespace {

// Each cell is a str or None.
std::shared_ptr<arrow::Array> text_column(const nb::list& cells) {
  arrow::LargeStringBuilder column;
  for (const nb::handle cell : cells) {
    if (cell.is_none()) {
      checked(column.AppendNull());
      continue;
    }
    // Half of a surrogate pair becomes one question mark, so that offsets still count in the user's string.
    const auto bytes = nb::steal<nb::bytes>(PyUnicode_AsEncodedString(cell.ptr(), "utf-8", "replace"));
    if (!bytes.is_valid()) throw nb::python_error();
    checked(column.Append(std::string_view(bytes.c_str(), bytes.size())));
  }
  return checked(column.Finish());
}

Table from_columns(const std::vector<std::string>& names, const std::vector<nb::list>& columns) {
  arrow::FieldVector fields;
  arrow::ArrayVector arrays;
  for (const std::string& name : names) fields.push_back(arrow::field(name, arrow::large_utf8()));
  for (const nb::list& cells : columns) arrays.push_back(text_column(cells));
  Table table = {arrow::Table::Make(arrow::schema(std::move(fields)), arrays)};
  checked(table.data->Validate());
  return table;
}

Table from_arrow(nb::handle data, std::vector<std::string> notes, std::string question) {
  return {import_table(data), std::move(notes), std::move(question)};
}

Table head(Table table, std::int64_t rows) {
  table.data = table.data->Slice(0, rows);
  return table;
}

template <std::string (Chart::*kDraw)() const>
nb::bytes file_of(const Chart& chart) {
  const std::string bytes = [&] {
    const nb::gil_scoped_release others_may_run;
    return (chart.*kDraw)();
  }();
  return nb::bytes(bytes.data(), bytes.size());
}

void bind_chart(nb::module_& module) {
  nb::class_<Chart>(module, "Chart")
      .def("spec", &Chart::spec)
      .def("svg", &Chart::svg, WithoutGil())
      .def("html", &Chart::html, WithoutGil())
      .def("png", file_of<&Chart::png>)
      .def("pdf", file_of<&Chart::pdf>)
      .def("save", &Chart::save, "path"_a, WithoutGil());
}

}  // namespace

void bind_tables(nb::module_& module) {
  bind_chart(module);
  nb::class_<Table>(module, "Table")
      .def_static("from_arrow", from_arrow, "data"_a, "notes"_a = std::vector<std::string>(),
                  "question"_a = "")
      .def_static("from_columns", from_columns, "names"_a, "columns"_a)
      .def_prop_ro("rows", [](const Table& table) { return table.data->num_rows(); })
      .def_prop_ro("columns", [](const Table& table) { return table.data->ColumnNames(); })
      .def_ro("question", &Table::question)
      .def_ro("notes", &Table::notes)
      .def("stream", [](const Table& table) { return export_table(table.data); })
      .def("chart", nb::overload_cast<const Table&>(chart), WithoutGil())
      .def("head", head, "rows"_a)
      .def("aligned_text", aligned_text)
      .def("aligned_cells", aligned_cells);

  nb::class_<MemoryTable>(module, "MemoryTable")
      .def(
          "__init__",
          [](MemoryTable* self, const Table& table, const std::string& name) {
            new (self) MemoryTable(table.data, name);
          },
          "table"_a, "name"_a)
      .def_prop_ro("path", &MemoryTable::path);
}

}  // namespace connote::python
