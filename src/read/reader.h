#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "connote/input.h"
#include "read/reading.h"
#include "text/document.h"

namespace connote {

// A file or row that gives no document.
struct Unread {
  std::string id;
  std::string source;
  std::string reason;
};

using ReadResult = std::variant<Document, Unread>;

// When a table's ids and dates are checked. Ahead of its first document takes a pass of its own, which is
// worth it before slow work.
enum class Checks { ahead, on_the_way };

// Reads files, folders and standard input ("-") one document at a time, always in the same order.
//
// Metadata has distinct names and never "text" or "doc_id". Whatever the input calls them, the date is `date`
// (ISO, as iso_date gives it) and the outlet is `outlet`; `title`, `url` and `work` are in lower case.
class DocumentReader {
 public:
  // Throws InputError for an input that does not exist and for two files with one id.
  DocumentReader(const std::vector<std::string>& inputs, ReadOptions options = {},
                 Checks checks = Checks::ahead);
  ~DocumentReader();

  // Nothing at the end. Throws InputError for a repeated id, an unclear column, and a table that is named as
  // an input and cannot be read.
  std::optional<ReadResult> next();

  // Starts again at the first document. Standard input and pipes give what they gave before.
  void rewind();

  // The tags of the screenplay that next() last gave, one for each line of its text. Else empty.
  const std::vector<LineTag>& line_tags() const;

  // From 0 to 1, by bytes.
  double progress() const;

  // What the user should hear of, such as ids in --meta that match nothing. Complete once next() has ended.
  std::vector<std::string> warnings() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace connote
