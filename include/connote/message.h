#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace connote {

// An option that an error or a note names. The library does not know how its user gives one, so a message has
// it in angle brackets, as in "Lower ⟨top⟩" or "Add ⟨method paper⟩", and each interface spells it.
struct NamedOption {
  std::string_view name;
  std::string_view value;  // Empty if the message suggests none.
};

std::string spelled(std::string_view message, const std::function<std::string(NamedOption)>& spell);

// As the command line spells them: "Add --method paper".
std::string with_flags(std::string_view message);

}  // namespace connote
