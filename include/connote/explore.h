#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace connote {

class Server;

// Serves a study to a browser on this computer, to read and correct, for as long as it lives. It follows
// changes to the study's files.
class Explorer {
 public:
  // Throws InputError as Study does.
  explicit Explorer(const std::filesystem::path& study);
  ~Explorer();

  // It holds a secret: whoever on this computer has it can read and correct the study.
  const std::string& address() const;

  // Starts the program that BROWSER names, or else the desktop's browser. False if there is none.
  bool open_browser() const;

 private:
  std::unique_ptr<Server> server_;
};

}  // namespace connote
