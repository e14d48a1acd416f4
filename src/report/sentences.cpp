#include "report/sentences.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "analysis/excerpts.h"
#include "report/answer.h"
#include "table/builder.h"

namespace connote {
namespace {

// A whole score is what readers open most, so it keeps this many sightings for each one of a part of it.
constexpr std::size_t kWholeScoreShare = 8;
// In code points. A list or a scene without full stops can be one sentence of pages.
constexpr std::uint32_t kLongestSentence = 700;
constexpr std::size_t kFewestBytesOfASighting = 60;

struct Entry {
  const NumberKey* key = nullptr;
  const Sighting* sighting = nullptr;
  std::size_t depth = 0;
};

auto identity_of(const Sighting& one) {
  return std::tuple(one.document, one.word.begin, one.mention.begin, one.person, one.dimension);
}

// Gives each different key a position in a JSON list, and counts that list's bytes.
template <typename Key>
class Listing {
 public:
  template <typename Make>
  std::size_t position(const Key& key, Make make) {
    const auto [found, added] = positions_.try_emplace(key, positions_.size());
    if (added) {
      const std::string item = embeddable(make());
      items_.append(items_.empty() ? "" : ",").append(item);
    }
    return found->second;
  }
  const std::string& items() const { return items_; }

 private:
  std::map<Key, std::size_t> positions_;
  std::string items_;
};

// Each number's first sighting, then each one's second, and so on.
std::vector<Entry> in_turns(const SentenceSample& sample) {
  std::vector<Entry> entries;
  for (const auto& [key, drawn] : sample.numbers()) {
    for (std::size_t at = 0; at < drawn.sightings.size(); ++at)
      entries.push_back({&key, &drawn.sightings[at], key.facet == Facet::all ? at : at * kWholeScoreShare});
  }
  std::ranges::sort(entries, {}, [](const Entry& entry) { return std::pair(entry.depth, *entry.key); });
  return entries;
}

// What must show: the verb, with the mention unless that is far off.
CodePointSpan marked_span(const Sighting& one) {
  if (one.word.begin == one.word.end) return one.mention;
  if (one.mention.begin == one.mention.end) return one.word;
  const CodePointSpan both = {std::min(one.word.begin, one.mention.begin),
                              std::max(one.word.end, one.mention.end)};
  return both.end - both.begin > kLongestSentence ? one.word : both;
}

// The part of an overlong excerpt that lies around the marks.
CodePointSpan window(CodePointSpan whole, CodePointSpan marked) {
  if (whole.end - whole.begin <= kLongestSentence) return whole;
  constexpr std::uint32_t kMargin = kLongestSentence / 4;
  return {std::max(whole.begin + kMargin, marked.begin) - kMargin,
          std::min({whole.end, marked.end + kMargin, marked.begin + kLongestSentence + kMargin})};
}

class Packer {
 public:
  Packer(const Corpus& corpus, const SentenceSample& sample, bool no_text)
      : corpus_(corpus), sample_(sample), no_text_(no_text) {
    for (const auto& [key, drawn] : sample.numbers()) {
      lists_[key] = fmt::format("{}:[{}", embeddable(name_of(key)), drawn.total);
      list_bytes_ += lists_[key].size() + 2;
    }
  }

  void add(const Entry& entry, const Excerpt& excerpt) {
    const std::string item = fmt::format(",{}", sighting(*entry.sighting, excerpt));
    lists_[*entry.key] += item;
    list_bytes_ += item.size();
  }

  std::size_t bytes() const {
    return list_bytes_ + labels_.items().size() + documents_.items().size() + sentences_.items().size() +
           sightings_.items().size();
  }

  std::string json() const {
    std::string numbers;
    for (const auto& [key, list] : lists_)
      numbers.append(numbers.empty() ? "" : ",").append(list).append("]");
    return fmt::format(
        R"({{"labels":[{}],"documents":[{}],"sentences":[{}],"sightings":[{}],"numbers":{{{}}}}})",
        labels_.items(), documents_.items(), sentences_.items(), sightings_.items(), numbers);
  }

