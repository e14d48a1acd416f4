#include <unicode/unistr.h>

#include <cstdlib>
#include <random>

#include "fetch/robots.h"
#include "read/boilerplate/boilerplate.h"
#include "read/boilerplate/repeats.h"
#include "read/duplicates.h"
#include "read/language.h"
#include "read/news_samples.h"
#include "read/samples.h"
#include "read/talk_samples.h"

// Each reader gets damaged copies of a good file. For a long run, build with the `sanitize` preset and set
// CONNOTE_FUZZ_ROUNDS.
namespace connote {
namespace {

int rounds() {
  const char* asked = std::getenv("CONNOTE_FUZZ_ROUNDS");
  return asked != nullptr ? std::stoi(asked) : 150;
}

std::string mutated(std::string text, std::mt19937& random) {
  static const std::vector<std::string> kPieces = {"\n",
                                                   "\n\n",
                                                   "\r",
                                                   "\t",
                                                   "\f",
                                                   "      ",
                                                   "\"",
                                                   ",",
                                                   ";",
                                                   "(",
                                                   ")",
                                                   "[[",
                                                   "]]",
                                                   "/*",
                                                   "*/",
                                                   "*",
                                                   "_",
                                                   "\\",
                                                   ">",
                                                   "<",
                                                   ".",
                                                   "@",
                                                   "^",
                                                   "~",
                                                   "!",
                                                   "#",
                                                   ":",
                                                   "{",
                                                   "}",
                                                   "[",
                                                   "]",
                                                   "é",
                                                   "\u00a0",
                                                   "\xe9",
                                                   "\xf0\x9f",
                                                   "\ufeff",
                                                   std::string(1, '\0'),
                                                   "INT. ",
                                                   "MAYA",
                                                   "\nJO: ",
                                                   "99999999999",
                                                   "-1",
                                                   "<pre>",
                                                   "<br>",
                                                   "</p>"};
  for (std::size_t edits = 1 + random() % 6; edits > 0 && !text.empty(); --edits) {
    const std::size_t at = random() % text.size();
    const std::size_t size = random() % 8 == 0 ? random() % text.size() : random() % 12;
    switch (random() % 4) {
      case 0:
        text.erase(at, size);
        break;
      case 1:
        text.insert(random() % text.size(), text.substr(at, size));
        break;
      default:
        text.insert(at, kPieces[random() % kPieces.size()]);
    }
  }
  return text;
}

bool is_utf8(std::string_view text) {
  std::string again;
  return icu::UnicodeString::fromUTF8(text).toUTF8String(again) == text;
}

// What the rest of connote relies on.
void expect_sound(const Document& document) {
  ASSERT_TRUE(is_utf8(document.text) && is_utf8(document.id));
  for (const auto& [name, value] : document.metadata) ASSERT_TRUE(is_utf8(name) && is_utf8(value));
  for (const std::string& name : document.cast) ASSERT_TRUE(!name.empty() && is_utf8(name));
  const auto is_next = [&](ByteSpan span, std::uint32_t& end) {
    return std::exchange(end, span.end) <= span.begin && span.begin <= span.end &&
           span.end <= document.text.size() && is_utf8(span.in(document.text));
  };
  std::uint32_t end = 0;
  for (const Section& section : document.sections)
    ASSERT_TRUE(is_next(section.span, end) && is_utf8(section.title));
  end = 0;
  for (const Passage& passage : document.passages.value_or(std::vector<Passage>())) {
    ASSERT_TRUE(is_next(passage.span, end) && (!passage.speaker || *passage.speaker < document.cast.size()));
  }
  EXPECT_EQ(duplicate_signature(document.text).size(), 652);
  std::ignore = is_non_english(document.text);
}

// A sample of one nameless part is a plain file, and any other an archive.
void fuzz(const std::string& name, const Parts& sample) {
  const Scratch scratch;
  int documents = 0;
  for (int seed = 0; seed < rounds() && !testing::Test::HasFailure(); ++seed) {
    std::mt19937 random(seed);
    Parts parts = sample;
    std::string& part = parts[random() % parts.size()].second;
    part = mutated(part, random);
    SCOPED_TRACE(testing::Message() << name << ", seed " << seed << ":\n" << part);
    try {
      for (Document& document :
           read_all({scratch.write(name, parts[0].first.empty() ? part : zipped(parts))}).documents) {
        expect_sound(document);
        Boilerplate({"o\\b"}, false, find_repeats(std::array{sketch_of(document)})).remove_from(document);
        expect_sound(document);
        ++documents;
      }
    } catch (const InputError& refusal) {
      EXPECT_THAT(refusal.what(), testing::HasSubstr(name));
    }
  }
  EXPECT_GT(documents, 0) << name;
}

void fuzz(const std::string& name, std::string_view sample) { fuzz(name, Parts{{"", std::string(sample)}}); }

TEST(Fuzz, Tables) {
  fuzz("a.csv",
       "A title\n,id,date,text\n,1,13/01/2018,\"Maya said \"\"no\"\",\nand left.\"\n,2,5 May 2020,Jo ran. "
       "[+12 chars]\n");
  fuzz("a.jsonl",
       "{\"id\": 1, \"text\": \"Maya \\ud83d won.\", \"source\": {\"name\": [1.5, null]}}\n{\"text\": \"Jo "
       "ran.\"}\n");
  fuzz(
      "a.json",
      R"({"columns": ["id", "text"], "index": {"0": 1}, "data": [[1, "Maya won."], [2, "Jo ran."]], "articles": 1})");
  fuzz("a.xlsx", workbook(kSheetRows));
}

TEST(Fuzz, Prose) {
  fuzz("a.txt",
       "*** START OF THE PROJECT GUTENBERG EBOOK ***\nChapter 1\n\nMaya won.\n\nChapter 2\n\nJo ran.\nEnd of "
       "Project Gutenberg\n");
  fuzz("a.md", kMarkdown);
  fuzz("a.html", kPage);
  fuzz("a.docx", word_document());
  fuzz("a.epub", electronic_book());
}

TEST(Fuzz, Screenplays) {
  fuzz("a.txt", kLaidOut);
  fuzz("b.txt",
       "INT. CAR - DAY\n\nMAYA: Left.\nJO: No,\nright.\n\n     MAYA        JO\n  Stop.       Go. *\n");
  fuzz("a.fountain", kFountain);
  fuzz("a.fdx", kFinalDraft);
}

TEST(Fuzz, NewsExports) {
  for (const std::string_view sample : {kNexisUni, kLexisNexis, kProQuest}) fuzz("a.txt", sample);
  fuzz("a.html", kFactivaPage);
  fuzz("a.rtf", kFactivaRtf);
  fuzz("a.xml", kFactivaXml);
  fuzz("a.warc", joined(web_archive()));
}

TEST(Fuzz, Talk) {
  fuzz("a.txt", kPlay);
  fuzz("b.txt", kInterview);
  fuzz("a.srt", kSubtitles);
}

TEST(Fuzz, MarkupAndBoilerplateInCells) {
  fuzz("a.tsv",
       "id\ttext\n1\t<p>By Jo Hara</p>Jo LundJo Ann LundLund&#39;s day MORE "
       "won.\\n\\nRelated:<br><br>Zo\\u00eb <b>lost</b> (Related: a)\n");
}

TEST(Fuzz, RobotsAlwaysAllowWhatNoRuleCanMatch) {
  for (int seed = 0; seed < rounds(); ++seed) {
    std::mt19937 random(seed);
    const Robots robots(mutated("User-agent: *\nAllow: /a*b$\nAllow: /%C3%A9\nCrawl-delay: 1\n", random),
                        "connote");
    EXPECT_TRUE(robots.allows(mutated("/a/%C3%A9/b", random))) << seed;
  }
}

}  // namespace
}  // namespace connote
