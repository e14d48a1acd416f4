#include "report/sentences.h"

#include <fmt/ranges.h>

#include <cmath>
#include <map>

#include "corpus/excerpts.h"
#include "corpus/scan.h"
#include "report/answers.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace connote {
namespace {

// A whole score is what readers open most, so it keeps this many highlights for each one of a part of it.
constexpr std::size_t kWholeScoreShare = 8;
// In code points. A list or a scene without full stops can be one sentence of pages.
constexpr std::uint32_t kLongestSentence = 700;

struct Entry {
  std::size_t part = 0;
  const NumberKey* key = nullptr;
  const Highlight* highlight = nullptr;
  std::size_t depth = 0;
};

// What is shown of a highlight's sentence, and of those before and after it. An empty span is none.
using Surroundings = std::array<CodePointSpan, 3>;

// Gives each different key a position in a JSON list, and counts that list's bytes.
template <typename Key>
class Listing {
 public:
  template <typename Make>
  std::size_t position(const Key& key, Make make) {
    const auto [found, added] = positions_.try_emplace(key, positions_.size());
    const std::size_t position = found->second;
    if (added) {
      const std::string item = make();
      items_.append(items_.empty() ? "" : ",").append(item);
    }
    return position;
  }
  const std::string& items() const { return items_; }

 private:
  boost::unordered_flat_map<Key, std::size_t> positions_;
  std::string items_;
};

// Each number's first highlight, then each one's second, and so on.
std::vector<Entry> in_turns(std::span<const SentenceSample> samples) {
  std::vector<Entry> entries;
  for (std::size_t part = 0; part < samples.size(); ++part) {
    std::vector<const NumberKey*> keys =
        column_of(samples[part].numbers(), [](const auto& one) { return &one.first; });
    std::ranges::sort(keys, {}, [](const NumberKey* key) { return *key; });
    for (const NumberKey* key : keys) {
      const std::vector<Highlight>& highlights = samples[part].numbers().at(*key).highlights;
      for (std::size_t at = 0; at < highlights.size(); ++at)
        entries.push_back(
            {part, key, &highlights[at], key->facet == Facet::all ? at : at * kWholeScoreShare});
    }
  }
  std::ranges::stable_sort(entries, {}, &Entry::depth);
  return entries;
}

// What must show: the verb, with each mention unless that is far off.
CodePointSpan marked_span(const Highlight& one) {
  CodePointSpan marked = one.word.begin == one.word.end ? one.mention : one.word;
  for (const CodePointSpan mention : {one.mention, one.other}) {
    const CodePointSpan both = {std::min(marked.begin, mention.begin), std::max(marked.end, mention.end)};
    if (mention.begin < mention.end && both.end - both.begin <= kLongestSentence) marked = both;
  }
  return marked;
}

// The part of an overlong sentence that lies around the marks.
CodePointSpan window(CodePointSpan whole, CodePointSpan marked) {
  if (whole.end - whole.begin <= kLongestSentence) return whole;
  constexpr std::uint32_t kMargin = kLongestSentence / 4;
  return {std::max(whole.begin + kMargin, marked.begin) - kMargin,
          std::min({whole.end, marked.end + kMargin, marked.begin + kLongestSentence + kMargin})};
}

// The sentences of the documents that entries lie in.
class Sentences {
 public:
  Sentences(const Corpus& corpus, std::span<const Entry> entries)
      : corpus_(corpus), rows_(corpus.documents().size()) {
    Selection selection = {.documents = std::vector(rows_.size(), false)};
    for (const Entry& entry : entries) selection.documents[index_of(entry.highlight->document)] = true;
    scan<SentenceRow>(corpus, selection, {}, [&](DocumentId document, std::span<const SentenceRow> rows) {
      rows_[index_of(document)].assign(rows.begin(), rows.end());
    });
  }

  Surroundings around(const Highlight& one) const {
    const std::span<const SentenceRow> all = rows_[index_of(one.document)];
    const CodePointSpan marked = marked_span(one);
    const std::span<const SentenceRow> own = touched_by(marked, all);
    if (own.empty()) return {window(marked, marked)};
    const CodePointSpan whole = {std::min(marked.begin, own.front().start),
                                 std::max(marked.end, own.back().end)};
    Surroundings passage = {window(whole, marked)};
    if (own.begin() > all.begin())
      passage[1] = window({own.begin()[-1].start, own.begin()[-1].end}, {whole.begin, whole.begin});
    if (own.end() < all.end())
      passage[2] = window({own.end()->start, own.end()->end}, {whole.end, whole.end});
    // A sentence far longer than its window has no neighbour next to that.
    if (passage[0] != whole) passage[1] = passage[2] = {};
    for (CodePointSpan& span : passage) span.begin = std::min(span.begin, span.end);
    return passage;
  }

