#include "corpus/corrections/name_rows.h"

#include "text/institution_name.h"

namespace connote {

void NameRows::add(std::string_view name, std::string_view scope, std::size_t row) {
  const std::string key = institution_key(name);
  rows_[key][std::string(scope)].push_back(row);
  filter_.add(key);
}

const NameRows::ByScope* NameRows::of(std::string_view name) const {
  return may_have(name) ? named(name) : nullptr;
}

const NameRows::ByScope* NameRows::named(std::string_view name) const {
  const auto found = rows_.find(institution_key(name));
  return found == rows_.end() ? nullptr : &found->second;
}

std::span<const std::size_t> NameRows::in(const CorpusDocument& document,
                                          std::initializer_list<const ByScope*> names) {
  for (const std::string_view scope : {document.doc_id, document.work, std::string_view()}) {
    for (const ByScope* rows : names) {
      if (rows == nullptr) continue;
      if (const auto found = rows->find(scope); found != rows->end()) return found->second;
    }
  }
  return {};
}

}  // namespace connote
