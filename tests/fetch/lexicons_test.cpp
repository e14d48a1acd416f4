#include <gmock/gmock.h>
#include <httplib.h>

#include <thread>

#include "connote/error.h"
#include "fetch/lexicons.h"
#include "lexicon/word_lexicon.h"
#include "scratch.h"

namespace connote {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

// A mirror on this machine, and an empty folder of lexicons.
class Download : public testing::Test {
 protected:
  void SetUp() override {
    setenv("no_proxy", "127.0.0.1", 1);
    setenv("CONNOTE_LEXICONS", folder_.path().c_str(), 1);
    server_.Get("/owner/repository/commit/words.txt",
                [this](const httplib::Request&, httplib::Response& response) {
                  response.set_content(served_, "text/plain");
                });
    mirror_ = "http://127.0.0.1:" + std::to_string(server_.bind_to_any_port("127.0.0.1"));
    listener_ = std::thread([this] { server_.listen_after_bind(); });
    server_.wait_until_ready();
  }

  void TearDown() override {
    server_.stop();
    listener_.join();
  }

  Scratch folder_;
  std::string mirror_;
  std::string served_ = "abc";
  // The checksum is the example of FIPS 180-2.
  PublishedLexicon lexicon_ = {.name = "tiny",
                               .path = "owner/repository/commit/words.txt",
                               .sha256 = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"};

 private:
  httplib::Server server_;
  std::thread listener_;
};

TEST_F(Download, KeepsOnlyAFileWithTheRightChecksum) {
  served_ = "abd";
  EXPECT_THAT([&] { fetch_lexicon(lexicon_, mirror_); },
              ThrowsMessage<std::runtime_error>(HasSubstr("SHA-256")));
  EXPECT_TRUE(is_empty(folder_.path()));
  served_ = "abc";
  fetch_lexicon(lexicon_, mirror_ + "/");
  EXPECT_EQ(file_content(fetched_file(lexicon_)), "abc");
}

TEST_F(Download, SaysWhatTheServerAnswers) {
  EXPECT_THAT([&] { fetch_lexicon(*find_published("vader"), mirror_); },
              ThrowsMessage<std::runtime_error>(HasSubstr("404")));
}

TEST_F(Download, SaysWhereToAskForTheOthers) {
  EXPECT_THAT([&] { fetch_lexicon(*find_published("NRC_VAD"), mirror_); },
              ThrowsMessage<InputError>(HasSubstr("saifmohammad.com")));
}

TEST_F(Download, ANameStandsForItsFile) {
  EXPECT_THAT([] { read_word_lexicon("afinn"); },
              ThrowsMessage<InputError>(HasSubstr("connote lexicon get afinn")));
  folder_.write("afinn/AFINN-en-165.txt", "good\t3\nbad\t-3\n");
  EXPECT_EQ(read_word_lexicon("AFINN").entries.size(), 2U);
}

}  // namespace
}  // namespace connote