  // Whether a span starts, and whether it ends, within a sentence.
  std::pair<bool, bool> cuts(DocumentId document, CodePointSpan span) const {
    const std::span<const SentenceRow> own = touched_by(span, rows_[index_of(document)]);
    return {!own.empty() && own.front().start < span.begin, !own.empty() && own.back().end > span.end};
  }

  void want(DocumentId document, CodePointSpan span) { texts_[document][{span.begin, span.end}]; }

  // An ellipsis stands for a letter at an end that is cut, so that offsets hold.
  void read_wanted() {
    Selection selection = {.documents = std::vector(rows_.size(), false)};
    for (const auto& [document, texts] : texts_) selection.documents[index_of(document)] = true;
    scan<DocumentRow>(
        corpus_, selection, {"text"}, [&](DocumentId document, std::span<const DocumentRow> rows) {
          const OffsetIndex offsets(rows[0].text);
          for (auto& [span, text] : texts_[document]) {
            const auto [before, after] = cuts(document, {span.first, span.second});
            const CodePointSpan kept = {std::min(span.first + (before ? 1 : 0), span.second), span.second};
            text.append(before ? "…" : "")
                .append(offsets.bytes(kept).in(rows[0].text))
                .append(after ? "…" : "");
          }
        });
  }

  const std::string& text(DocumentId document, CodePointSpan span) const {
    return texts_.at(document).at({span.begin, span.end});
  }

 private:
  const Corpus& corpus_;
  std::vector<std::vector<SentenceRow>> rows_;
  std::map<DocumentId, std::map<std::pair<std::uint32_t, std::uint32_t>, std::string>> texts_;
};

class Packer {
 public:
  // Without `sentences`, it leaves out the text.
  Packer(const Corpus& corpus, std::span<const SentenceSample> samples, const Sentences* sentences)
      : corpus_(corpus), samples_(samples), texts_(sentences), lists_(samples.size()) {
    for (std::size_t part = 0; part < samples.size(); ++part) {
      for (const auto& [key, drawn] : samples[part].numbers()) {
        const SentenceSample& sample = samples[part];
        const std::string name = fmt::format("{}|{}|{}|{}", sample.text(key.who), sample.text(key.dimension),
                                             kFacetNames[index_of(key.facet)], sample.text(key.value));
        const std::string& list = lists_[part][key] = fmt::format("{}:[{}", embeddable(name), drawn.total);
        list_bytes_ += list.size() + 2;
      }
    }
  }

  void add(const Entry& entry, const Surroundings& passage) {
    const std::string item = fmt::format(",{}", highlight(samples_[entry.part], *entry.highlight, passage));
    lists_[entry.part][*entry.key] += item;
    list_bytes_ += item.size();
  }

  std::size_t bytes() const {
    return list_bytes_ + labels_.items().size() + documents_.items().size() + sentences_.items().size() +
           highlights_.items().size();
  }

  std::string json() const {
    const std::vector<std::string> parts = column_of(lists_, [](const auto& lists) {
      std::string numbers;
      for (const auto& [key, list] : lists)
        numbers.append(numbers.empty() ? "" : ",").append(list).append("]");
      return '{' + numbers + '}';
    });
    return fmt::format(
        R"({{"labels":[{}],"documents":[{}],"sentences":[{}],"highlights":[{}],"numbers":[{}]}})",
        labels_.items(), documents_.items(), sentences_.items(), highlights_.items(), fmt::join(parts, ","));
  }

 private:
  std::size_t label(std::string_view text) {
    return labels_.position(std::string(text), [&] { return embeddable(text); });
  }

  // Someone without a name goes by a phrase of the text.
  std::string_view name_of(IdentityId id) const {
    const Identity& person = corpus_.identity(id);
    return texts_ == nullptr && (!person.named || quotes_the_text(person.name))
               ? "someone"
               : std::string_view(person.name);
  }

  // Such as "alleged, in the words of Ann Lee". Empty for what the writer states.
  std::string standing_of(const Saying& saying) const {
    std::vector<std::string> parts;
    if (saying.status && saying.status != Status::happened)
      parts.emplace_back(connote::label(*saying.status));
    if (saying.voice == Voice::self) parts.emplace_back("in their own words");
    if (saying.voice == Voice::other)
      parts.push_back(
          fmt::format("in the words of {}", saying.speaker ? name_of(*saying.speaker) : "someone"));
    return listed(parts);
  }

