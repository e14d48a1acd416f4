#include "read/boilerplate/wording.h"

#include <string>

#include "read/pattern.h"
#include "read/screenplay/elements.h"
#include "text/words.h"

namespace connote {
namespace {

using Reason = BoilerplateReason;

std::string name_word() { return R"(\p{Lu}[\pL.'’-]*)"; }

std::string full_name() { return name_word() + "(?: (?:de |van |von |al-)?" + name_word() + "){1,3}"; }

std::string link_label() {
  return R"((?i:(?:read|see|watch) (?:more|also|next|this|now)(?: (?:from|at|on|about|here)\b[^:.]{0,40})?|also (?:read|see|watch)|)"
         R"(related(?: \w+)?|recommended(?: \w+){0,2}|more(?: (?:from|on|stories|coverage|videos?)\b[^:.]{0,40})?|)"
         R"(don['’]t miss|you (?:may|might) also like|trending(?: now)?|most (?:read|popular)|further reading|must.(?:read|watch|see)|up next|(?:story|article) highlights))";
}

bool is_credit(std::string_view paragraph) {
  static const Pattern kOpening(
      R"(^\W*(?:(?i:(?:photo(?:graph)?|image|picture|illustration|graphic|video|file photo|photo illustration)s?(?: (?:credit|source|caption|copyright))?s?\s*(?::|\|))|)"
      R"((?i:(?:photo(?:graph)?|image|illustration)s? (?:by|courtesy|via|credit|caption|copyright))\b|(?i:credit|caption|contributing|media caption)\s*:|(?i:media caption)\b|)"
      R"((?i:(?:additional )?(?:reporting|writing|editing|research)|reported|edited|translated|produced|compiled)(?: and \w+)? by \p{Lu}|)"
      R"((?i:copyright)\s*(?:©|\(c\)|\d{4})|©))");
  // An agency or a photographer at the end, as in "(AP Photo/Ann Lee)" and "Ann Lee/Getty Images".
  static const Pattern kClosing(
      R"((?:\((?i:[^()]*\b(?:photo(?:graph)?|image|credit|screenshot)s?\s*(?:[:/]|by |courtesy|via )[^()]*)\)|)"
      R"((?:/ ?|\| ?|via |for )(?:AP|AFP|EPA|PA|UPI|(?i:reuters|associated press))(?:, File)?\)?|)"
      R"((?:^|[./|(] ?|via |\p{Ll} )Getty(?: Images)?\)?|\bREUTERS/[^.]*(?:\. ?[^.]{0,20})?|\b(?:AP|AFP) (?i:photo)(?:/[^.]*)?|)"
      R"(\b(?:Photo(?:graph)?|Credit): [^.]{3,60})\.?$)");
  return RE2::PartialMatch(paragraph, kOpening) || RE2::PartialMatch(paragraph, kClosing);
}

bool is_link(std::string_view paragraph) {
  constexpr std::size_t kLongestHeadline = 200;
  constexpr std::uint32_t kWordsOfHeadline = 6;
  static const Pattern kLabelled(
      R"(^\W*(?:)" + link_label() +
      R"(|READ|WATCH|LISTEN|SEE|VIDEO|PHOTOS|ALSO|Read|Watch|Listen)\s*(?::|\||»|>>|\s[-–—]\s))");
  static const Pattern kTrailer(R"([\pL?'"’”] (?:\(?0\d:\d\d\)?|Read more)$)");
  if (RE2::PartialMatch(paragraph, kTrailer)) return true;
  if (paragraph.size() > kLongestHeadline) return false;
  const bool is_shouted = !paragraph.ends_with('.') && !paragraph.ends_with('!') &&
                          !paragraph.ends_with(':') && is_in_capitals(paragraph) &&
                          count_words(paragraph) >= kWordsOfHeadline;
  return is_shouted || RE2::PartialMatch(paragraph, kLabelled) || is_label_of_links(paragraph);
}

bool is_furniture(std::string_view paragraph) {
  static const Pattern kLabel(
      R"((?i)\W*(?:ad(?:vertisement)?s?|sponsored(?: content)?|(?:story|article|text) continue[sd].{0,30}|continued?(?: reading| below).{0,30}|skip (?:to|ad).{0,30}|)"
      R"(share(?: this.{0,12}| on \w+)?|tweet|email|print|comments?|photo|video|image|slideshow.{0,15}|https?://\S+|loading|replay|close|facebook|twitter|enlarge.{0,12}|(?:photo |image |slide )?\d+ (?:of|/) \d+|)"
      R"((?:view|show|see|load|hide) (?:all |more |the )?(?:\d+ )?(?:comments|photos|images|gallery|slideshow|more|less|caption)|\d+ min(?:ute)?s? read|)"
      R"(your browser (?:does not|doesn.t).{0,80}|media playback is.*|please (?:enable|turn on) javascript.{0,80})\W*)");
  return RE2::FullMatch(paragraph, kLabel);
}

}  // namespace

bool is_byline(std::string_view paragraph) {
  static const Pattern kByline(R"((?:By|BY|Written by|Story by|Analysis by):? )" + full_name() +
                               R"((?:(?:,? (?:and|AND|&)|,| \||\s[-–—]|) )" + name_word() +
                               R"(| (?:for|in|of|the|@\w+))*\.?)");
  static const Pattern kStamp(
      R"((?i)(?:last |first )?(?:updated|published|posted|modified)(?: on| at)?:? (?:[\d:,./|()-]+|\s|[ap]\.?m\.?|[a-z]{2,3}t|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)[a-z]*|at|on)+)");
  static const Pattern kPlain(
      R"(^By (?:Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday|Election|Christmas|New Year))");
  return (RE2::FullMatch(paragraph, kByline) && !RE2::PartialMatch(paragraph, kPlain)) ||
         RE2::FullMatch(paragraph, kStamp);
}

