#include "lexicon/lexicon_files.h"
#include "questions/export.h"
#include "questions/names.h"
#include "questions/portrayal.h"
#include "table/builder.h"
#include "table/graphml.h"

namespace connote {
namespace {

Scorer scorer_for(const Study& study, const Question& question) {
  const std::filesystem::path& lexicon = question.scoring.lexicon;
  return {study.corpus(), question.scoring,
          lexicon.empty() ? nullptr : std::make_shared<const Lexicon>(read_lexicon(lexicon))};
}

}  // namespace

Table people(const Study& study, const PeopleOptions& options) {
  return answering("people", people_table(scorer_for(study, options), options));
}

Table series(const Study& study, const SeriesOptions& options) {
  return answering("series", series_table(scorer_for(study, options), options));
}

Table compare(const Study& study, const CompareOptions& options) {
  // The table of a single subject does not name them, and its chart must.
  std::string question = "compare";
  if (options.subjects.names.size() == 1) question += ' ' + options.subjects.names[0];
  if (!options.split.empty()) question += " around " + options.split;
  return answering(question, comparison_table(scorer_for(study, options), options));
}

Table evidence(const Study& study, const EvidenceOptions& options) {
  return answering("evidence", evidence_table(scorer_for(study, options), options));
}

Table describe(const Study& study, const DescribeOptions& options) {
  return answering("describe", descriptor_table(study.corpus(), options));
}

Table sources(const Study& study, const SourcesOptions& options) {
  return answering(options.table == SourcesTable::people ? "sources people" : "sources shares",
                   sources_table(study.corpus(), options));
}

Table names(const Study& study, const NamesOptions& options) {
  return answering("names", names_table(study.corpus(), options));
}

Table bechdel(const Study& study, const Filters& filters) {
  return answering("bechdel", bechdel_table(study.corpus(), filters));
}

Network network(const Study& study, const NetworkOptions& options) {
  const Scorer scorer = scorer_for(study, options);
  Network graph = network_tables(scorer, options);
  graph.nodes.question = graph.edges.question =
      "network " + (options.scoring.dimensions.empty() ? "power" : scorer.dimensions()[0].name);
  return graph;
}

void write_graphml(const Network& network, const std::filesystem::path& path) {
  write_graphml_file(network.nodes, network.edges, path);
}

void export_table(const Study& study, const ExportOptions& options,
                  const std::function<void(const Table&)>& take) {
  export_parts(study.corpus(), options, take);
}

}  // namespace connote
