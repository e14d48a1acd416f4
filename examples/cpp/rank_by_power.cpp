// Analyses documents into a study, and prints who is given the most power.
#include <arrow/table.h>
#include <connote/analyze.h>
#include <connote/error.h>
#include <connote/people.h>

#include <iostream>

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "Usage: rank_by_power INPUT STUDY\n";
    return 2;
  }
  try {
    const connote::Analysis analysis = connote::analyze({.inputs = {argv[1]}, .study = argv[2]});

    connote::PeopleOptions options;
    options.sort = "power";
    const connote::Table ranking = connote::people(analysis.study, options);

    std::cerr << ranking.data->num_rows() << " people\n";
    for (const std::string& note : connote::write_table(ranking, {})) std::cerr << note << '\n';
  } catch (const connote::InputError& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
