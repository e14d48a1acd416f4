#include "read/warnings.h"

#include <fmt/format.h>

#include "read/tables/table_documents.h"

namespace connote {

void InputWarnings::assume(const std::string& file, const std::string& text) {
  const auto [place, is_new] = assumption_by_text_.emplace(text, assumptions_.size());
  if (is_new) assumptions_.push_back({text, file});
  ++assumptions_[place->second].files;
}

void InputWarnings::see(const Document& document, const std::string& doubt) {
  of_single_documents_.see_text(document);
  // A doubt may call for a look at that very file, so each is named.
  if (!doubt.empty()) of_one_file_.push_back(document.source + ": " + doubt);
}

void InputWarnings::see(const TableDocuments& table) {
  const std::string& name = table.listed().file.name;
  if (table.listed().in_folder && table.rows() == 1) {
    RowNotes notes = table.notes();
    notes.first_unread_date += " of " + name;
    of_single_documents_.add(notes);
  } else {
    std::ranges::move(table.notes().warnings(name), std::back_inserter(of_one_file_));
  }
  for (const std::string& fault : table.faults()) of_one_file_.push_back(fmt::format("{}: {}", name, fault));
  if (const auto text = table.assumption()) assume(name, *text);
}

std::vector<std::string> InputWarnings::lines() const {
  std::vector<std::string> all = of_one_file_;
  for (const auto& [text, first_file, files] : assumptions_) {
    all.push_back(files == 1 ? fmt::format("{}: {}", first_file, text)
                             : fmt::format("{} and {} more: {}", first_file, files - 1, text));
  }
  std::ranges::move(of_single_documents_.warnings("The input"), std::back_inserter(all));
  return all;
}

}  // namespace connote
