#include "words/text_source.h"

#include <fmt/format.h>

#include "connote/error.h"
#include "read/inputs.h"
#include "scores/clusters.h"
#include "words/sources.h"

namespace connote {

Portioner::Portioner(SourceText& text, const CorpusDocument& document, const Places& places,
                     bool has_passages)
    : text_(text), document_(document), places_(places), has_passages_(has_passages) {
  if (has_passages || places.by || places.pass) offsets_.emplace(text.document.text);
  text.work = document.own_cast ? document.work : document.doc_id;
}

void Portioner::add(std::size_t subject, const std::string& value, Stretch stretch,
                    std::optional<std::uint32_t> person) {
  const ByteSpan first = text_.segmentation.words[stretch.words.begin];
  const std::uint32_t offset = offsets_ ? offsets_->code_points(first).begin : 0;
  if (places_.pass && !places_.pass(document_, offset)) return;
  const std::string place = places_.by ? std::to_string(places_.by->place_at(document_, offset)) : "";
  const std::string& own_value = places_.by ? place : value;
  const std::uint64_t passage = has_passages_ ? passage_at(document_, offset) : 0;
  std::vector<Portion>& portions = text_.portions;
  if (portions.empty() || portions.back().subject != subject || portions.back().passage != passage ||
      portions.back().value != own_value || portions.back().person != person) {
    portions.push_back({subject, own_value, passage, {}, person});
  }
  portions.back().stretches.push_back(stretch);
}

void Portioner::add_all_sentences(const std::string& value) {
  const std::vector<Sentence>& sentences = text_.segmentation.sentences;
  for (std::uint32_t at = 0; at < sentences.size(); ++at) add(0, value, {sentences[at].words, at});
}

std::string note_on_missing(std::string_view column, const std::string& counted) {
  return fmt::format("Splitting by {} leaves out {} with no value in that column.", column, counted);
}

bool asks_about_people(const Texts& texts) {
  const Subjects& about = texts.about;
  return !about.names.empty() || !about.group.empty() || about.type || about.unnamed;
}

std::unique_ptr<TextSource> open_texts(const Texts& texts, const TextQuery& query) {
  if (texts.study) return open_study(*texts.study, texts, query);
  if (texts.inputs.empty()) throw InputError("Name the files or the study to read.");
  const auto study =
      std::ranges::find_if(texts.inputs, [](const std::string& input) { return is_study(input); });
  if (study == texts.inputs.end()) return open_files(texts, query);
  if (texts.inputs.size() > 1)
    throw InputError(fmt::format("{} is a study, which is read alone. Leave out the other inputs.", *study));
  if (!texts.read.meta.empty())
    throw InputError("⟨meta⟩ is for files. A study has the metadata that it was analysed with.");
  return open_study(Study(*study), texts, query);
}

}  // namespace connote
