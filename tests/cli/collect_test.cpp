#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <httplib.h>

#include <chrono>
#include <mutex>
#include <thread>

#include "cli/program.h"
#include "fetch/http.h"

namespace connote {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Clock = std::chrono::steady_clock;

// A news site on this machine.
class Collect : public testing::Test {
 protected:
  void SetUp() override {
    setenv("no_proxy", "127.0.0.1", 1);
    server_.Get(".*", [this](const httplib::Request& request, httplib::Response& response) {
      answer(request.path, response);
    });
    site_ = "http://127.0.0.1:" + std::to_string(server_.bind_to_any_port("127.0.0.1"));
    listener_ = std::thread([this] { server_.listen_after_bind(); });
    server_.wait_until_ready();
  }

  void TearDown() override {
    server_.stop();
    listener_.join();
  }

  Outcome collect(const std::vector<std::string>& paths,
                  const std::vector<std::string>& flags = {"--delay", "0"}) {
    std::string list;
    for (const std::string& path : paths) list += (path.starts_with('/') ? site_ : "") + path + "\n";
    std::vector<std::string> arguments = {"collect", "-", "-o", pages_};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    return run_connote(arguments, list);
  }

  std::string failures() const { return file_content(pages_ / "failures.csv"); }
  double seconds_before(std::size_t request) const {
    return std::chrono::duration<double>(times_.at(request) - times_.at(request - 1)).count();
  }

  Scratch scratch_;
  std::filesystem::path pages_ = scratch_ / "pages";
  std::string site_;
  std::string robots_ = "User-agent: *\nDisallow: /private\n";
  int robots_status_ = 200;
  std::vector<std::string> requests_;

 private:
  void answer(const std::string& path, httplib::Response& response) {
    if (path == "/slow") return std::this_thread::sleep_for(std::chrono::seconds(2));
    const std::lock_guard lock(mutex_);
    requests_.push_back(path);
    times_.push_back(Clock::now());
    response.set_content("<p>Maya won the prize at " + path + " on Monday.</p>", "text/html");
    if (path == "/robots.txt") {
      response.set_content(robots_, "text/plain");
      response.status = robots_status_;
    }
    if (path == "/closed" || (path == "/busy" && std::ranges::count(requests_, path) == 1)) {
      response.status = 429;
      response.set_header("Retry-After", path == "/busy" ? "1" : "3600");
    }
    if (path == "/gone") response.status = 404;
    if (path == "/moved") response.set_redirect("/new");
    if (path == "/sneaky") response.set_redirect("/private/1");
    if (path == "/loop") response.set_redirect("/loop");
    if (path == "/local") response.set_redirect("file://" + scratch_.write("note.txt", "Private.").string());
    if (path == "/large") response.set_content(std::string(200'000, 'x'), "text/html");
    if (path == "/polish")
      response.set_content("<p>Lech Wa\xb3\xeasa spoke.</p>", "text/html; charset=ISO-8859-2");
    if (path == "/picture") response.set_content("PNG", "image/png");
  }

  httplib::Server server_;
  std::thread listener_;
  std::mutex mutex_;
  std::vector<Clock::time_point> times_;
};

TEST_F(Collect, KeepsTheEncodingThatOnlyHttpNames) {
  collect({"/polish"});
  EXPECT_THAT(run_connote({"extract", pages_}).out, HasSubstr("Lech Wałęsa spoke."));
}

TEST_F(Collect, SavesPagesThatExtractReadsAndResumes) {
  EXPECT_THAT(collect({"/a", "/a#again", "/moved", "/gone"}).err,
              HasSubstr("Saved 2, had 0 already, failed 1."));
  EXPECT_THAT(collect({"/a", "/moved", "/gone", "/b"}).err, HasSubstr("Saved 1, had 2 already, failed 1."));
  EXPECT_THAT(requests_,
              ElementsAre("/robots.txt", "/a", "/moved", "/new", "/gone", "/robots.txt", "/gone", "/b"));
  EXPECT_EQ(failures(), "url,status,reason\n" + site_ + "/gone,404,HTTP 404\n");
  const Outcome read = run_connote(
      {"extract", pages_, "--meta", scratch_.write("list.csv", "url,leaning\n" + site_ + "/moved,left\n")});
  EXPECT_THAT(read.out, HasSubstr(R"(at /new on Monday.","outlet":"127.0.0.1","url":")" + site_ +
                                  R"(/moved","leaning":"left")"));
  EXPECT_EQ(std::ranges::count(read.out, '\n'), 3);
  EXPECT_EQ(read.err, "");
}

TEST_F(Collect, ObeysRobotsAlsoAfterARedirect) {
  EXPECT_EQ(collect({"/private/1", "/sneaky"}).status, 1);
  EXPECT_THAT(requests_, ElementsAre("/robots.txt", "/sneaky"));
  EXPECT_THAT(failures(), HasSubstr("/sneaky,,robots.txt forbids it"));
}

TEST_F(Collect, TakesAMissingRobotsFileForYesAndAFailingOneForNo) {
  robots_status_ = 500;
  EXPECT_EQ(collect({"/private/1"}).status, 1);
  EXPECT_THAT(failures(), HasSubstr("robots.txt could not be read: HTTP 500"));
  robots_status_ = 404;
  EXPECT_EQ(collect({"/private/1"}).status, 0);
}

TEST_F(Collect, WaitsAsLongAsTheUserAndTheSiteAsk) {
  collect({"/a", "/busy"}, {"--delay", "0.2"});
  robots_ += "Crawl-delay: 0.4\n";
  collect({"/b"});
  ASSERT_THAT(requests_, ElementsAre("/robots.txt", "/a", "/busy", "/busy", "/robots.txt", "/b"));
  EXPECT_GE(seconds_before(2), 0.2);
  EXPECT_GE(seconds_before(3), 1);
  EXPECT_GE(seconds_before(5), 0.4);
}

TEST_F(Collect, LeavesASiteThatAsksForALongPause) {
  collect({"/closed", "/a"});
  EXPECT_THAT(requests_, ElementsAre("/robots.txt", "/closed"));
  EXPECT_THAT(failures(), HasSubstr("/a,,\"the site asks for a pause"));
}

TEST_F(Collect, SendsNothingToAPrivateAddressWhenLedThereFromAPublicOne) {
  const Response response =
      http_get(*parse_address(site_ + "/a"), {.seconds = 5, .bytes = 1000, .allows_private_ip = false});
  EXPECT_THAT(response.error, HasSubstr("private address"));
  EXPECT_TRUE(requests_.empty());
}

TEST_F(Collect, KeepsToItsLimits) {
  collect({"/large", "/picture", "/loop", "/local", "file://" + scratch_.write("own.html", "Mine.").string(),
           "/slow"},
          {"--delay", "0", "--max-size", "0.1", "--timeout", "1"});
  for (const char* row :
       {"/large,200,the page is over the limit", "/picture,200,\"it is not a page",
        "/loop,,it redirects over 10 times", "/local,302,it redirects to an address that is not http",
        "own.html,,it is not an http", "/slow,,no whole answer"}) {
    EXPECT_THAT(failures(), HasSubstr(row));
  }
}

}  // namespace
}  // namespace connote
