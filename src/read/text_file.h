#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include <optional>
#include "read/input_file.h"

namespace connote {

// Everything here gives valid UTF-8 without a byte-order mark, from UTF-8, UTF-16, UTF-32 or Windows-1252.

// The whole text of a file, which may be compressed. Throws InputError if it is missing or binary.
std::string read_text(const std::filesystem::path& path);
std::string read_text(const InputFile& file);

std::string decode(std::string_view bytes);
// In the encoding that a file declares. Nothing if ICU knows none of that name.
std::optional<std::string> decode_as(std::string_view bytes, const std::string& charset);

// Throws UnreadableFile if the start of a decoded file is full of control characters.
void refuse_binary(const InputFile& file, std::string_view text);

class Decoder;

// The text of a file of any size, through a window that moves forward.
class TextStream {
 public:
  explicit TextStream(InputFile file);
  ~TextStream();

  // The next `size` bytes, or all that are left. Valid until the next peek.
  std::string_view peek(std::size_t size);
  // The text up to and including the next CR or LF, or the first kMaxDocumentBytes of it.
  std::string_view peek_line();
  void skip_to_line_end();
  void skip(std::size_t size) { begin_ += size; }

  double fraction_read() const;
  const InputFile& file() const { return bytes_.file(); }

 private:
  ByteStream bytes_;
  std::unique_ptr<Decoder> decoder_;
  std::string window_;
  std::size_t begin_ = 0;
  std::size_t dropped_ = 0;  // Bytes of text before the window.
  bool ended_ = false;
};

}  // namespace connote
