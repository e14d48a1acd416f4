#include "table/graphml.h"

#include <fmt/format.h>
#include <libxml/xmlwriter.h>

#include <array>
#include <memory>

#include "table/cells.h"
#include "table/whole_file.h"

namespace connote {
namespace {

// GraphML's name for each alternative of Cell.
constexpr std::array<std::string_view, 6> kTypeNames = {"double", "string", "boolean",
                                                        "long",   "float",  "double"};

class XmlText {
 public:
  XmlText() {
    check(xmlTextWriterSetIndent(writer_.get(), 1));
    check(xmlTextWriterStartDocument(writer_.get(), nullptr, "UTF-8", nullptr));
  }

  void open(const std::string& element,
            std::initializer_list<std::pair<std::string, std::string>> attributes) {
    check(xmlTextWriterStartElement(writer_.get(), as_xml(element)));
    for (const auto& [name, value] : attributes)
      check(xmlTextWriterWriteAttribute(writer_.get(), as_xml(name), as_xml(printable(value))));
  }

  // XML cannot hold control characters, even escaped.
  void text(const std::string& content) {
    check(xmlTextWriterWriteString(writer_.get(), as_xml(printable(content))));
  }
  void close() { check(xmlTextWriterEndElement(writer_.get())); }

  std::string_view finish() {
    check(xmlTextWriterEndDocument(writer_.get()));
    return reinterpret_cast<const char*>(xmlBufferContent(buffer_.get()));
  }

 private:
  static const xmlChar* as_xml(const std::string& text) {
    return reinterpret_cast<const xmlChar*>(text.c_str());
  }
  static void check(int result) {
    if (result < 0) throw std::runtime_error("Cannot write the graph as XML.");
  }

  std::shared_ptr<xmlBuffer> buffer_{xmlBufferCreate(), xmlBufferFree};
  std::shared_ptr<xmlTextWriter> writer_{xmlNewTextWriterMemory(buffer_.get(), 0), xmlFreeTextWriter};
};

// The nodes or the edges.
struct Items {
  std::string element;
  const Table& table;
  std::size_t id_columns;

  std::string key(std::size_t column) const { return fmt::format("{}{}", element, column); }

  void declare_keys(XmlText& xml) const {
    const std::vector<std::string> names = column_names(table);
    std::vector<std::size_t> types(names.size());
    for_each_row(table, [&](std::span<const Cell> cells) {
      for (std::size_t at = 0; at < cells.size(); ++at) types[at] = std::max(types[at], cells[at].index());
    });
    for (std::size_t at = id_columns; at < names.size(); ++at) {
      xml.open("key", {{"id", key(at)},
                       {"for", element},
                       {"attr.name", names[at]},
                       {"attr.type", std::string(kTypeNames[types[at]])}});
      xml.close();
    }
  }

  void write(XmlText& xml) const {
    for_each_row(table, [&](std::span<const Cell> cells) {
      id_columns == 1 ? xml.open(element, {{"id", cell_text(cells[0])}})
                      : xml.open(element, {{"source", cell_text(cells[0])}, {"target", cell_text(cells[1])}});
      for (std::size_t at = id_columns; at < cells.size(); ++at) {
        if (std::holds_alternative<std::monostate>(cells[at])) continue;
        xml.open("data", {{"key", key(at)}});
        xml.text(cell_text(cells[at]));
        xml.close();
      }
      xml.close();
    });
  }
};

}  // namespace

void write_graphml_file(const Table& nodes, const Table& edges, const std::filesystem::path& path) {
  const std::array<Items, 2> kinds = {{{"node", nodes, 1}, {"edge", edges, 2}}};
  XmlText xml;
  xml.open("graphml", {{"xmlns", "http://graphml.graphdrawing.org/xmlns"}});
  for (const Items& items : kinds) items.declare_keys(xml);
  xml.open("graph", {{"edgedefault", "directed"}});
  for (const Items& items : kinds) items.write(xml);
  replace_file(path, xml.finish());
}

}  // namespace connote
