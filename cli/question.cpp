#include "question.h"

namespace connote::cli {

std::filesystem::path& add_study_argument(Command& command) {
  auto& folder = command.hold<std::filesystem::path>();
  command.option("STUDY", folder, "The folder that `connote analyze` wrote").required();
  return folder;
}

Study open_study(const std::filesystem::path& folder) {
  const std::optional<Study> held = caller() != nullptr ? caller()->held(folder) : std::nullopt;
  return held ? *held : Study(folder);
}

void add_filters(Command& command, Filters& filters) {
  command
      .option("--where", filters.where,
              "Keep what meets a condition, such as outlet=Vox, 'date>=2018-01-13', gender=female or "
              "voice=writer")
      .value_name("CONDITION");
  command.option("--mentioning", filters.mentioning, "Keep the documents that mention this name")
      .value_name("NAME");
}

void add_subjects(Command& command, Subjects& subjects) {
  command.option("NAME", subjects.names,
                 "People by name or entity_id or, with ⟨group⟩, values of that column");
  add_kinds_of_subject(command, subjects);
}

void add_kinds_of_subject(Command& command, Subjects& subjects) {
  command
      .option("--group", subjects.group,
              "Pool people by gender, type, a column of people.csv, or a file of groups and their words")
      .value_name("COLUMN");
  add_type(command, subjects.type);
  command.flag("--unnamed", subjects.unnamed,
               "Add those without a name, pooled by their noun, such as \"woman\"");
}

void add_type(Command& command, std::optional<TypeChoice>& type) {
  command.choice("--type", type, {"person", "organization", "place", "all"},
                 "By default single persons. person adds groups, such as Democrats");
}

void add_method(Command& command, std::optional<Method>& method) {
  command.choice("--method", method, {kMethodNames.begin(), kMethodNames.end()},
                 "paper follows Field et al. as published. By default as the study was analysed");
}

void add_weight(Command& command, std::optional<Weight>& weight) {
  command.choice("--weight", weight, {"people", "mentions"},
                 "What counts once in a group: by default each of its people");
}

void add_by(Command& command, std::string& by, const std::string& help) {
  command.option("--by", command.hold<std::vector<std::string>>(), help)
      .value_name("COLUMN")
      .checked([&by](const std::string& column) { by += (by.empty() ? "" : ",") + column; });
}

void add_top(Command& command, std::size_t& top) {
  command.option("--top", top, "Take the N most mentioned; 0 takes all").value_name("N");
}

void add_question(Command& command, Question& question) {
  add_subjects(command, question.subjects);
  add_filters(command, question.filters);
  Scoring& scoring = question.scoring;
  command
      .option("--dimension", scoring.dimensions,
              "Any of sentiment, power, agency, frame_sentiment, frame_power, frame_agency, valence, "
              "arousal, dominance, first_position, "
              "quoted_per_document, or the counts quotes, quoted_words, descriptors, mentions and events")
      .value_name("NAME")
      .comma_separated();
  command
      .option("--lexicon", scoring.lexicon, "Score by this lexicon of verbs or words, in place of the model")
      .value_name("FILE");
  command.choice("--role", scoring.role, {"agent", "patient", "both"}, "The events that count");
  add_method(command, scoring.method);
  add_weight(command, scoring.weight);
  command.option("--model", scoring.model, "The model folder whose heads give valence, arousal and dominance")
      .value_name("DIR");
}

}  // namespace connote::cli
