#pragma once

#include <optional>
#include <string_view>

#include "read/boilerplate/reason.h"

// How news sites at large word what is not the article. No pattern names a site.
namespace connote {

// What takes a whole short paragraph with it, such as a picture's credit does its caption.
std::optional<BoilerplateReason> paragraph_notice(std::string_view paragraph);
std::optional<BoilerplateReason> sentence_notice(std::string_view sentence);

bool is_byline(std::string_view paragraph);
// "Related:" or "More on this story", with nothing after it.
bool is_label_of_links(std::string_view paragraph);
// "Lee" for "Ann Lee is a reporter who covers the courts." Empty for any other kind of paragraph.
std::string_view described_writer(std::string_view paragraph);

// Whether it starts with the button that a gallery has below each caption.
bool closes_caption(std::string_view paragraph);
bool addresses_reader(std::string_view sentence);
// Whether a sentence tells what someone said or would not say, or is in the first person.
bool reports_speech(std::string_view sentence);

}  // namespace connote
