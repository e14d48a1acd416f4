#include "connote/collect.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <stdexcept>

#include "commands.h"
#include "output.h"

namespace connote::cli {
namespace {

std::string pages(std::size_t done, std::size_t all) { return fmt::format("{} of {} pages", done, all); }

void show_progress(std::size_t done, std::size_t all) {
  fmt::print(stderr, "\r{}{}", pages(done, all), done == all ? "\n" : "");
}

void run(CollectOptions options) {
  if (isatty(STDERR_FILENO) != 0) options.on_progress = show_progress;
  if (Caller* program = caller()) {
    options.on_progress = [program](std::size_t done, std::size_t all) {
      program->show_progress(pages(done, all));
    };
  }
  const Collection collection = collect(options);
  const std::string folder = options.folder.string();
  tell(fmt::format("Saved {}, had {} already, failed {}.", collection.saved, collection.already_saved,
                   collection.failed));
  if (collection.failed > 0)
    tell(fmt::format("{}/failures.csv says why. The same command tries them again.", folder));
  if (collection.saved + collection.already_saved == 0) throw std::runtime_error("No page was saved.");
  if (caller() != nullptr) return caller()->take(collection.failures);
  tell(fmt::format("Next: connote analyze {} -o study", folder));
}

}  // namespace

void add_collect(Command& program) {
  Command command = program.subcommand(
      "collect", "Save web pages from a list of addresses",
      {"connote collect urls.txt -o pages", "connote collect newsapi.json -o pages --delay 5"});
  auto& options = command.hold<CollectOptions>();
  command
      .option("URLS", options.urls,
              "An address on each line, a table with a url column, or - for standard input")
      .required();
  command.option("-o,--output", options.folder, "The folder to fill or resume")
      .value_name("FOLDER")
      .required();
  command.option("--delay", options.delay, "Seconds between requests to one host")
      .value_name("SECONDS")
      .range(0, 3600);
  command.option("--timeout", options.timeout, "Seconds for one request")
      .value_name("SECONDS")
      .range(0.1, 3600);
  command.option("--max-size", options.max_megabytes, "Megabytes in one page")
      .value_name("MB")
      .range(0.001, 250);
  command.run([&] { run(options); });
}

}  // namespace connote::cli
