#include <system_error>

#include "bindings.h"
#include "connote/error.h"
#include "connote/table.h"
#include "connote/version.h"

namespace connote::python {
namespace nb = nanobind;
namespace {

void raise_in_python(const std::exception_ptr& thrown, void* input_error) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    PyErr_SetObject(static_cast<PyObject*>(input_error), message(error.what()).ptr());
  } catch (const std::system_error& error) {
    PyErr_SetObject(PyExc_OSError, nb::make_tuple(error.code().value(), message(error.what())).ptr());
  }
}

void bind_errors(nb::module_& module) {
  const nb::object input_error = nb::steal(PyErr_NewExceptionWithDoc(
      "connote.InputError", "A wrong call or unusable input. The message names the place and the remedy.",
      PyExc_ValueError, nullptr));
  module.attr("InputError") = input_error;
  nb::register_exception_translator(raise_in_python, input_error.ptr());
}

}  // namespace

nb::str message(std::string_view text) {
  const std::string shown = printable(text);
  return nb::steal<nb::str>(PyUnicode_DecodeUTF8(shown.data(), std::ssize(shown), "backslashreplace"));
}

}  // namespace connote::python

NB_MODULE(_core, module) {
  // Objects that a user still holds at exit are no leak of connote's.
  nanobind::set_leak_warnings(false);
  module.attr("version") = connote::python::message(connote::version());
  connote::python::bind_errors(module);
  connote::python::bind_tables(module);
  connote::python::bind_commands(module);
  connote::python::bind_cluster(module);
}
