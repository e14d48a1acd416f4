#include <fmt/format.h>
#include <unicode/unistr.h>

#include <charconv>
#include <map>
#include <utility>

#include "read/lines.h"
#include "read/prose/prose.h"
#include "read/text_file.h"
#include "text/word_set.h"

// The syntax is that of RTF 1.9.1.
namespace connote {
namespace {

constexpr std::size_t kDeepestNesting = 256;

// What a group sets lasts until its end.
struct Group {
  bool is_skipped = false;
  bool is_hidden = false;
  bool is_deleted = false;
  int font = 0;
  int fallback_size = 1;  // The characters after \u that stand in for it.
};

// That of a font's \fcharset, or 0 for the document's own.
int code_page_of(int charset) {
  static const std::map<int, int> kPages = {{77, 10000}, {128, 932},  {129, 949},  {134, 936},  {136, 950},
                                            {161, 1253}, {162, 1254}, {163, 1258}, {177, 1255}, {178, 1256},
                                            {186, 1257}, {204, 1251}, {222, 874},  {238, 1250}};
  const auto found = kPages.find(charset);
  return found == kPages.end() ? 0 : found->second;
}

class RtfReader {
 public:
  RtfReader(std::string_view source, const InputFile& file) : rest_(source), file_(file) {}

  std::vector<Paragraph> read() && {
    while (!rest_.empty()) {
      const char byte = take();
      if (byte == '\\') {
        read_control();
      } else if (byte == '{') {
        if (groups_.size() > kDeepestNesting)
          throw UnreadableFile(file_, fmt::format("its RTF is nested over {} deep", kDeepestNesting));
        groups_.push_back(groups_.back());
      } else if (byte == '}') {
        flush();
        fallback_left_ = 0;
        if (groups_.size() > 1) groups_.pop_back();
      } else if (byte != '\r' && byte != '\n' && byte != '\0' && groups_.size() > 1) {
        add_byte(byte);
      }
    }
    if (groups_.size() > 1) throw UnreadableFile(file_, "its RTF is cut short");
    end_paragraph();
    return std::move(paragraphs_);
  }

 private:
  char take() {
    const char byte = rest_.front();
    rest_.remove_prefix(1);
    return byte;
  }

  bool is_shown() const {
    return !groups_.back().is_skipped && !groups_.back().is_hidden && !groups_.back().is_deleted;
  }

  void add_byte(char byte) {
    if (fallback_left_ > 0) {
      --fallback_left_;
    } else if (is_shown()) {
      bytes_ += byte;
    }
  }

  void add(char16_t unit) {
    flush();
    if (is_shown()) text_.append(unit);
  }

  // Bytes are decoded by the run, as a character may take two.
  void flush() {
    if (bytes_.empty()) return;
    const int own = font_pages_[groups_.back().font];
    const auto text = decode_as(bytes_, fmt::format("windows-{}", own != 0 ? own : code_page_));
    if (!text)
      throw UnreadableFile(file_, fmt::format("its code page, {}, is unknown; save it as DOCX", code_page_));
    text_.append(icu::UnicodeString::fromUTF8(*text));
    bytes_.clear();
  }

  void end_paragraph() {
    flush();
    text_.toUTF8String(paragraphs_.emplace_back().text);
    text_.remove();
  }

  void read_control() {
    const std::size_t letters =
        std::ranges::find_if(rest_, [](char byte) { return (byte | ' ') < 'a' || (byte | ' ') > 'z'; }) -
        rest_.begin();
    if (letters == 0) return rest_.empty() ? void() : follow_symbol(take());
    const std::string_view word = rest_.substr(0, letters);
    int number = 1;
    const char* const end = std::from_chars(rest_.data() + letters, rest_.data() + rest_.size(), number).ptr;
    rest_.remove_prefix(end - rest_.data());
    if (rest_.starts_with(' ')) take();
    flush();
    follow_word(word, number);
  }

  void follow_symbol(char symbol) {
    if (symbol == '\'') {
      const std::string_view digits = rest_.substr(0, 2);
      unsigned char byte = '?';
      rest_.remove_prefix(std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr -
                          digits.data());
      add_byte(static_cast<char>(byte));
    }
    if (symbol == '\\' || symbol == '{' || symbol == '}') add_byte(symbol);
    if (symbol == '*') groups_.back().is_skipped = true;
    if (symbol == '~') add(u'\u00a0');
    if (symbol == '_') add(u'-');
    if (symbol == '\n' || symbol == '\r') follow_word("par", 1);
  }

  void follow_word(std::string_view word, int number) {
    static const WordSet kNotText(
        "fonttbl colortbl stylesheet info pict object header headerl headerr headerf footer footerl footerr "
        "footerf "
        "footnote annotation fldinst listtable listoverridetable revtbl xe tc nonshppict listtext pntext");
    static const std::map<std::string_view, char16_t> kCharacters = {
        {"line", u'\n'},  {"tab", u'\t'},    {"cell", u'\t'},  {"nestcell", u'\t'}, {"emdash", u'—'},
        {"endash", u'–'}, {"lquote", u'‘'},  {"rquote", u'’'}, {"ldblquote", u'“'}, {"rdblquote", u'”'},
        {"bullet", u'•'}, {"emspace", u' '}, {"enspace", u' '}};
    Group& group = groups_.back();
    if (word == "u") {
      add(static_cast<char16_t>(number));
      fallback_left_ = group.fallback_size;
    } else if (const auto character = kCharacters.find(word); character != kCharacters.end()) {
      add(character->second);
    } else if (is_one_of(word, {"par", "row", "page", "sect"})) {
      if (is_shown()) end_paragraph();
    } else if (word == "bin") {
      rest_.remove_prefix(std::min<std::size_t>(std::max(number, 0), rest_.size()));
    } else if (kNotText.contains(word)) {
      group.is_skipped = true;
    } else {
      set_property(word, number, group);
    }
  }

  void set_property(std::string_view word, int number, Group& group) {
    constexpr int kMacRoman = 10000;
    if (word == "f") group.font = number;
    if (word == "deff") default_font_ = group.font = number;
    if (word == "fcharset") font_pages_[group.font] = code_page_of(number);
    if (word == "ansicpg" && number > 0) code_page_ = number;
    if (word == "mac") code_page_ = kMacRoman;
    if (word == "uc") group.fallback_size = number;
    if (word == "v") group.is_hidden = number != 0;
    if (word == "deleted") group.is_deleted = number != 0;
    if (word == "plain")
      group = {.is_skipped = group.is_skipped, .font = default_font_, .fallback_size = group.fallback_size};
  }

  std::string_view rest_;
  const InputFile& file_;
  std::vector<Group> groups_ = {Group()};
  std::map<int, int> font_pages_;
  int code_page_ = 1252;
  int default_font_ = 0;
  int fallback_left_ = 0;
  std::string bytes_;
  icu::UnicodeString text_;
  std::vector<Paragraph> paragraphs_;
};

}  // namespace

ReadDocument read_rtf(const InputFile& file) {
  const std::string source = read_bytes(file);
  const std::size_t start = source.find("{\\rtf");
  if (start == std::string::npos) throw UnreadableFile(file, "it is not RTF; save it as DOCX or text");
  return read_paragraphs(RtfReader(std::string_view(source).substr(start), file).read());
}

}  // namespace connote
