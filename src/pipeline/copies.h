#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <string_view>
#include <unordered_map>

#include "text/annotation.h"
#include "text/document.h"

namespace connote {

// Keeps what was found in a text that will come again, so that it is analysed once.
class Copies {
 public:
  // The same for documents with the same text, as they are read.
  static std::uint64_t key_of(const Document& document);

  // Call it for every document before any is annotated.
  void expect(std::uint64_t key) { ++entries_[key].expected; }

  // That of an earlier document that reads the same, or else what `annotate` gives. Safe to call from many
  // threads.
  Annotation annotation_of(std::uint64_t key, const Document& document,
                           const std::function<Annotation()>& annotate);

 private:
  struct Original {
    Document document;
    Annotation annotation;
  };
  struct Entry {
    std::size_t expected = 0;
    std::shared_ptr<const Original> original;
  };

  std::shared_ptr<const Original> take(std::uint64_t key);
  void keep(std::uint64_t key, const Document& document, const Annotation& annotation);

  std::mutex mutex_;
  std::unordered_map<std::uint64_t, Entry> entries_;
  std::size_t kept_bytes_ = 0;
};

}  // namespace connote
