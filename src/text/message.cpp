#include "connote/message.h"

#include <algorithm>

namespace connote {

std::string spelled(std::string_view message, const std::function<std::string(NamedOption)>& spell) {
  constexpr std::string_view kOpen = "⟨";
  constexpr std::string_view kClose = "⟩";
  std::string text;
  for (std::size_t close = 0; (close = message.find(kClose)) != message.npos;) {
    const std::size_t open = std::min(message.rfind(kOpen, close), close);
    const std::string_view whole = message.substr(open, close + kClose.size() - open);
    const std::string_view inner =
        open < close ? whole.substr(kOpen.size(), close - open - kOpen.size()) : "";
    const std::string_view name = inner.substr(0, inner.find(' '));
    // A message may quote a user's text that has such brackets.
    const bool is_option =
        !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == name.npos;
    text += message.substr(0, open);
    text += is_option ? spell({name, inner.substr(std::min(name.size() + 1, inner.size()))}) : whole;
    message.remove_prefix(close + kClose.size());
  }
  return text += message;
}

std::string with_flags(std::string_view message) {
  return spelled(message, [](NamedOption option) {
    std::string flag = option.name == "output" ? "-o" : "--" + std::string(option.name);
    return option.value.empty() ? flag : flag.append(" ").append(option.value);
  });
}

}  // namespace connote