  // [doc_id, title, outlet, date, link]
  std::size_t document(DocumentId id) {
    return documents_.position(index_of(id), [&] {
      return embeddable(Json::array(
          {corpus_.document(id).doc_id, texts_ ? metadata_of(corpus_, id, "title") : "",
           label(metadata_of(corpus_, id, "outlet")), corpus_.document(id).date, link_of(corpus_, id)}));
    });
  }

  // [document, start, text, section]
  std::size_t sentence(DocumentId id, CodePointSpan span) {
    return sentences_.position({index_of(id), span.begin, span.end}, [&] {
      const SectionRow* section = texts_ ? corpus_.document(id).section_at(span.begin) : nullptr;
      return fmt::format("[{},{},{},{}]", document(id), span.begin,
                         embeddable(texts_ ? texts_->text(id, span) : ""),
                         label(section ? section->title : ""));
    });
  }

  // [sentence, person, lemma, score, standing, the start and end of the mention, the word and the other's
  // mention from the sentence's start, the sentence before, the sentence after]. -1 is no sentence.
  std::size_t highlight(const SentenceSample& sample, const Highlight& one, const Surroundings& passage) {
    const HighlightKey key = {index_of(one.document),    one.word.begin, one.mention.begin,
                              one.other.begin,           one.other.end,  index_of(one.person),
                              sample.text(one.dimension)};
    return highlights_.position(key, [&] {
      const CodePointSpan shown = passage[0];
      std::string item = fmt::format("[{}", sentence(one.document, shown));
      item += fmt::format(",{}", label(name_of(one.person)));
      item += fmt::format(",{},{}", label(sample.text(one.lemma)), std::round(one.score * 1000.0) / 1000);
      item += fmt::format(",{}", label(standing_of(one.saying)));
      for (const std::uint32_t at :
           {one.mention.begin, one.mention.end, one.word.begin, one.word.end, one.other.begin, one.other.end})
        item += fmt::format(",{}", std::clamp(at, shown.begin, shown.end) - shown.begin);
      for (const CodePointSpan beside : {passage[1], passage[2]})
        item +=
            texts_ && beside.begin < beside.end ? fmt::format(",{}", sentence(one.document, beside)) : ",-1";
      return item + ']';
    });
  }

  using HighlightKey = std::tuple<std::size_t, std::uint32_t, std::uint32_t, std::uint32_t, std::uint32_t,
                                  std::size_t, std::string_view>;

  const Corpus& corpus_;
  std::span<const SentenceSample> samples_;
  const Sentences* texts_;
  Listing<std::string> labels_;
  Listing<std::size_t> documents_;
  Listing<std::tuple<std::size_t, std::uint32_t, std::uint32_t>> sentences_;
  Listing<HighlightKey> highlights_;
  std::vector<std::map<NumberKey, std::string>> lists_;  // The total, then the positions of highlights.
  std::size_t list_bytes_ = 0;
};

}  // namespace

std::string sentences_json(const Corpus& corpus, std::span<const SentenceSample> samples, std::size_t budget,
                           bool no_text) {
  const std::vector<Entry> entries = in_turns(samples);
  Sentences sentences(corpus, entries);
  // Only so many can fit, and the others' text need not be read. A code point takes at least a byte.
  std::vector<Surroundings> passages;
  boost::unordered_flat_map<std::tuple<std::size_t, std::uint32_t, std::uint32_t>, bool> seen;
  for (std::size_t least_bytes = 0; passages.size() < entries.size() && least_bytes < budget;
       least_bytes += 2) {
    const Highlight& one = *entries[passages.size()].highlight;
    for (const CodePointSpan span : passages.emplace_back(sentences.around(one))) {
      if (no_text || !seen.try_emplace({index_of(one.document), span.begin, span.end}).second) continue;
      sentences.want(one.document, span);
      least_bytes += span.end - span.begin;
    }
  }
  sentences.read_wanted();
  Packer packer(corpus, samples, no_text ? nullptr : &sentences);
  for (std::size_t at = 0; at < passages.size() && packer.bytes() < budget; ++at)
    packer.add(entries[at], passages[at]);
  return packer.json();
}

std::string_view link_of(const Corpus& corpus, DocumentId document) {
  const std::string_view url = metadata_of(corpus, document, "url");
  const std::string scheme = fold(url.substr(0, url.find("://")));
  return (scheme == "http" || scheme == "https") && url.size() > scheme.size() ? url : "";
}

}  // namespace connote
