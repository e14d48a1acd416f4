#include "model/frame_heads.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/head_math.h"

namespace connote {
namespace {

// Calls visit(name, head) for each linear head, with its name in the file.
template <typename Heads, typename Visit>
void for_each_head(Heads& heads, Visit visit) {
  for (const FrameDimension dimension : kFrameDimensions) {
    auto& head = heads[static_cast<std::size_t>(dimension)];
    visit(fmt::format("{}.negative", name_of(dimension)), head.negative);
    visit(fmt::format("{}.neutral", name_of(dimension)), head.neutral);
    visit(fmt::format("{}.positive", name_of(dimension)), head.positive);
  }
}

}  // namespace

std::string_view name_of(FrameDimension dimension) {
  constexpr std::array kNames = {"sentiment_theme", "sentiment_agent", "power", "agency"};
  return kNames.at(static_cast<std::size_t>(dimension));
}

Polarity PolarityHead::operator()(std::span<const float> meaning) const {
  std::array odds = {negative(meaning), neutral(meaning), positive(meaning)};
  softmax(odds);
  return {odds[0], odds[1], odds[2]};
}

FrameHeads::FrameHeads(const std::filesystem::path& model_folder) {
  std::vector<std::string> names;
  for_each_head(heads_, [&](const std::string& name, const LinearHead&) { names.push_back(name); });
  const HeadFile file = HeadFile::read(model_folder / kFileName, names);
  for_each_head(heads_, [&](const std::string& name, LinearHead& head) { head = file.heads.at(name); });
  phrases_.insert(file.phrases.begin(), file.phrases.end());
}

Frame FrameHeads::score(std::span<const float> meaning) const {
  return {head(FrameDimension::power)(meaning), head(FrameDimension::agency)(meaning),
          head(FrameDimension::sentiment_agent)(meaning), head(FrameDimension::sentiment_theme)(meaning)};
}

bool FrameHeads::rates(std::string_view lemma, std::string_view preposition) const {
  return phrases_.contains(fmt::format("{} {}", lemma, preposition));
}

const PolarityHead& FrameHeads::head(FrameDimension dimension) const {
  return heads_.at(static_cast<std::size_t>(dimension));
}

void FrameHeads::replace(FrameDimension dimension, PolarityHead head) {
  heads_.at(static_cast<std::size_t>(dimension)) = std::move(head);
}

std::string FrameHeads::json() const {
  HeadFile file{.phrases = {phrases_.begin(), phrases_.end()}};
  for_each_head(heads_, [&](const std::string& name, const LinearHead& head) { file.heads[name] = head; });
  return file.json();
}

}  // namespace connote
