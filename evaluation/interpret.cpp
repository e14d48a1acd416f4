// Runs a model on words that are already split, as treebanks and LitBank give them.
//
//     connote-interpret MODEL [tagger] < texts.jsonl
//
// Each line has `paragraphs`, lists of sentences that are lists of words, and may have `mentions`, their head
// words. Each line of output has the words' `heads`, `relations` and `names`, the `arguments` (verb, word,
// role), the `mentions` (head word, cluster) and the `speeches` (start, end, cluster or -1).

#include <iostream>
#include <nlohmann/json.hpp>

#include "annotate/interpretation.h"

namespace connote {
namespace {

using nlohmann::json;

Segmentation lay_out(const json& paragraphs, std::string& text) {
  Segmentation segmentation;
  const auto count = [&] { return static_cast<std::uint32_t>(segmentation.words.size()); };
  for (const json& paragraph : paragraphs) {
    for (const json& sentence : paragraph) {
      const std::uint32_t first = count();
      for (const json& word : sentence) {
        const auto begin = static_cast<std::uint32_t>(text.size());
        text += word.get<std::string>() + ' ';
        segmentation.words.push_back({begin, static_cast<std::uint32_t>(text.size() - 1)});
      }
      segmentation.sentences.push_back({{first, count()}, &sentence == &paragraph.front()});
    }
  }
  return segmentation;
}

json interpret(const Model& model, const json& input) {
  Document document;
  const Segmentation segmentation = lay_out(input.at("paragraphs"), document.text);
  const auto given = input.value("mentions", std::vector<std::uint32_t>());
  const Interpretation found(model, document, segmentation,
                             given.empty() ? std::nullopt : std::optional(std::span(given)));
  json output = {{"arguments", json::array()}, {"mentions", json::array()}, {"speeches", json::array()}};
  for (const Word& word : found.reading.words) {
    output["heads"].push_back(word.head);
    output["relations"].push_back(kRelationNames[static_cast<std::size_t>(word.relation)]);
    output["names"].push_back(word.name.has_value());
  }
  for (const Argument& argument : found.reading.arguments)
    output["arguments"].push_back({argument.verb, argument.word, argument.role});
  for (std::uint32_t index = 0; index < found.mentions.size(); ++index) {
    output["mentions"].push_back({found.mentions[index].head, found.chains.find(index)});
  }
  for (const Speech& speech : found.speeches) {
    const std::int64_t speaker = speech.speaker ? std::int64_t{found.chains.find(*speech.speaker)} : -1;
    output["speeches"].push_back({speech.words.begin, speech.words.end, speaker});
  }
  return output;
}

}  // namespace
}  // namespace connote

int main(int count, char** arguments) {
  if (count < 2) {
    std::cerr << "usage: connote-interpret MODEL [tagger] < texts.jsonl\n";
    return 2;
  }
  const connote::Model model(arguments[1],
                             count > 2 ? connote::RoleSource::tagger : connote::RoleSource::syntax);
  for (std::string line; std::getline(std::cin, line);) {
    std::cout << connote::interpret(model, nlohmann::json::parse(line)) << '\n';
  }
}
