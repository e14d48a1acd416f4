#include <boost/json/parse.hpp>
#include <map>

#include "read/dates.h"
#include "read/html/html.h"
#include "read/lines.h"
#include "read/pattern.h"
#include "text/unicode.h"

namespace connote {
namespace {

// The first value of each name, in lower case. Those from JSON start with "ld:".
using Statements = std::map<std::string, std::string>;

void add_linked_data(const boost::json::value& value, const std::string& key, Statements& statements) {
  if (value.is_string() && !value.get_string().empty())
    statements.emplace("ld:" + fold(key), value.get_string());
  if (value.is_array()) {
    for (const auto& item : value.get_array()) add_linked_data(item, key, statements);
  }
  if (!value.is_object()) return;
  for (const auto& [name, member] : value.get_object()) {
    // Other nested objects, such as videos and related stories, have headlines and dates of their own.
    if (key == "publisher" && name == "name") add_linked_data(member, key + ".name", statements);
    if (key.empty())
      add_linked_data(member, is_one_of(name, {"@graph", "mainEntity"}) ? "" : std::string(name), statements);
  }
}

Statements statements_in(Node root) {
  Statements statements;
  for (const Node script : root.find_all("script")) {
    if (script.attribute("type") != "application/ld+json") continue;
    // Many sites leave raw line breaks in their strings.
    boost::system::error_code ignored;
    add_linked_data(boost::json::parse(squeeze(script.text()), ignored), "", statements);
  }
  const auto add = [&](const std::string& name, std::string_view value) {
    if (!trim(value).empty()) statements.emplace(fold(name), squeeze(value));
  };
  for (const Node meta : root.find_all("meta")) {
    for (const auto* key : {"property", "name", "itemprop"})
      add(std::string(meta.attribute(key)), meta.attribute("content"));
  }
  for (const Node link : root.find_all("link"))
    add("link:" + std::string(link.attribute("rel")), link.attribute("href"));
  const Node article = root.find("article").find("time") ? root.find("article") : root;
  add("<time>", article.find("time").attribute("datetime"));
  add("<title>", root.find("title").text());
  const std::vector<Node> headlines = root.find_all("h1");
  if (headlines.size() == 1) add("<h1>", headlines.front().text());
  return statements;
}

std::vector<std::string> values_of(const Statements& statements, std::initializer_list<const char*> names) {
  std::vector<std::string> values;
  for (const char* name : names) {
    if (const auto found = statements.find(name); found != statements.end()) values.push_back(found->second);
  }
  return values;
}

std::string first_of(const Statements& statements, std::initializer_list<const char*> names) {
  const std::vector<std::string> values = values_of(statements, names);
  return values.empty() ? "" : values.front();
}

std::string date_of(const Statements& statements, const std::string& url) {
  static const Pattern kInAddress(R"(/((?:19|20)\d\d[/-](?:\d\d?|[a-z]{3})[/-]\d\d?)[/-])");
  std::vector<std::string> dates = values_of(
      statements, {"article:published_time", "ld:datepublished", "datepublished", "article:published",
                   "pubdate", "publishdate", "publish-date", "publish_date", "dc.date.issued",
                   "dcterms.issued", "dc.date", "parsely-pub-date", "sailthru.date", "date"});
  if (std::string date; RE2::PartialMatch(url, kInAddress, &date)) dates.push_back(date);
  dates.push_back(first_of(statements, {"<time>"}));
  for (const std::string& date : dates) {
    if (const auto iso = iso_date(date)) return *iso;
  }
  return "";
}

// "Mayor resigns | The Daily Post" gives "Mayor resigns".
std::string without_outlet(const std::string& title, const std::string& outlet) {
  static const Pattern kParts(R"((.+) [|–—-] (.+))");
  std::string headline;
  std::string site;
  return RE2::FullMatch(title, kParts, &headline, &site) && fold(site) == fold(outlet) ? headline : title;
}

}  // namespace

PageFacts page_facts(Node root, std::string_view saved_from) {
  static const Pattern kHost(R"(^(?:https?:)?//(?:www\.)?([^/:?#]+))");
  const Statements statements = statements_in(root);
  PageFacts facts;
  facts.url = saved_from.empty() ? first_of(statements, {"link:canonical", "og:url"}) : saved_from;
  facts.outlet = first_of(statements, {"og:site_name", "ld:publisher.name", "application-name"});
  if (facts.outlet.empty()) RE2::PartialMatch(facts.url, kHost, &facts.outlet);
  facts.title = without_outlet(
      first_of(statements, {"og:title", "ld:headline", "twitter:title", "<h1>", "<title>"}), facts.outlet);
  facts.date = date_of(statements, facts.url);
  facts.article_body = first_of(statements, {"ld:articlebody"});
  return facts;
}

}  // namespace connote
