#include "report/sample.h"

#include <algorithm>

namespace connote {
namespace {

// The last step of SplitMix64, after which each bit depends on all those given.
std::uint64_t mixed(std::uint64_t high, std::uint64_t low) {
  std::uint64_t bits = (high << 32 ^ low) + 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

}  // namespace

std::uint64_t Highlight::lot() const { return mixed(index_of(document), start()); }

std::size_t SentenceSample::Hash::operator()(const NumberKey& key) const {
  return mixed(index_of(key.who) << 4 ^ index_of(key.facet),
               index_of(key.value) << 8 ^ index_of(key.dimension));
}

Label SentenceSample::label(std::string_view text) {
  if (const auto found = labels_.find(text); found != labels_.end()) return found->second;
  const auto added = static_cast<Label>(texts_.size());
  return labels_[texts_.emplace_back(text)] = added;
}

void SentenceSample::add(const NumberKey& key, const Highlight& highlight) {
  if (only_ && key != *only_) return;
  Drawn& drawn = numbers_[key];
  ++drawn.total;
  drawn.reported += highlight.saying.voice != Voice::writer;
  if (highlight.lot() > drawn.highest_lot) return;
  drawn.highlights.push_back(highlight);
  if (drawn.highlights.size() / 2 > most_) trim(drawn);
}

void SentenceSample::finish() {
  for (auto& [key, drawn] : numbers_) trim(drawn);
}

void SentenceSample::trim(Drawn& drawn) const {
  std::ranges::stable_sort(drawn.highlights, {}, &Highlight::lot);
  if (drawn.highlights.size() <= most_) return;
  drawn.highlights.resize(most_);
  drawn.highest_lot = drawn.highlights.back().lot();
}

}  // namespace connote