 private:
  std::string name_of(const NumberKey& key) const {
    return fmt::format("{}|{}|{}|{}", sample_.text(key.who), sample_.text(key.dimension),
                       kFacetNames[index_of(key.facet)], sample_.text(key.value));
  }

  std::size_t label(std::string_view text) {
    return labels_.position(text, [&] { return Json(text); });
  }

  // [doc_id, title, outlet, date]
  std::size_t document(DocumentId id) {
    const auto value = [&](std::string_view name) {
      const MetadataColumn* column = corpus_.metadata_column(name);
      return column ? column->values[index_of(id)] : std::string_view();
    };
    return documents_.position(id, [&] {
      return Json::array({corpus_.document(id).doc_id, no_text_ ? "" : value("title"), label(value("outlet")),
                          corpus_.document(id).date});
    });
  }

  // [document, start, text, section], with an ellipsis for a letter at an end that is cut.
  std::size_t sentence(DocumentId id, const Excerpt& excerpt, CodePointSpan shown) {
    return sentences_.position({id, shown.begin, shown.end}, [&] {
      const bool cut_before = shown.begin > excerpt.span.begin;
      const bool cut_after = shown.end < excerpt.span.end;
      const CodePointSpan within = {shown.begin - excerpt.span.begin + (cut_before ? 1 : 0),
                                    shown.end - excerpt.span.begin};
      const std::string text =
          fmt::format("{}{}{}", cut_before ? "…" : "",
                      OffsetIndex(excerpt.text).bytes(within).in(excerpt.text), cut_after ? "…" : "");
      const SectionRow* section = no_text_ ? nullptr : corpus_.document(id).section_at(shown.begin);
      return Json::array(
          {document(id), shown.begin, no_text_ ? "" : text, label(section ? section->title : "")});
    });
  }

  // [sentence, person, lemma, score, standing, mention's start, end, word's start, end], from the sentence's
  // start.
  std::size_t sighting(const Sighting& one, const Excerpt& excerpt) {
    return sightings_.position(identity_of(one), [&] {
      const CodePointSpan shown = window(excerpt.span, marked_span(one));
      const auto offset = [&](std::uint32_t at) {
        return std::clamp(at, shown.begin, shown.end) - shown.begin;
      };
      return Json::array({sentence(one.document, excerpt, shown), label(corpus_.identity(one.person).name),
                          label(sample_.text(one.lemma)), std::round(one.score * 1000.0) / 1000,
                          label(sample_.text(one.standing)), offset(one.mention.begin),
                          offset(one.mention.end), offset(one.word.begin), offset(one.word.end)});
    });
  }

  const Corpus& corpus_;
  const SentenceSample& sample_;
  bool no_text_;
  Listing<std::string_view> labels_;
  Listing<DocumentId> documents_;
  Listing<std::tuple<DocumentId, std::uint32_t, std::uint32_t>> sentences_;
  Listing<decltype(identity_of(Sighting{}))> sightings_;
  std::map<NumberKey, std::string> lists_;  // The total, then the positions of sightings.
  std::size_t list_bytes_ = 0;
};

}  // namespace

std::string sentences_json(const Corpus& corpus, const SentenceSample& sample, std::size_t budget,
                           bool no_text) {
  std::vector<Entry> entries = in_turns(sample);
  // Only so many can fit, and the others' text need not be read.
  std::map<std::tuple<DocumentId, std::uint32_t, std::uint32_t>, std::size_t> positions;
  std::vector<TextPlace> places;
  std::vector<std::size_t> place_of;
  for (const Entry& entry : entries) {
    if (places.size() > budget / kFewestBytesOfASighting) break;
    const TextPlace place = {entry.sighting->document, marked_span(*entry.sighting)};
    const auto [found, added] =
        positions.try_emplace({place.document, place.span.begin, place.span.end}, places.size());
    if (added) places.push_back(place);
    place_of.push_back(found->second);
  }
  const std::vector<Excerpt> excerpts = read_excerpts(corpus, places);
  Packer packer(corpus, sample, no_text);
  for (std::size_t at = 0; at < place_of.size() && packer.bytes() < budget; ++at)
    packer.add(entries[at], excerpts[place_of[at]]);
  return packer.json();
}

}  // namespace connote
