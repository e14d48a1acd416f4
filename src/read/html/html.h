#pragma once

#include <string>
#include <string_view>

#include "read/input_file.h"
#include "read/markup.h"
#include "read/reading.h"

namespace connote {

// A screenplay or a book if the page is one, else its article, with title, date, outlet and address.
// A news database's export is given whole. `address` is where the page is from, if the caller knows.
ReadDocument read_html(std::string_view html, const InputFile& file, std::string_view address = "");

// What a page says of itself, in schema.org's JSON, in Open Graph's tags or in plain HTML.
struct PageFacts {
  std::string title;
  std::string date;
  std::string outlet;
  std::string url;
  std::string article_body;
};

// `saved_from` is the address that a browser or `connote collect` has noted, if any.
PageFacts page_facts(Node root, std::string_view saved_from);

}  // namespace connote
