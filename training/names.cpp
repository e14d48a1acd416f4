// Gives the recipe for names the questions that the resolver asks itself, with their evidence.
//
//     connote-names MODEL < jobs.jsonl
//
// A job is a text, a `text` with `variants` of its names, or a corpus as a list of the `appearances` that
// texts gave. Each line of output has the `questions`: the `uses` in question, and for each candidate its
// `evidence` and its uses so far. Uses are positions among a corpus's appearances, or among a text's `uses`.
// Each of those is its head's offset, its name, its person and its appearance. A book's excerpts are asked
// about too, as if they were short stories.

#include <iostream>
#include <nlohmann/json.hpp>

#include "annotate/entities.h"
#include "annotate/interpretation.h"
#include "annotate/name_types.h"
#include "annotate/person_names.h"
#include "people/named_identities.h"
#include "people/surroundings.h"

namespace connote {
namespace {

using nlohmann::json;

NameObserver recorder(json& questions, std::uint32_t first = 0) {
  return [&questions, first](const NameQuestion& question) {
    constexpr std::size_t kMostUses = 60;
    const auto listed = [&](std::span<const std::uint32_t> uses) {
      std::vector<std::uint32_t> sample = sample_of(uses, kMostUses);
      for (std::uint32_t& use : sample) use += first;
      return sample;
    };
    json& own =
        questions.emplace_back(json{{"uses", listed(question.uses)}, {"may_be_new", question.may_be_new}});
    for (const auto& [uses, evidence] : question.options) {
      own["candidates"].push_back(listed(uses));
      own["evidence"].push_back(std::vector(evidence.begin(), evidence.end()));
    }
  };
}

NameUses excerpt(const NameUses& all, std::uint32_t first, std::uint32_t count, Setting setting) {
  NameUses part{setting, all.names, {all.uses.begin() + first, all.uses.begin() + first + count}};
  for (NameUse& use : part.uses) {
    if (use.link && use.link->use < first) use.link.reset();
    if (use.link) use.link->use -= first;
  }
  for (const NameTie& tie : all.ties) {
    if (std::min(tie.one, tie.other) >= first && std::max(tie.one, tie.other) < first + count)
      part.ties.push_back({tie.kind, tie.one - first, tie.other - first, tie.weight});
  }
  return part;
}

json ask_about_text(const Model& model, const Document& document) {
  const Interpretation found(model, document, segment(document.text));
  const auto [all, nodes] = gather_person_names(found.discourse, found.conversation, found.chains);
  const Entities entities = gather_entities(found.discourse, found.chains, found.speeches);
  const OffsetIndex offsets(document.text);
  json output;
  for (const char* list : {"questions", "excerpts", "uses", "appearances", "types"})
    output[list] = json::array();
  const Resolution resolution = resolve_names(all, recorder(output["questions"]));
  for (const std::uint32_t count : {12, 80, 500}) {
    for (std::uint32_t first = 0; all.setting == Setting::book && first + count <= nodes.size();
         first += count + 60) {
      resolve_names(excerpt(all, first, count, count < 100 ? Setting::article : Setting::book),
                    recorder(output["excerpts"], first));
    }
  }
  for (std::size_t use = 0; use < nodes.size(); ++use) {
    const FoundMention& name = found.mentions[nodes[use]];
    const MentionId mention = entities.mention_of_found[nodes[use]].value();
    output["uses"].push_back({offsets.code_points(found.parse[name.head].span).begin, name.name,
                              resolution.verdicts[use].person,
                              entities.mentions[static_cast<std::size_t>(mention)].entity});
  }
  for (const LocalEntity& one : entities.entities) {
    output["appearances"].push_back(
        {one.name, one.named, one.type, one.plural, one.female_pronouns, one.male_pronouns, one.mentions,
         one.certainty,
         one.taken_for ? entities.entities[static_cast<std::size_t>(*one.taken_for)].name : ""});
  }
  for (const NameProfile& profile : profile_names(found.parse, found.mentions.all()))
    output["types"].push_back({found.mentions[profile.mentions[0]].name, profile.evidence});
  return output;
}

// Each variant has a name for every use of a text.
json ask_about_variants(const Model& model, const Document& document, const json& variants) {
  const Interpretation found(model, document, segment(document.text));
  NameUses all = gather_person_names(found.discourse, found.conversation, found.chains).all;
  json output = json::array();
  for (const json& names : variants) {
    all.names.clear();
    for (std::uint32_t use = 0; use < all.uses.size(); ++use) {
      all.names.emplace_back(names[use].get_ref<const std::string&>());
      all.uses[use].name = use;
    }
    resolve_names(all, recorder(output.emplace_back(json::array())));
  }
  return output;
}

// Each row is an appearance, and then its document and its work.
json ask_about_corpus(const json& rows) {
  std::vector<Appearance> appearances;
  for (const json& row : rows) {
    const auto text = [&](int at) -> std::string_view { return row[at].get_ref<const std::string&>(); };
    appearances.push_back({.doc_id = text(9),
                           .work = text(10),
                           .name = text(0),
                           .named = row[1],
                           .type = row[2],
                           .plural = row[3],
                           .female_pronouns = row[4],
                           .male_pronouns = row[5],
                           .mentions = row[6],
                           .certainty = row[7],
                           .taken_for = text(8)});
  }
  json output = {{"questions", json::array()}, {"people", json::array()}};
  std::vector<Doubt> doubts;
  for (const auto& [group, name] : find_characters(appearances, doubts, recorder(output["questions"]))) {
    json& members = output["people"].emplace_back(json{name, json::array()})[1];
    for (const Appearance* member : group.members) members.push_back(member - appearances.data());
  }
  return output;
}

json answer(const Model& model, const json& job) {
  if (job.is_string()) return ask_about_text(model, {.text = job});
  return job.is_array() ? ask_about_corpus(job)
                        : ask_about_variants(model, {.text = job["text"]}, job["variants"]);
}

}  // namespace
}  // namespace connote

int main(int count, char** arguments) {
  if (count != 2) {
    std::cerr << "usage: connote-names MODEL < jobs.jsonl\n";
    return 2;
  }
  const connote::Model model(arguments[1]);
  for (std::string line; std::getline(std::cin, line);)
    std::cout << connote::answer(model, nlohmann::json::parse(line)) << '\n';
}
