#include "arrow_stream.h"

#include <arrow/c/bridge.h>
#include <arrow/c/helpers.h>
#include <arrow/table.h>

#include "connote/error.h"
#include "table/status.h"

namespace connote::python {
namespace nb = nanobind;
namespace {

constexpr const char* kCapsuleName = "arrow_array_stream";

void free_stream(void* pointer) noexcept {
  const std::unique_ptr<ArrowArrayStream> stream(static_cast<ArrowArrayStream*>(pointer));
  ArrowArrayStreamRelease(stream.get());
}

}  // namespace

std::shared_ptr<arrow::Table> import_table(nb::handle data) {
  const nb::object capsule = data.attr("__arrow_c_stream__")();
  auto* stream = static_cast<ArrowArrayStream*>(PyCapsule_GetPointer(capsule.ptr(), kCapsuleName));
  if (stream == nullptr) throw nb::python_error();
  // The stream's maker may have threads that need the interpreter.
  const nb::gil_scoped_release others_may_run;
  const auto values = arrow::ImportChunkedArray(stream);
  if (!values.ok()) throw InputError("The table cannot be read: " + values.status().message());
  const std::shared_ptr<arrow::DataType>& type = (*values)->type();
  if (type->id() != arrow::Type::STRUCT)
    return arrow::Table::Make(arrow::schema({{"text", type}}), {*values});
  // A column of structs becomes `source.name` and so on, as in JSON.
  return checked(arrow::Table::Make(arrow::schema(type->fields()), checked((*values)->Flatten()))->Flatten());
}

nb::object export_table(std::shared_ptr<arrow::Table> table) {
  auto stream = std::make_unique<ArrowArrayStream>();
  checked(arrow::ExportRecordBatchReader(std::make_shared<arrow::TableBatchReader>(std::move(table)),
                                         stream.get()));
  return nb::capsule(stream.release(), kCapsuleName, free_stream);
}

}  // namespace connote::python
