#pragma once

#include <filesystem>

#include "command.h"
#include "connote/question.h"

namespace connote::cli {

// Gives a command the argument STUDY. Call it before adding any other positional argument.
std::filesystem::path& add_study_argument(Command& command);

Study open_study(const std::filesystem::path& folder);

// Gives a command --where and --mentioning.
void add_filters(Command& command, Filters& filters);

// Gives a command NAME..., --group, --type and --unnamed.
void add_subjects(Command& command, Subjects& subjects);
// The same without NAME....
void add_kinds_of_subject(Command& command, Subjects& subjects);

void add_type(Command& command, std::optional<TypeChoice>& type);
void add_method(Command& command, std::optional<Method>& method);
void add_weight(Command& command, std::optional<Weight>& weight);

// Gives a command --by, which takes one column or several.
void add_by(Command& command, std::string& by, const std::string& help);

void add_top(Command& command, std::size_t& top);

// Gives a command the subjects, the filters and the options that say what is measured.
void add_question(Command& command, Question& question);

}  // namespace connote::cli
