#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <string>
#include <vector>

#include "connote/study.h"
#include "pipeline/store.h"
#include "read/duplicates.h"
#include "scratch.h"
#include "study/study_writer.h"
#include "table/cells.h"
#include "text/pronouns.h"
#include "text/unicode.h"

namespace connote {

// The probabilities whose expected value is `score`.
inline Polarity leaning(float score) {
  return {std::max(-score, 0.0F), 1 - std::abs(score), std::max(score, 0.0F)};
}

// The sentence "AGENT VERB PATIENT." with the scores of its agent. The patient's are their reverse.
struct Deed {
  std::string agent;
  std::string verb;
  std::string patient;
  float power = 0;
  float sentiment = 0;
  float frame_sentiment = 0;
  bool negated = false;
  bool direct = true;
  Status status = negated ? Status::negated : Status::happened;
  float frame_power = power;
};

// A document with annotations that a test states, in place of a model's. For a name, "she@Ann Lee" is the
// word "she" as a mention of Ann Lee.
class Draft {
 public:
  explicit Draft(const std::string& id, std::vector<std::pair<std::string, std::string>> metadata = {})
      : analysed_{{.id = id, .source = id, .metadata = std::move(metadata)}} {}

  // Someone whose name starts in lower case is unnamed.
  LocalEntity& entity(const std::string& name) {
    return found().entities[static_cast<std::size_t>(id_of(name))];
  }

  Draft& add(const Deed& deed) {
    const std::uint32_t start = end();
    const MentionId agent = mention(deed.agent, deed.sentiment);
    const ByteSpan verb = write(" ", deed.verb);
    Event event = {.verb = verb,
                   .lemma = deed.verb,
                   .mention = agent,
                   .negated = deed.negated,
                   .direct = deed.direct,
                   .status = deed.status,
                   .power = leaning(deed.power),
                   .agency = leaning(deed.power / 2),
                   .frame_power = leaning(deed.frame_power),
                   .frame_agency = leaning(deed.frame_power / 2),
                   .frame_sentiment = leaning(deed.frame_sentiment)};
    found().events.push_back(event);
    if (!deed.patient.empty()) {
      write(" ", "");
      event.role = Role::patient;
      event.mention = mention(deed.patient, -deed.sentiment);
      event.power = event.power->reversed();
      event.frame_sentiment = event.frame_sentiment->reversed();
      event.frame_power = event.frame_power->reversed();
      event.agency.reset();
      event.frame_agency.reset();
      found().events.push_back(event);
    }
    return close_sentence(start);
  }

  Draft& quote(const std::string& speaker, const std::string& words) {
    const std::uint32_t start = end();
    mention(speaker, 0);
    found().quotes.push_back({write(": ", words), id_of(speaker)});
    return close_sentence(start);
  }

  // Puts the last sentence in someone's mouth. An empty name is one that is not known.
  Draft& said_by(const std::string& speaker, QuoteKind kind = QuoteKind::direct,
                 const std::string& addressee = "") {
    const auto who = [&](const std::string& name) {
      return name.empty() ? std::nullopt : std::optional(id_of(name));
    };
    found().quotes.push_back({found().sentences.back(), who(speaker), kind, who(addressee)});
    return *this;
  }

  Draft& describe(const std::string& name, const std::string& word,
                  std::optional<float> power = std::nullopt) {
    const std::uint32_t start = end();
    const MentionId described = mention(name, 0);
    const std::optional<Polarity> score = power ? std::optional(leaning(*power)) : std::nullopt;
    found().descriptors.push_back(
        {write(" is ", word), word, DescriptorRelation::predicate, id_of(name), described, score, score});
    return close_sentence(start);
  }

  // "TITLE NAME spoke.", where the title's last word is in apposition to the name.
  Draft& titled(const std::string& title, const std::string& name) {
    const std::uint32_t start = end();
    for (const auto word : std::views::split(title, ' ')) {
      const std::string text(word.begin(), word.end());
      found().tokens.push_back({write(end() == start ? "" : " ", text), text, WordClass::noun});
    }
    write(" ", "");
    const MentionId named = mention(name, 0);
    const Token& head = found().tokens.back();
    found().descriptors.push_back(
        {head.span, head.lemma, DescriptorRelation::apposition, id_of(name), named});
    return close_sentence(start);
  }

