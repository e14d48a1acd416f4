#include "read/text_file.h"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <utility>

#include "read/handle.h"

namespace connote {
namespace {

constexpr std::string_view kByteOrderMark = "\ufeff";

// Only UTF-16 and UTF-32 are taken from the detector. Between UTF-8 and the one-byte encodings, detectors
// guess from letter frequencies, and garble English with a few accents or curly quotes.
std::string encoding_of(std::string_view head) {
  constexpr std::size_t kEnoughBytes = 256;
  constexpr int kCertain = 100;
  UErrorCode status = U_ZERO_ERROR;
  const Handle<UCharsetDetector, ucsdet_close> detector(ucsdet_open(&status));
  head = head.substr(0, kEnoughBytes);
  ucsdet_setText(detector.get(), head.data(), head.size(), &status);
  const UCharsetMatch* match = ucsdet_detect(detector.get(), &status);
  if (match == nullptr || ucsdet_getConfidence(match, &status) < kCertain) return "UTF-8";
  const std::string name = ucsdet_getName(match, &status);
  return name.starts_with("UTF-") ? name : "UTF-8";
}

void read_as_windows_1252(const void* /*context*/, UConverterToUnicodeArgs* arguments, const char* bytes,
                          int32_t size, UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;
  const icu::UnicodeString text(bytes, size, "windows-1252");
  *status = U_ZERO_ERROR;
  ucnv_cbToUWriteUChars(arguments, text.getBuffer(), text.length(), 0, status);
}

}  // namespace

void refuse_binary(const InputFile& file, std::string_view text) {
  constexpr std::size_t kEnoughBytes = std::size_t{64} << 10;
  text = text.substr(0, kEnoughBytes);
  const std::size_t controls = std::ranges::count_if(
      text, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < '\x1a'); });
  if (controls > 2 && controls * 50 > text.size()) throw UnreadableFile(file, "the file is binary, not text");
}

class Decoder {
 public:
  explicit Decoder(std::string_view head) {
    const std::string encoding = encoding_of(head);
    UErrorCode status = U_ZERO_ERROR;
    from_.reset(ucnv_open(encoding.c_str(), &status));
    to_.reset(ucnv_open("UTF-8", &status));
    if (encoding == "UTF-8") {
      ucnv_setToUCallBack(from_.get(), read_as_windows_1252, nullptr, nullptr, nullptr, &status);
    }
    if (U_FAILURE(status)) throw std::runtime_error(u_errorName(status));
  }

  void append(std::string_view bytes, bool last, std::string& text) {
    const char* source = bytes.empty() ? "" : bytes.data();
    const char* const end = source + bytes.size();
    for (UErrorCode status = U_BUFFER_OVERFLOW_ERROR; status == U_BUFFER_OVERFLOW_ERROR;) {
      status = U_ZERO_ERROR;
      char* target = block_.data();
      ucnv_convertEx(to_.get(), from_.get(), &target, block_.end(), &source, end, pivot_.data(),
                     &pivot_source_, &pivot_target_, pivot_.end(), false, last, &status);
      std::string_view decoded(block_.data(), target);
      if (at_start_ && decoded.starts_with(kByteOrderMark)) decoded.remove_prefix(kByteOrderMark.size());
      at_start_ = false;
      text += decoded;
    }
  }

 private:
  Handle<UConverter, ucnv_close> from_;
  Handle<UConverter, ucnv_close> to_;
  std::array<char, 8192> block_{};
  std::array<UChar, 1024> pivot_{};
  UChar* pivot_source_ = pivot_.data();
  UChar* pivot_target_ = pivot_.data();
  bool at_start_ = true;
};

std::string decode(std::string_view bytes) {
  std::string text;
  if (!bytes.empty()) Decoder(bytes).append(bytes, true, text);
  return text;
}

std::optional<std::string> decode_as(std::string_view bytes, const std::string& charset) {
  UErrorCode status = U_ZERO_ERROR;
  const Handle<UConverter, ucnv_close> converter(ucnv_open(charset.c_str(), &status));
  if (U_FAILURE(status)) return std::nullopt;
  std::string text;
  return icu::UnicodeString(bytes.data(), bytes.size(), converter.get(), status).toUTF8String(text);
}

TextStream::TextStream(InputFile file) : bytes_(std::move(file)) {
  const std::string_view head = bytes_.read();
  ended_ = head.empty();
  if (ended_) return;
  decoder_ = std::make_unique<Decoder>(head);
  decoder_->append(head, false, window_);
  refuse_binary(bytes_.file(), window_);
}

TextStream::~TextStream() = default;

std::string_view TextStream::peek(std::size_t size) {
  while (window_.size() - begin_ < size && !ended_) {
    window_.erase(0, begin_);
    dropped_ += std::exchange(begin_, 0);
    check_size(file(), window_.size(), "one document or row");
    const std::string_view block = bytes_.read();
    ended_ = block.empty();
    decoder_->append(block, ended_, window_);
  }
  return std::string_view(window_).substr(begin_, size);
}

std::string_view TextStream::peek_line() {
  for (std::size_t size = 256;; size *= 2) {
    const std::string_view text = peek(size);
    const std::size_t line_feed = text.find('\n');
    const std::size_t end = std::min(line_feed, text.substr(0, line_feed).find('\r'));
    if (end != std::string_view::npos) return text.substr(0, end + 1);
    if (text.size() < size || size == kMaxDocumentBytes) return text;
  }
}

void TextStream::skip_to_line_end() {
  constexpr std::size_t kBlockBytes = std::size_t{64} << 10;
  for (std::string_view block; !(block = peek(kBlockBytes)).empty();) {
    const std::size_t end = block.find_first_of("\r\n");
    skip(std::min(end, block.size()));
    if (end != std::string_view::npos) return;
  }
}

double TextStream::fraction_read() const {
  if (window_.empty()) return bytes_.fraction_read();
  return bytes_.fraction_read() * static_cast<double>(dropped_ + begin_) / (dropped_ + window_.size());
}

std::string read_text(const InputFile& file) { return std::string(TextStream(file).peek(std::string::npos)); }

std::string read_text(const std::filesystem::path& path) { return read_text(InputFile{path}); }

}  // namespace connote
