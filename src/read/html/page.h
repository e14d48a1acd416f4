#pragma once

#include <string>
#include <vector>

#include "read/markup.h"

namespace connote {

// What a page shows, as blocks of text in order and the elements around them.
struct WebPage {
  struct Block {
    std::string text;
    std::size_t linked_bytes = 0;
    std::size_t element = 0;  // The nearest that holds all of it.
    int heading_level = 0;    // 1 for h1, and 0 outside headings.
  };

  // Holds the blocks from `begin` up to `end`. Parents come before their children, and the first is its own.
  struct Element {
    Node node;
    std::size_t parent = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  std::vector<Block> blocks;
  std::vector<Element> elements;
};

WebPage flatten_page(Node root);

// All of its blocks, with blank lines between them.
std::string whole_text(const WebPage& page);

// The article of a page, without its headline, captions, menus, comments and teasers.
std::vector<std::string> main_text(const WebPage& page);

}  // namespace connote
