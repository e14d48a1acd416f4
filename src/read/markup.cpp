#include "read/markup.h"

#include <fmt/format.h>
#include <libxml/HTMLparser.h>
#include <libxml/parser.h>
#include <libxml/xmlreader.h>

#include "read/handle.h"
#include "read/lines.h"

namespace connote {
namespace {

constexpr int kXmlOptions = XML_PARSE_NONET | XML_PARSE_NO_XXE | XML_PARSE_NOCDATA | XML_PARSE_NOERROR |
                            XML_PARSE_NOWARNING | XML_PARSE_IGNORE_ENC;
// HTML has no entities to expand, so `HUGE` only admits pages with large scripts, and 2,048 levels for 256.
constexpr int kHtmlOptions =
    HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC | HTML_PARSE_HUGE;

std::string_view view(const xmlChar* text) { return text ? reinterpret_cast<const char*>(text) : ""; }

const xmlAttr* attribute_named(const xmlNode* node, std::string_view name) {
  if (node == nullptr || node->type != XML_ELEMENT_NODE) return nullptr;
  const xmlAttr* attribute = node->properties;
  while (attribute != nullptr && view(attribute->name) != name) attribute = attribute->next;
  return attribute;
}

void append_text(const xmlNode* node, std::string& text) {
  if (Node(node).is_text()) text += view(node->content);
  if (node->type != XML_ELEMENT_NODE) return;
  for (const xmlNode* child = node->children; child != nullptr; child = child->next) append_text(child, text);
}

void collect(const xmlNode* node, std::string_view name, std::vector<Node>& found) {
  if (node == nullptr || node->type != XML_ELEMENT_NODE) return;
  for (const xmlNode* child = node->children; child != nullptr; child = child->next) {
    if (Node(child).name() == name) {
      found.emplace_back(child);
    } else {
      collect(child, name, found);
    }
  }
}

// A tree takes up to thirty times the memory of its text.
void check_tree_size(std::string_view text, const InputFile& file) {
  constexpr std::size_t kMostMebibytes = 64;
  if (text.size() >> 20 < kMostMebibytes) return;
  throw UnreadableFile(file, fmt::format("its markup is over the limit of {} MiB; split it", kMostMebibytes));
}

[[noreturn]] void fail(const InputFile& file, const xmlError* error) {
  if (error == nullptr || error->message == nullptr) throw UnreadableFile(file, "its XML is damaged");
  throw UnreadableFile(file, fmt::format("its markup is damaged or past a limit at line {} ({})", error->line,
                                         squeeze(error->message)));
}

}  // namespace

bool Node::is_text() const {
  return node_ != nullptr && (node_->type == XML_TEXT_NODE || node_->type == XML_CDATA_SECTION_NODE);
}

std::string_view Node::name() const {
  return node_ != nullptr && node_->type == XML_ELEMENT_NODE ? view(node_->name) : "";
}

bool Node::has_attribute(std::string_view name) const { return attribute_named(node_, name) != nullptr; }

std::string_view Node::attribute(std::string_view name) const {
  const xmlAttr* attribute = attribute_named(node_, name);
  return attribute != nullptr && Node(attribute->children).is_text() ? view(attribute->children->content)
                                                                     : "";
}

std::string Node::text() const {
  std::string text;
  if (node_ != nullptr) append_text(node_, text);
  return text;
}

std::vector<Node> Node::children() const {
  std::vector<Node> nodes;
  if (name().empty()) return nodes;
  for (const xmlNode* child = node_->children; child != nullptr; child = child->next) {
    if (child->type == XML_ELEMENT_NODE || Node(child).is_text()) nodes.emplace_back(child);
  }
  return nodes;
}

std::vector<Node> Node::children(std::string_view name) const {
  std::vector<Node> nodes = children();
  std::erase_if(nodes, [&](Node node) { return node.name() != name; });
  return nodes;
}

Node Node::child(std::string_view name) const {
  const std::vector<Node> nodes = children(name);
  return nodes.empty() ? Node() : nodes.front();
}

std::vector<Node> Node::find_all(std::string_view name) const {
  std::vector<Node> found;
  collect(node_, name, found);
  return found;
}

Node Node::find(std::string_view name) const {
  const std::vector<Node> nodes = find_all(name);
  return nodes.empty() ? Node() : nodes.front();
}

Markup::Markup(xmlDoc* tree) : tree_(tree, xmlFreeDoc) {}

Markup Markup::xml(std::string_view text, const InputFile& file) {
  check_tree_size(text, file);
  text = trim(text);
  const Handle<xmlParserCtxt, xmlFreeParserCtxt> parser(xmlNewParserCtxt());
  const Markup markup(
      xmlCtxtReadMemory(parser.get(), text.data(), text.size(), nullptr, "UTF-8", kXmlOptions));
  if (!markup.root()) fail(file, xmlCtxtGetLastError(parser.get()));
  return markup;
}

Markup Markup::html(std::string_view text, const InputFile& file) {
  check_tree_size(text, file);
  const Handle<htmlParserCtxt, htmlFreeParserCtxt> parser(htmlNewParserCtxt());
  const Markup markup(
      htmlCtxtReadMemory(parser.get(), text.data(), text.size(), nullptr, "UTF-8", kHtmlOptions));
  const xmlError* error = xmlCtxtGetLastError(parser.get());
  if (error != nullptr && error->code == XML_ERR_RESOURCE_LIMIT) fail(file, error);
  return markup;
}

Node Markup::root() const { return Node(xmlDocGetRootElement(tree_.get())); }

std::function<Node()> stream_elements(std::string_view xml, std::string_view name, const InputFile& file) {
  const std::shared_ptr<xmlTextReader> reader(
      xmlReaderForMemory(xml.data(), xml.size(), nullptr, nullptr, kXmlOptions), xmlFreeTextReader);
  return [reader, name, file] {
    int status = 0;
    while ((status = xmlTextReaderRead(reader.get())) == 1) {
      if (xmlTextReaderNodeType(reader.get()) != XML_READER_TYPE_ELEMENT) continue;
      if (view(xmlTextReaderConstLocalName(reader.get())) != name) continue;
      if (const xmlNode* element = xmlTextReaderExpand(reader.get())) return Node(element);
      break;
    }
    if (status != 0) fail(file, reader ? xmlTextReaderGetLastError(reader.get()) : nullptr);
    return Node();
  };
}

}  // namespace connote
