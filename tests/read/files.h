#pragma once

#include <archive.h>
#include <archive_entry.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "connote/error.h"
#include "read/handle.h"
#include "read/reader.h"
#include "scratch.h"

namespace connote {

using Parts = std::vector<std::pair<std::string, std::string>>;

struct Everything {
  std::vector<Document> documents;
  std::vector<Unread> unread;
  std::vector<std::string> warnings;
  std::string tags;  // Of the last screenplay, a letter to a line.

  std::vector<std::string> ids() const {
    std::vector<std::string> all;
    std::ranges::transform(documents, std::back_inserter(all), &Document::id);
    return all;
  }

  std::vector<std::string> texts() const {
    std::vector<std::string> all;
    std::ranges::transform(documents, std::back_inserter(all), &Document::text);
    return all;
  }
};

inline Everything read_all(const std::vector<std::string>& inputs, const ReadOptions& options = {}) {
  Everything everything;
  DocumentReader reader(inputs, options);
  while (auto result = reader.next()) {
    if (Document* document = std::get_if<Document>(&*result)) {
      everything.documents.push_back(std::move(*document));
      everything.tags.assign(reinterpret_cast<const char*>(reader.line_tags().data()),
                             reader.line_tags().size());
    } else {
      everything.unread.push_back(std::get<Unread>(*result));
    }
  }
  everything.warnings = reader.warnings();
  return everything;
}

inline Everything read_file(std::string_view name, std::string_view content,
                            const ReadOptions& options = {}) {
  const Scratch scratch;
  return read_all({scratch.write(name, content)}, options);
}

inline Document read_one(std::string_view name, std::string_view content) {
  const Everything everything = read_file(name, content);
  if (!everything.unread.empty()) throw std::runtime_error(everything.unread.front().reason);
  return everything.documents.at(0);
}

// Why the file gives no documents, whether that stops the run or not.
inline std::string refusal_of(std::string_view name, std::string_view content,
                              const ReadOptions& options = {}) {
  try {
    return read_file(name, content, options).unread.at(0).reason;
  } catch (const InputError& error) {
    return error.what();
  }
}

inline std::vector<std::string> section_titles(const Document& document) {
  std::vector<std::string> titles;
  std::ranges::transform(document.sections, std::back_inserter(titles), &Section::title);
  return titles;
}

// Each passage as its text, after "SPEAKER: " if it has one.
inline std::vector<std::string> passages_of(const Document& document) {
  std::vector<std::string> passages;
  for (const Passage& passage : document.passages.value()) {
    passages.push_back((passage.speaker ? document.cast.at(*passage.speaker) + ": " : "") +
                       std::string(passage.span.in(document.text)));
  }
  return passages;
}

inline std::string packed(const Parts& parts, int format, int filter) {
  std::string bytes;
  const Handle<archive, archive_write_free> writer(archive_write_new());
  archive_write_set_format(writer.get(), format);
  archive_write_add_filter(writer.get(), filter);
  archive_write_set_bytes_per_block(writer.get(), 0);
  const auto append = [](archive*, void* target, const void* data, std::size_t size) -> la_ssize_t {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    return size;
  };
  archive_write_open(writer.get(), &bytes, nullptr, append, nullptr);
  for (const auto& [name, content] : parts) {
    const Handle<archive_entry, archive_entry_free> entry(archive_entry_new());
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_size(entry.get(), content.size());
    archive_write_header(writer.get(), entry.get());
    archive_write_data(writer.get(), content.data(), content.size());
  }
  archive_write_close(writer.get());
  return bytes;
}

inline std::string zipped(const Parts& parts) {
  return packed(parts, ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE);
}

inline std::string gzipped(const std::string& content) {
  return packed({{"data", content}}, ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_GZIP);
}

inline std::string repeated(std::string_view piece, std::size_t times) {
  std::string text;
  for (; times > 0; --times) text += piece;
  return text;
}

}  // namespace connote
