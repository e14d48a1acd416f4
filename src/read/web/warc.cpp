#include "read/web/warc.h"

#include <fmt/format.h>

#include <charconv>
#include <map>

#include "read/html/charset.h"
#include "read/html/html.h"
#include "read/lines.h"
#include "read/metadata.h"
#include "read/text_file.h"
#include "read/web/address.h"
#include "read/web/http_message.h"
#include "text/unicode.h"

// libarchive's reader of WARC drops each address's host, and every page whose address ends in a slash.
namespace connote {
namespace {

constexpr std::size_t kLargestPage = std::size_t{64} << 20;
constexpr std::size_t kLargestHeader = std::size_t{1} << 20;

struct WarcRecord {
  std::map<std::string, std::string> header;  // By names in lower case.
  std::string block;                          // Its first kLargestPage bytes.
};

class WarcRecords : public RecordSource {
 public:
  explicit WarcRecords(const InputFile& file) : bytes_(file) {}

  std::optional<Record> next() override {
    while (std::optional<WarcRecord> record = next_record()) {
      const std::string& type = record->header["warc-type"];
      revisits_ += type == "revisit";
      if (!is_one_of(type, {"response", "resource", "conversion"})) continue;
      std::string url = record->header["warc-target-uri"];
      std::erase_if(url, [](char byte) { return byte == '<' || byte == '>'; });
      if (!url.starts_with("http")) continue;
      const HttpMessage message =
          type == "response" ? parse_response(record->block, kLargestPage)
                             : HttpMessage{200, record->header["content-type"], std::move(record->block)};
      if (!message.problem.empty())
        return Record{.number = ++pages_, .problem = url + ": " + message.problem};
      if (message.status != 200) {
        ++failures_;
      } else if (!is_page_or_text(message.content_type) || url.ends_with("/robots.txt")) {
        ++other_files_;
      } else {
        return page(message, url, record->header["warc-date"]);
      }
    }
    if (pages_ == 0) throw UnreadableFile(bytes_.file(), "the archive holds no page or text");
    return std::nullopt;
  }

  double fraction_read() const override { return bytes_.fraction_read(); }

  std::string_view unit() const override { return "page"; }

  std::vector<std::string> warnings() const override {
    if (failures_ + other_files_ + revisits_ == 0) return {};
    return {
        fmt::format("passed over are {} redirects and errors, {} repeat visits and {} other files, such as "
                    "pictures and PDFs",
                    failures_, revisits_, other_files_)};
  }

 private:
  Record page(const HttpMessage& message, const std::string& url, const std::string& archived) {
    Record record{.number = ++pages_};
    Document document{.text = decode_page(message.body, message.content_type)};
    try {
      refuse_binary(bytes_.file(), document.text);
      if (!fold(message.content_type).starts_with("text/plain"))
        document = read_html(document.text, bytes_.file(), url).document;
    } catch (const UnreadableFile& error) {
      record.problem = url + ": " + error.reason();
    }
    set_metadata(document, "url", url);
    if (const auto address = parse_address(url); address && metadata_value(document, "outlet").empty())
      set_metadata(document, "outlet", address->host);
    set_metadata(document, "archived", archived);
    record.fields = std::move(document.metadata);
    record.fields.emplace_back("text", std::move(document.text));
    return record;
  }

  bool refill() {
    if (block_.empty()) block_ = bytes_.read();
    return !block_.empty();
  }

  // Trimmed. Nothing at the end of the file.
  std::optional<std::string> next_line() {
    if (!refill()) return std::nullopt;
    std::string line;
    while (!line.ends_with('\n') && refill()) {
      const std::string_view part = block_.substr(0, std::min(block_.find('\n'), block_.size() - 1) + 1);
      block_.remove_prefix(part.size());
      line += part;
      header_bytes_ += part.size();
      if (header_bytes_ > kLargestHeader) fail("has a header of over 1 MiB");
    }
    return std::string(trim(decode(line)));
  }

  std::optional<WarcRecord> next_record() {
    header_bytes_ = 0;
    std::optional<std::string> line = next_line();
    while (line && line->empty()) line = next_line();
    if (!line) return std::nullopt;
    ++records_;
    if (!line->starts_with("WARC/")) fail("does not start with WARC/");
    WarcRecord record;
    while ((line = next_line()) && !line->empty()) {
      const std::size_t colon = line->find(':');
      if (colon != std::string::npos)
        record.header.emplace(fold(line->substr(0, colon)), trim(line->substr(colon + 1)));
    }
    const std::string& length = record.header["content-length"];
    std::size_t left = 0;
    if (std::from_chars(length.data(), length.data() + length.size(), left).ec != std::errc())
      fail("has no Content-Length");
    while (left > 0) {
      if (!refill()) fail("is cut short");
      const std::string_view part = block_.substr(0, left);
      record.block += part.substr(0, kLargestPage - record.block.size());
      block_.remove_prefix(part.size());
      left -= part.size();
    }
    return record;
  }

  [[noreturn]] void fail(std::string_view fault) const {
    throw UnreadableFile(
        bytes_.file(), fmt::format("record {} of the archive {}, so no more of it is read", records_, fault));
  }

  ByteStream bytes_;
  std::string_view block_;
  std::size_t header_bytes_ = 0;
  std::size_t records_ = 0;
  std::size_t pages_ = 0;
  std::size_t failures_ = 0;
  std::size_t revisits_ = 0;
  std::size_t other_files_ = 0;
};

}  // namespace

std::unique_ptr<RecordSource> open_warc(const InputFile& file) { return std::make_unique<WarcRecords>(file); }

}  // namespace connote
