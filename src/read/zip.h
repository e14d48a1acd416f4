#pragma once

#include <map>
#include <string>

#include "read/input_file.h"
#include "read/markup.h"

namespace connote {

// The parts of an xlsx, DOCX or EPUB file, but for pictures, fonts and other media. Nothing is written to
// disk.
class Zip {
 public:
  explicit Zip(InputFile file);

  bool contains(const std::string& part) const { return parts_.contains(part); }
  const std::string& at(const std::string& part) const;
  Markup xml(const std::string& part) const;
  const InputFile& file() const { return file_; }

 private:
  InputFile file_;
  std::map<std::string, std::string> parts_;
};

// The part that a link in the part `from` leads to.
std::string linked_part(const std::string& from, const std::string& link);

}  // namespace connote
