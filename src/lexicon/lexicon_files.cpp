#include "lexicon/lexicon_files.h"

#include <fmt/format.h>

#include "lexicon/catalogue.h"
#include "lexicon/emotions.h"
#include "lexicon/formats/formats.h"
#include "lexicon/lexicon_draft.h"
#include "read/inputs.h"

namespace connote {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kRashkinsFile = "full_frame_info.txt";
constexpr std::array<std::string_view, 2> kHuAndLiusFiles = {"positive-words.txt", "negative-words.txt"};

// A file of that name wins over a fetched lexicon.
fs::path located(const fs::path& path) {
  std::error_code unknown;
  const bool is_folder = is_directory(path, unknown);
  if (is_folder && exists(path / kRashkinsFile)) return path / kRashkinsFile;
  if (is_folder && exists(path / kHuAndLiusFiles[0])) return path;
  const PublishedLexicon* published = find_published(path.string());
  if (published && (is_folder || !exists(path, unknown))) return fetched_file(*published);
  if (is_folder)
    throw InputError(fmt::format("{} is a folder. Name the lexicon's file in it.", path.string()));
  return path;
}

// It copies a pipe, as a lexicon is read more than once.
ListedFile listed(const fs::path& path) {
  const std::string name = path.string();
  return list_files({&name, 1}, {}).at(0);
}

WordLexicon read_hu_and_liu(const fs::path& folder) {
  LexiconDraft draft(folder.string());
  for (const std::string_view name : kHuAndLiusFiles) {
    const WordLexicon list = read_word_list(LexiconLines(InputFile{folder / name}));
    const std::uint32_t category = draft.category(list.categories[0]);
    for (const WordLexicon::Entry& entry : list.entries) draft.add(entry.word, category);
  }
  return draft.finish();
}

// LIWC has several pairs, and the General Inquirer's "pos" is position.
void mark_feelings(WordLexicon& lexicon) {
  constexpr std::pair<std::string_view, std::string_view> kPoles[] = {{"positive", "negative"},
                                                                      {"tone_pos", "tone_neg"},
                                                                      {"posemo", "negemo"},
                                                                      {"emo_pos", "emo_neg"},
                                                                      {"pos", "neg"}};
  const auto list = [&](std::string_view name) {
    const auto found = std::ranges::find(lexicon.categories, name, &Category::name);
    return found == lexicon.categories.end() || found->is_scale ? nullptr : &*found;
  };
  for (Category& category : lexicon.categories) category.negatable |= is_emotion(category.name);
  for (const auto& [good, bad] : kPoles) {
    if (!list(good) && !list(bad)) continue;
    for (const auto& [category, pole] :
         {std::pair(list(good), Sign::positive), {list(bad), Sign::negative}}) {
      if (!category) continue;
      category->pole = pole;
      category->negatable = true;
    }
    return;
  }
}

Lexicon read_in_its_format(const fs::path& path) {
  if (std::error_code unknown; is_directory(path, unknown)) return read_hu_and_liu(path);
  const ListedFile input = listed(path);
  const LexiconLines lines(input.file);
  if (is_liwc(lines)) return read_liwc(lines);
  if (is_mpqa(lines)) return read_mpqa(lines);
  if (is_wordstat(lines)) return read_wordstat(lines);
  if (is_word_list(lines)) return read_word_list(lines);
  const LexiconTable table = read_lexicon_table(input.file, lines);
  if (is_inquirer(table)) return read_inquirer(table);
  if (rates_verbs(table)) return VerbLexicon(table);
  return read_scored_words(table);
}

}  // namespace

Lexicon read_lexicon(const fs::path& path) {
  Lexicon lexicon = read_in_its_format(located(path));
  if (auto* words = std::get_if<WordLexicon>(&lexicon)) mark_feelings(*words);
  return lexicon;
}

const std::vector<std::string>& notes_of(const Lexicon& lexicon) {
  const auto* verbs = std::get_if<VerbLexicon>(&lexicon);
  return verbs ? verbs->notes() : std::get<WordLexicon>(lexicon).notes;
}

WordLexicon read_word_lexicon(const fs::path& path) {
  Lexicon lexicon = read_lexicon(path);
  if (const auto* verbs = std::get_if<VerbLexicon>(&lexicon)) return words_of(*verbs);
  return std::get<WordLexicon>(std::move(lexicon));
}

VerbLexicon read_verb_lexicon(const fs::path& path) {
  const ListedFile input = listed(located(path));
  return VerbLexicon(read_lexicon_table(input.file, LexiconLines(input.file)));
}

WordNorms read_word_norms(const fs::path& path) { return WordNorms(read_word_lexicon(path)); }

}  // namespace connote
