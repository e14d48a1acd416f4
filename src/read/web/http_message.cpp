#include "read/web/http_message.h"

#include <arrow/result.h>
#include <arrow/util/compression.h>
#include <fmt/format.h>

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include "read/lines.h"
#include "read/text_file.h"
#include "text/unicode.h"

namespace connote {
namespace {

namespace http = boost::beast::http;

arrow::Result<std::string> unpacked(std::string_view bytes, const std::string& encoding,
                                    std::size_t most_bytes) {
  constexpr std::size_t kBlockBytes = std::size_t{256} << 10;
  if (!is_one_of(encoding, {"gzip", "x-gzip", "deflate", "br", "zstd"})) return std::string(bytes);
  const auto kind = encoding == "br"     ? arrow::Compression::BROTLI
                    : encoding == "zstd" ? arrow::Compression::ZSTD
                                         : arrow::Compression::GZIP;
  ARROW_ASSIGN_OR_RAISE(const auto codec, arrow::util::Codec::Create(kind));
  ARROW_ASSIGN_OR_RAISE(const auto stream, codec->MakeDecompressor());
  std::string text;
  while (!stream->IsFinished()) {
    const std::size_t size = text.size();
    if (size > most_bytes) return arrow::Status::Invalid("it is over ", most_bytes >> 20, " MiB");
    text.resize(size + kBlockBytes);
    ARROW_ASSIGN_OR_RAISE(
        const auto step,
        stream->Decompress(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()), kBlockBytes,
                           reinterpret_cast<std::uint8_t*>(text.data() + size)));
    if (step.bytes_read == 0 && step.bytes_written == 0 && !stream->IsFinished())
      return arrow::Status::Invalid("it is cut short");
    bytes.remove_prefix(step.bytes_read);
    text.resize(size + step.bytes_written);
  }
  return text;
}

}  // namespace

bool is_page_or_text(std::string_view content_type) {
  const std::string type = fold(content_type);
  return type.empty() || type.find("html") != std::string::npos || type.starts_with("text/plain");
}

HttpMessage parse_response(std::string_view bytes, std::size_t most_bytes) {
  constexpr std::uint32_t kLargestHeader = 1 << 20;
  // Archives write the version that the crawler spoke, which may have no reason phrase, with the syntax
  // of 1.1.
  const std::string message = fmt::format(
      "HTTP/1.1{} -\r{}", bytes.substr(std::min(bytes.find(' '), bytes.size()), sizeof " 200" - 1),
      bytes.substr(std::min(bytes.find('\n'), bytes.size())));
  http::response_parser<http::string_body> parser;
  parser.header_limit(kLargestHeader);
  parser.body_limit(most_bytes);
  boost::system::error_code error;
  std::string_view rest = message;
  const auto feed = [&] {
    rest.remove_prefix(parser.put(boost::asio::const_buffer(rest.data(), rest.size()), error));
  };
  feed();
  const auto header = [&](http::field name) { return decode(parser.get()[name]); };
  HttpMessage response{parser.get().result_int(), header(http::field::content_type)};
  if (!is_page_or_text(response.content_type)) return response;
  while (!error && !parser.is_done() && !rest.empty()) feed();
  if (!error && !parser.is_done()) parser.put_eof(error);
  if (error)
    return {.problem =
                fmt::format("its HTTP response is damaged, cut short or too large ({})", error.message())};
  auto body = unpacked(parser.get().body(), fold(header(http::field::content_encoding)), most_bytes);
  if (!body.ok())
    return {.problem = fmt::format("the page cannot be unpacked ({})", body.status().message())};
  response.body = std::move(*body);
  return response;
}

}  // namespace connote
