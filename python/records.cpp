#include "records.hpp"

#include <nanobind/stl/string.h>

namespace python {
namespace {

namespace nb = nanobind;

nb::bytes utf8_of(nb::handle text, const char* errors) {
  return nb::borrow<nb::bytes>(text.attr("encode")("utf-8", errors));
}

std::optional<std::string> parse_json(std::string_view json) try {
  const nb::object value =
      nb::module_::import_("json").attr("loads")(nb::str(json.data(), json.size()));
  if (!nb::isinstance<nb::str>(value)) return "";
  const nb::bytes bytes = utf8_of(value, "strict");
  return std::string(bytes.c_str(), bytes.size());
} catch (const nb::python_error& error) {
  if (!error.matches(PyExc_ValueError)) throw;
  return std::nullopt;
}

}  // namespace

std::vector<inarow::NamedRecord> read_records(const nb::str& text,
                                              const inarow::PartialRules& options) try {
  const nb::bytes bytes = utf8_of(text, "surrogatepass");  // refused where it matters
  inarow::RecordCollector collector;
  read_games(inarow::source_of({bytes.c_str(), bytes.size()}), options, collector, parse_json);
  return std::move(collector.records);
} catch (const inarow::ReadError& error) {
  const nb::object type = nb::module_::import_("inarow.values").attr("ReadError");
  const auto [line, column] = error.position();
  PyErr_SetObject(type.ptr(), type(error.what(), line, column).ptr());
  throw nb::python_error();
}

}  // namespace python
