#include "read/format.h"

#include <map>

#include "read/lines.h"
#include "read/memory_tables.h"
#include "read/pattern.h"
#include "read/text_file.h"
#include "read/zip.h"
#include "text/unicode.h"

namespace connote {
namespace {

std::filesystem::path without_compression(std::filesystem::path path) {
  if (is_one_of(fold(path.extension().string()), {".gz", ".bz2", ".xz", ".zst"})) path.replace_extension();
  return path;
}

Format format_of_zip(const InputFile& file) {
  const Zip zip(file);
  if (zip.contains("xl/workbook.xml")) return Format::xlsx;
  if (zip.contains("word/document.xml")) return Format::docx;
  if (zip.contains("META-INF/container.xml")) return Format::epub;
  throw UnreadableFile(file, "this is a ZIP archive, not xlsx, DOCX or EPUB; unpack it and pass the folder");
}

Format format_of_text(std::string_view head) {
  static const Pattern kJson(R"(^\s*(?:\[\s*)?\{\s*")");
  static const Pattern kFinalDraft(R"(^\s*(?:<\?xml[^>]*>\s*)?<FinalDraft\b)");
  static const Pattern kFactiva(R"((?s)^\s*<.*<ppsarticle)");
  static const Pattern kSubtitles(R"(^\s*(?:WEBVTT\b|\d+\s+\d+:\d\d:\d\d[.,]\d+ *-->))");
  static const Pattern kHtml(R"((?is)^\s*(?:<[?!].*?>\s*)*<(?:!doctype html|html|head|body|pre)\b)");
  // Near the top, a line of short names with no space after its separators, one of them a usual column's.
  static const std::string kName = R"re((?:"[^"\n]*"|\w[\w .:-]{0,30}))re";
  static const std::string kUsual = R"re("?(?:text|content|body|article|id|doc_id|date|title|url)"?)re";
  static const Pattern kHeader(R"((?i)\A(?:.*\n){0,5},?(?:(?:)" + kName + R"([,;\t|])+)" + kUsual + "|" +
                               kUsual + R"([,;\t|])" + kName + R"()(?:[,;\t|])" + kName + R"()*\r?\n)");
  if (RE2::PartialMatch(head, kSubtitles)) return Format::subtitles;
  if (RE2::PartialMatch(head, kJson)) return Format::json;
  if (RE2::PartialMatch(head, kFinalDraft)) return Format::fdx;
  if (RE2::PartialMatch(head, kFactiva)) return Format::factiva_xml;
  if (RE2::PartialMatch(head, kHtml)) return Format::html;
  return RE2::PartialMatch(head, kHeader) ? Format::delimited : Format::text;
}

}  // namespace

bool is_table(Format format) {
  return format == Format::delimited || format == Format::json || format == Format::parquet ||
         format == Format::xlsx;
}

std::optional<Format> format_named_by(const std::filesystem::path& path) {
  static const std::map<std::string, Format> kExtensions = {
      {".csv", Format::delimited},     {".tsv", Format::delimited},     {".tab", Format::delimited},
      {".json", Format::json},         {".jsonl", Format::json},        {".ndjson", Format::json},
      {".parquet", Format::parquet},   {".xlsx", Format::xlsx},         {".xlsm", Format::xlsx},
      {".txt", Format::text},          {".text", Format::text},         {".md", Format::markdown},
      {".markdown", Format::markdown}, {".html", Format::html},         {".htm", Format::html},
      {".xhtml", Format::html},        {".docx", Format::docx},         {".epub", Format::epub},
      {".pdf", Format::pdf},           {".fountain", Format::fountain}, {".rtf", Format::rtf},
      {".warc", Format::warc},         {".wet", Format::warc},          {".srt", Format::subtitles},
      {".vtt", Format::subtitles},     {".spmd", Format::fountain},     {".fdx", Format::fdx}};
  const auto found = kExtensions.find(fold(without_compression(path).extension().string()));
  if (found == kExtensions.end()) return std::nullopt;
  return found->second;
}

Format format_of(const InputFile& file) {
  if (memory_table(file.path)) return Format::parquet;
  const auto named = format_named_by(file.path);
  if (named && named != Format::text) return *named;
  ByteStream bytes(file);
  const std::string_view head = bytes.read();
  if (head.starts_with("%PDF-")) return Format::pdf;
  if (head.starts_with("PAR1\x15")) return Format::parquet;
  if (head.starts_with("PK\x03\x04")) return format_of_zip(file);
  if (head.starts_with("{\\rtf")) return Format::rtf;
  if (head.starts_with("WARC/")) return Format::warc;
  if (head.starts_with("\xd0\xcf\x11\xe0"))
    throw UnreadableFile(file, ".doc and .xls are not read; save the file as DOCX, xlsx or text");
  constexpr std::size_t kEnoughBytes = 4096;
  const std::string text = decode(head.substr(0, kEnoughBytes));
  if (!named && (text.starts_with("text\n") || text.starts_with("text\r\n"))) return Format::delimited;
  return format_of_text(text);
}

std::string without_extensions(const std::filesystem::path& path) {
  std::filesystem::path bare = without_compression(path);
  if (format_named_by(bare)) bare.replace_extension();
  return decode(bare.generic_string());
}

}  // namespace connote
