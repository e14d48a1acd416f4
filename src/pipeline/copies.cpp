#include "pipeline/copies.h"

#include <algorithm>

#include "text/digest.h"

namespace connote {
namespace {

// Of text that waits for its copies. Its annotations take about twenty times as much.
constexpr std::size_t kMostKeptBytes = std::size_t{8} << 20;

// Two outlets may print one text, and have different parts of it left out.
bool read_alike(const Document& one, const Document& other) {
  const auto passages = [](const Document& document) {
    std::vector<std::tuple<ByteSpan, std::optional<std::size_t>, bool>> parts;
    for (const auto& [span, speaker, is_anonymous] : document.passages.value_or(std::vector<Passage>()))
      parts.emplace_back(span, speaker, is_anonymous);
    return std::pair(document.passages.has_value(), parts);
  };
  return one.text == other.text && one.kind == other.kind && one.cast == other.cast &&
         passages(one) == passages(other) &&
         std::ranges::equal(one.sections, other.sections, {}, &Section::span, &Section::span);
}

}  // namespace

std::uint64_t Copies::key_of(const Document& document) { return Digest().add(document.text).value(); }

Annotation Copies::annotation_of(std::uint64_t key, const Document& document,
                                 const std::function<Annotation()>& annotate) {
  const std::shared_ptr<const Original> original = take(key);
  if (original && read_alike(original->document, document)) return original->annotation;
  Annotation annotation = annotate();
  keep(key, document, annotation);
  return annotation;
}

std::shared_ptr<const Copies::Original> Copies::take(std::uint64_t key) {
  const std::scoped_lock lock(mutex_);
  const auto entry = entries_.find(key);
  if (entry == entries_.end()) return nullptr;
  std::shared_ptr<const Original> original = entry->second.original;
  if (--entry->second.expected == 0) {
    if (original) kept_bytes_ -= original->document.text.size();
    entries_.erase(entry);
  }
  return original;
}

void Copies::keep(std::uint64_t key, const Document& document, const Annotation& annotation) {
  const std::scoped_lock lock(mutex_);
  const auto entry = entries_.find(key);
  if (entry == entries_.end() || entry->second.original) return;
  if (kept_bytes_ + document.text.size() > kMostKeptBytes) return;
  kept_bytes_ += document.text.size();
  entry->second.original = std::make_shared<const Original>(Original{document, annotation});
}

}  // namespace connote
