#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fetch/robots.h"
#include "fetch/url_list.h"
#include "read/web/address.h"
#include "scratch.h"

namespace connote {
namespace {

TEST(Robots, FollowsTheLongestRuleOfItsOwnGroup) {
  constexpr auto kText =
      "User-agent: *\nDisallow: /\n\nuser-agent: other\nUser-Agent: Connote/1.0 # us\nDisallow: "
      "/news\nAllow: /news/open\n"
      "Disallow: /*.pdf$\nDisallow: /caf%C3%A9\nDisallow:\nCrawl-delay: 2.5\n";
  const Robots ours(kText, "connote");
  for (const char* path : {"/", "/news/open/1", "/a.pdf?page=2"}) EXPECT_TRUE(ours.allows(path)) << path;
  for (const char* path : {"/news/1", "/newsroom", "/a/b.pdf", "/café"})
    EXPECT_FALSE(ours.allows(path)) << path;
  EXPECT_EQ(ours.crawl_delay(), 2.5);
  EXPECT_FALSE(Robots(kText, "stranger").allows("/a"));
}

TEST(Address, IsHttpOrHttpsWithoutCredentials) {
  EXPECT_EQ(parse_address("HTTP://me:secret@News.Example:80/a b?x=1#top")->url(),
            "http://news.example/a%20b?x=1");
  EXPECT_EQ(parse_address("news.example/a")->url(), "https://news.example/a");
  for (const char* url : {"file:///notes.txt", "ftp://news.example/a", "mailto:jo@news.example", "url", ""})
    EXPECT_FALSE(parse_address(url)) << url;
}

TEST(Address, NamesAPageSafelyAndDistinctly) {
  const std::string name = page_name(*parse_address("https://news.example/%2e%2e%2f/é?x=1"));
  EXPECT_THAT(name, testing::MatchesRegex("news-example[-a-zA-Z0-9]+"));
  EXPECT_NE(name, page_name(*parse_address("https://news.example/%2e%2e%2f/é?x=2")));
}

TEST(Address, TellsPrivateNetworksFromPublicOnes) {
  for (const char* ip : {"127.0.0.1", "10.1.2.3", "172.31.0.1", "192.168.0.9", "169.254.1.1", "::1",
                         "fd00::2", "::ffff:10.0.0.1"})
    EXPECT_TRUE(is_private_ip(ip)) << ip;
  for (const char* ip : {"203.0.113.5", "172.32.0.1", "101.0.0.1", "2001:db8::1"})
    EXPECT_FALSE(is_private_ip(ip)) << ip;
}

TEST(UrlList, ComesFromLinesOrATable) {
  const Scratch scratch;
  for (const auto& [name, content] : std::vector<std::pair<const char*, const char*>>{
           {"a.txt", "# Mine\r\nhttp://a.example/1,2\r\n\r\nhttp://b.example\r\nhttp://b.example\r\n"},
           {"bare.csv", "\"http://a.example/1,2\"\nhttp://b.example\n"},
           {"a.csv", "outlet;URL\nA;http://a.example/1,2\nB;http://b.example\n"},
           {"a.json", R"({"articles": [{"url": "http://a.example/1,2"}, {"url": "http://b.example"}]})"}}) {
    EXPECT_THAT(read_url_list(scratch.write(name, content)),
                testing::ElementsAre("http://a.example/1,2", "http://b.example"))
        << name;
  }
}

}  // namespace
}  // namespace connote
