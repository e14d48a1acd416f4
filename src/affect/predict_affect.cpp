#include <map>

#include "affect/affect_models.h"
#include "read/lines.h"
#include "words/text_source.h"

namespace connote {
namespace {

// What one row is about.
struct Unit {
  std::string doc_id;
  std::size_t subject = 0;
  CodePointSpan place;
  std::string sentence;
  std::size_t words = 0;
};

// The stretches as one text. What lies between two is kept only if it is white space.
std::string joined(const SourceText& source, std::span<const Stretch> stretches) {
  const std::string_view whole = source.document.text;
  std::string text;
  std::uint32_t end = 0;
  for (std::size_t at = 0; at < stretches.size(); ++at) {
    const ByteSpan span = span_of(source, stretches[at].words);
    if (at > 0) {
      const std::string_view between = whole.substr(end, span.begin - end);
      text += trim(between).empty()                                  ? between
              : stretches[at].sentence == stretches[at - 1].sentence ? " "
                                                                     : "\n\n";
    }
    end = span.end;
    text += span.in(whole);
  }
  return text;
}

// Returns the text of each unit that it adds.
std::vector<std::string> add_units(const SourceText& source, bool by_sentence, std::vector<Unit>& units) {
  std::map<std::pair<std::size_t, std::uint32_t>, std::vector<Stretch>> parts;
  for (const Portion& portion : source.portions) {
    for (const Stretch& stretch : portion.stretches) {
      if (stretch.words.size() > 0)
        parts[{portion.subject, by_sentence ? stretch.sentence : 0}].push_back(stretch);
    }
  }
  const OffsetIndex offsets(by_sentence ? source.document.text : std::string_view());
  std::vector<std::string> texts;
  for (auto& [key, stretches] : parts) {
    std::ranges::sort(stretches, {}, [](const Stretch& stretch) { return stretch.words.begin; });
    texts.push_back(joined(source, stretches));
    Unit& unit = units.emplace_back(Unit{source.document.id, key.first});
    if (!by_sentence) continue;
    const ByteSpan span = span_of(source, source.segmentation.sentences[key.second].words);
    unit.place = offsets.code_points(span);
    unit.sentence = span.in(source.document.text);
  }
  return texts;
}

}  // namespace

Table predict_affect(const PredictAffectOptions& options) {
  const OpenModel model(options.trained, options.model);
  const auto source = open_texts(options, {.pooled = false});
  std::vector<Unit> units;
  std::vector<Recognition> recognitions;
  source->read([&](const SourceText& text) -> std::function<void()> {
    std::vector<Unit> own;
    const RawFeatures raw = model.reader.read(add_units(text, options.sentences, own));
    for (std::size_t at = 0; at < own.size(); ++at) own[at].words = raw.words[at];
    return [&, own, recognition = model.saved.recogniser.recognise(raw)] {
      units.insert(units.end(), own.begin(), own.end());
      recognitions.push_back(recognition);
    };
  });
  TableBuilder table;
  table.add("doc_id", units, &Unit::doc_id);
  source->add_subject_columns(table, column_of(units, &Unit::subject));
  if (options.sentences) {
    table.add("start", units, [](const Unit& unit) { return unit.place.begin; })
        .add("end", units, [](const Unit& unit) { return unit.place.end; })
        .add("sentence", units, &Unit::sentence);
  }
  table.add("words", units, &Unit::words);
  add_recognitions(table, model.saved.scheme, recognitions);
  return answering("affect predict", table.finish(source->notes()));
}

}  // namespace connote