  Draft& section(const std::string& title) {
    document().sections.push_back({{end(), end()}, title});
    return *this;
  }

  // Makes this a copy of every other draft that is given the same text. Without it, no draft is a copy.
  Draft& copy_of(const std::string& text) {
    analysed_.signature = duplicate_signature(text);
    return *this;
  }

  Document& document() { return analysed_.document; }

  Analysed finished() const {
    Analysed analysed = analysed_;
    if (analysed.signature.empty()) analysed.signature = duplicate_signature(analysed.document.id);
    return analysed;
  }

 private:
  Annotation& found() { return analysed_.annotation; }
  std::uint32_t end() const { return analysed_.document.text.size(); }

  ByteSpan write(const std::string& before, const std::string& words) {
    document().text += before + words;
    return {static_cast<std::uint32_t>(end() - words.size()), end()};
  }

  LocalEntityId id_of(const std::string& words) {
    const std::string name = words.substr(words.find('@') + 1);
    std::vector<LocalEntity>& entities = found().entities;
    const auto at = std::ranges::find(entities, name, &LocalEntity::name) - entities.begin();
    if (at == std::ssize(entities))
      entities.push_back({.name = name, .named = name[0] < 'a' || name[0] > 'z'});
    return static_cast<LocalEntityId>(at);
  }

  MentionId mention(const std::string& name, float sentiment) {
    const std::string words = name.substr(0, name.find('@'));
    const ByteSpan span = write("", words);
    const Pronoun pronoun = pronoun_of(fold(words));
    const MentionForm form = pronoun != Pronoun::none                                   ? MentionForm::pronoun
                             : words != name && letter_case(words) == LetterCase::lower ? MentionForm::noun
                                                                                        : MentionForm::name;
    entity(name).female_pronouns += pronoun == Pronoun::she;
    entity(name).male_pronouns += pronoun == Pronoun::he;
    ++entity(name).mentions;
    found().mentions.push_back({span, span, form, id_of(name), leaning(sentiment)});
    return static_cast<MentionId>(found().mentions.size() - 1);
  }

  Draft& close_sentence(std::uint32_t start) {
    found().sentences.push_back({start, write("", ".").end});
    write(" ", "");
    if (!document().sections.empty()) document().sections.back().span.end = end();
    return *this;
  }

  Analysed analysed_;
};

// A study of drafts in a scratch folder.
class WrittenStudy {
 public:
  explicit WrittenStudy(const std::vector<Draft>& drafts, const StudySettings& settings = {},
                        std::size_t per_shard = 7) {
    StudyWriter writer(folder(), {.settings = settings});
    std::size_t shards = 0;
    std::vector<Analysed> batch;
    for (const Draft& draft : drafts) {
      batch.push_back(draft.finished());
      if (batch.size() < per_shard && &draft != &drafts.back()) continue;
      store({folder(), shards++, "0"}, batch);
      batch.clear();
    }
    writer.record_input(std::vector<std::string>(shards, "0"));
  }

  std::filesystem::path folder() const { return scratch_ / "study"; }
  void write(const std::string& file, std::string_view content) const {
    scratch_.write("study/" + file, content);
  }
  Study open() const { return Study(folder()); }

 private:
  Scratch scratch_;
};

using Record = std::map<std::string, std::string>;

// The rows of a table as text, by column.
inline std::vector<Record> records(const Table& table) {
  const std::vector<std::string> names = column_names(table);
  std::vector<Record> rows;
  for_each_row(table, [&](std::span<const Cell> cells) {
    Record& row = rows.emplace_back();
    for (std::size_t at = 0; at < cells.size(); ++at) row[names[at]] = cell_text(cells[at]);
  });
  return rows;
}

inline std::vector<std::string> cells_of(const Table& table, const std::string& column) {
  std::vector<std::string> cells;
  for (const Record& row : records(table)) cells.push_back(row.at(column));
  return cells;
}

inline double number_in(const Record& row, const std::string& column) { return std::stod(row.at(column)); }

}  // namespace connote
