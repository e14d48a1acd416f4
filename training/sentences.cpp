// Gives the recipe for boilerplate what the program knows of each sentence before it judges it.
//
//     connote-sentences FOLDER < texts.jsonl
//
// Reads a JSON array of outlet and text a line, and writes three files. `names` has a cue a line, with tabs
// between its kind and terms. `cues` has a 32-bit index into those and a float of strength for each cue of
// each sentence. `sentences` has a row of floats for each: its document, start, end, tokens, cues, and then
// its evidence. The output is the sizes of the evidence's parts.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "read/boilerplate/evidence.h"
#include "read/boilerplate/insets.h"
#include "read/boilerplate/repeats.h"
#include "read/boilerplate/wording.h"
#include "read/lines.h"

namespace connote {
namespace {

class Writer {
 public:
  explicit Writer(const std::filesystem::path& folder)
      : names_(folder / "names"), cues_(folder / "cues"), sentences_(folder / "sentences") {}

  void write(std::size_t number, Document document, std::span<const std::uint64_t> repeats) {
    blank_insets(document.text);
    const Outline outline(document);
    const OffsetIndex offsets(document.text);
    std::vector<WordingCue> cues;
    for (std::size_t at = 0;
         const SentenceEvidence& evidence : gather_evidence(outline, document.metadata[0].second, repeats)) {
      const Outline::Sentence& sentence = outline.sentences[at];
      find_cues(outline, at++, cues);
      for (const WordingCue& cue : cues) write(cue);
      const CodePointSpan span = offsets.code_points(span_of(sentence.text, document.text));
      add(number, span.begin, span.end, sentence.tokens.size(), cues.size());
      put(sentences_, evidence.repetition);
      put(sentences_, evidence.form);
      for (const auto& [begin, end] : evidence.stretches) add(begin, end);
    }
  }

 private:
  static void put(std::ofstream& file, const auto& value) {
    file.write(reinterpret_cast<const char*>(&value), sizeof value);
  }

  void add(auto... values) { (put(sentences_, static_cast<float>(values)), ...); }

  void write(const WordingCue& cue) {
    const auto [known, is_new] = indices_.try_emplace(cue.key(), indices_.size());
    if (is_new) names_ << cue.kind << '\t' << cue.first.text << '\t' << cue.second.text << '\n';
    put(cues_, known->second);
    put(cues_, cue.strength);
  }

  std::ofstream names_;
  std::ofstream cues_;
  std::ofstream sentences_;
  std::unordered_map<std::uint64_t, std::uint32_t> indices_;
};

}  // namespace
}  // namespace connote

int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "usage: connote-sentences FOLDER < texts.jsonl\n";
    return 2;
  }
  std::vector<connote::Document> documents;
  std::vector<connote::ArticleSketch> sketches;
  for (std::string line; std::getline(std::cin, line);) {
    const auto fields = nlohmann::json::parse(line);
    documents.push_back({.text = fields.at(1), .metadata = {{"outlet", fields.at(0)}}});
    sketches.push_back(connote::sketch_of(documents.back()));
  }
  const std::vector<std::uint64_t> repeats = connote::find_repeats(sketches);
  connote::Writer writer(arguments[1]);
  for (std::size_t at = 0; at < documents.size(); ++at) writer.write(at, std::move(documents[at]), repeats);
  const connote::SentenceEvidence sizes;
  std::cout << sizes.repetition.size() << ' ' << sizes.form.size() << ' ' << sizes.stretches.size() << '\n';
}
