#pragma once

#include <optional>
#include <string_view>

namespace connote {

// What one trimmed line of a play, a transcript or a subtitle looks like, whatever is around it.

enum class LabelStyle {
  colon,      // "Ann Lee: Yes.", "[00:12] AL: Yes.", "Ann Lee  00:12" and "Q. Why?"
  full_stop,  // "NORA. Yes."
  titled,     // "Nora. Yes." or "Nora" alone, which only a play's headings tell from prose.
  bare,       // "NORA" alone or before a wide gap. The same holds.
};

// The name before a speech.
struct SpeakerLabel {
  LabelStyle style{};
  std::string_view name;
  std::string_view speech;  // The rest of the line, which may be empty.
  bool is_timed = false;
};

std::optional<SpeakerLabel> speaker_label(std::string_view line);

bool is_time_stamp(std::string_view line);

struct PlayHeading {
  bool is_act = false;
  std::string_view setting;  // What "[Scene: The cafe. Nora enters.]" tells.
};

std::optional<PlayHeading> play_heading(std::string_view line);

// "Enter NORA." or "[Exeunt.]"
bool is_entrance_or_exit(std::string_view line);

}  // namespace connote
