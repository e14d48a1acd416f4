#include "texts.h"

#include "input.h"
#include "question.h"

namespace connote::cli {

void add_texts(Command& command, Texts& texts) {
  command.option("INPUT", texts.inputs, "Files, folders, - for standard input, or a study").required();
  add_text_options(command, texts);
}

void add_text_options(Command& command, Texts& texts) {
  add_read_options(command, texts.read);
  add_filters(command, texts.filters);
  command
      .option("--about", texts.about.names,
              "In a study, only the words around this person or, with ⟨group⟩, those of this value. May be "
              "repeated")
      .value_name("NAME");
  add_kinds_of_subject(command, texts.about);
  command.choice("--around", texts.around, {kAroundNames.begin(), kAroundNames.end()},
                 "Which words are a person's. By default the sentences that mention them");
}

}  // namespace connote::cli