bool is_label_of_links(std::string_view paragraph) {
  static const Pattern kLabel(R"(\W*)" + link_label() + R"([\s:."”…»>]*)");
  return RE2::FullMatch(paragraph, kLabel) || paragraph.starts_with("Story highlights");
}

std::string_view described_writer(std::string_view paragraph) {
  static const Pattern kNote(
      R"(^\W*(?:)" + name_word() + " ){1,4}(" + name_word() +
      R"()(?: \([^()]*\))?(?:, [^\n]*,)? (?:(?:is|are) [^.]*\b(?i:reporter|writer|editor|correspondent|columnist|contributor|journalist|)"
      R"(author|fellow|professor|producer|analyst|commentator|critic|host|blogger|intern|director|founder|president|chief|scholar|lecturer)s?\b|)"
      R"((?:covers|teaches|(?:writes|reports|blogs) (?:about|on|for|from))\b))");
  std::string_view surname;
  static const Pattern kQuoting(R"(\b(?:said|says|told)\b)");
  if (!RE2::PartialMatch(paragraph, kQuoting)) RE2::PartialMatch(paragraph, kNote, &surname);
  return surname;
}

bool reports_speech(std::string_view sentence) {
  static const Pattern kSpeech(
      R"(\b(?:said|says|told|tweeted|wrote|asked|added|denie[sd]|declined|pleaded|respond|(?:for|to) comment|I)\b)");
  return RE2::PartialMatch(sentence, kSpeech);
}

bool addresses_reader(std::string_view sentence) {
  static const Pattern kReader(R"((?i)\b(?:you|your|our|us)\b)");
  return RE2::PartialMatch(sentence, kReader) && !reports_speech(sentence);
}

bool closes_caption(std::string_view paragraph) {
  static const Pattern kButton(R"(^(?i:hide caption))");
  return RE2::PartialMatch(paragraph, kButton);
}

std::optional<BoilerplateReason> paragraph_notice(std::string_view paragraph) {
  constexpr std::size_t kLongestNotice = 600;
  constexpr std::size_t kLongestCaption = 1500;
  static const Pattern kCaptionButton(R"((?i)(?:hide|toggle|show) caption)");
  if (paragraph.size() <= kLongestCaption && RE2::PartialMatch(paragraph, kCaptionButton))
    return Reason::credit;
  if (paragraph.size() > kLongestNotice) return std::nullopt;
  if (is_credit(paragraph)) return Reason::credit;
  if (is_byline(paragraph)) return Reason::byline;
  if (is_furniture(paragraph)) return Reason::furniture;
  return is_link(paragraph) ? std::optional(Reason::link) : std::nullopt;
}

std::optional<BoilerplateReason> sentence_notice(std::string_view sentence) {
  static const Pattern kCredit(
      R"((?i)\bcontributed (?:reporting|research|additional|to (?:this|the) (?:report|story|article|post|piece))\b|all rights reserved|)"
      R"(may not be (?:published|reproduced|republished)|^\W*this (?:article|story|post|piece|column|report) (?:was |has been |is )?(?:originally |first )?(?:updated|published|appeared|republished|reprinted|produced)\b|)"
      R"(^\W*(?:the )?(?:views|opinions) expressed\b|^\W*(?:a version of this|originally published)\b)");
  static const Pattern kReporters(
      name_word() + "(?:,? (?:and )?" + name_word() +
      R"()* (?:reported from \p{Lu}[^"“]*|contributed(?: from \p{Lu}[^"“]*)?\.))");
  static const Pattern kContact(
      R"((?i)^\W*(?:(?:you can )?(?:follow|find|like|join) .{0,60}(?:on (?:twitter|facebook|instagram)|@\w)|follow @|(?:e-?mail|contact|reach|write to|send tips)\b.*\w@\w|twitter: ?@)|)"
      R"(\b(?:can|may) be (?:reached|contacted|followed|found) (?:at|on|via|by)\b.*(?:@|twitter))");
  static const Pattern kAppeal(
      R"((?i)^\W*(?:please |to \w+[^,]{0,60}, (?:please )?)?(?:subscribe\b|sign up\b|(?:click|tap) (?:here|to|for)\b|donate (?:now|today|here|to)\b|become a (?:member|subscriber|supporter)|)"
      R"(support (?:our|independent|local|quality) |download (?:our|the) .{0,30}\bapp\b|(?:get|join|receive) .{0,70}\b(?:inbox|newsletters?|mailing list)\b|)"
      R"(share (?:this|your thoughts)\b|already a (?:subscriber|member)|like (?:us|the page|this (?:story|article))|read (?:the (?:full|rest|whole|original)|more|it all)\b.{0,50}\b(?:here|at)\b|)"
      R"((?:watch|listen to) .{0,60}\b(?:here|below|above)\W*$)|\b(?:click here|(?:sign up for|subscribe to) our|(?:to|in) your inbox|by (?:signing up|subscribing)|share this story|continue reading (?:below|the main))\b)");
  if (RE2::PartialMatch(sentence, kCredit) || RE2::FullMatch(sentence, kReporters)) return Reason::credit;
  if (RE2::PartialMatch(sentence, kContact)) return Reason::byline;
  return RE2::PartialMatch(sentence, kAppeal) && !reports_speech(sentence) ? std::optional(Reason::appeal)
                                                                           : std::nullopt;
}

}  // namespace connote
