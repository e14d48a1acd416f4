#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "read/input_file.h"

struct _xmlNode;  // NOLINT: libxml2 chose the name.
struct _xmlDoc;   // NOLINT

namespace connote {

// An element or a piece of text in an XML or HTML tree. A missing node is false, and empty in every way.
// Names of elements and attributes are without their namespace prefix.
class Node {
 public:
  Node() = default;
  explicit Node(const _xmlNode* node) : node_(node) {}

  explicit operator bool() const { return node_ != nullptr; }
  bool is_text() const;
  std::string_view name() const;
  bool has_attribute(std::string_view name) const;
  std::string_view attribute(std::string_view name) const;
  // All the text in the node.
  std::string text() const;

  std::vector<Node> children() const;
  std::vector<Node> children(std::string_view name) const;
  Node child(std::string_view name) const;
  // The outermost elements of that name under this one, in order.
  std::vector<Node> find_all(std::string_view name) const;
  Node find(std::string_view name) const;

 private:
  const _xmlNode* node_ = nullptr;
};

// A parsed tree. No DTD or external entity is loaded, no declared entity expanded, and nesting is limited.
class Markup {
 public:
  // Both take UTF-8, whatever the text declares.
  static Markup xml(std::string_view text, const InputFile& file);
  static Markup html(std::string_view text, const InputFile& file);

  Node root() const;

 private:
  explicit Markup(_xmlDoc* tree);

  std::shared_ptr<_xmlDoc> tree_;
};

// Gives the elements of one name in turn, each valid until the next, without building the whole tree.
// The text must outlive the function.
std::function<Node()> stream_elements(std::string_view xml, std::string_view name, const InputFile& file);

}  // namespace connote
