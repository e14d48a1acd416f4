// Gives the training recipe connote's own words and sentences.
// Reads one JSON string a line. For each prints a list of sentences, each a list of [start, end] code points.

#include <iostream>
#include <nlohmann/json.hpp>

#include "text/segmentation.h"

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    const auto text = nlohmann::json::parse(line).get<std::string>();
    const connote::OffsetIndex offsets(text);
    const connote::Segmentation segmentation = connote::segment(text);
    auto sentences = nlohmann::json::array();
    for (const connote::Sentence& sentence : segmentation.sentences) {
      auto& words = sentences.emplace_back();
      for (std::uint32_t word = sentence.words.begin; word < sentence.words.end; ++word) {
        const connote::CodePointSpan span = offsets.code_points(segmentation.words[word]);
        words.push_back({span.begin, span.end});
      }
    }
    std::cout << sentences << '\n';
  }
}
