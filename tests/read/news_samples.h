#pragma once

#include <fmt/format.h>

#include "read/files.h"
#include "read/lines.h"

// Exports as news databases lay them out, of invented articles.
namespace connote {

constexpr std::string_view kNexisUni = R"(Date and Time: Friday, 5 July 2019 09:31:00 CEST
Job Number: 00000001
Documents (2)
1. Mayor resigns
Client/Matter: -None-
Search Terms: mayor
Narrowed by:
Content Type
Narrowed by
News
Sources: The Daily Post
Mayor resigns
The Daily Post
July 1, 2019 Monday 9:20 AM GMT
Copyright 2019 The Daily Post All Rights Reserved
Section: POLITICS
Length: 9 words
Byline: Jo O&apos;Hara
Body
Maya Okafor resigned.
Section: four of the charter allows it.
Graphic
Okafor leaves the hall.
Classification
Language: ENGLISH
Person: MAYA OKAFOR (90%)
Load-Date: July 2, 2019
End of Document
July 4, 1776 remembered
The Courier
July 4, 2019 Thursday, Final Edition
Copyright 2019 The Courier
Length: 3 words
Body
Derek Lund spoke.
Load-Date: July 5, 2019
End of Document
)";

constexpr std::string_view kLexisNexis = R"(
Download Request: Selected Items: 1-2
Time Of Request: Friday, March 20, 2018  16:51:31

Terms: mayor

                     1 of 40 DOCUMENTS

                       The Daily Post

                    July 1, 2019 Monday
                        Late Edition

Mayor
resigns

BYLINE: By Jo O'Hara

STAFF-NOTE: none

LENGTH: 9 words

LONDON: Maya Okafor
resigned.

UPDATE: She left.

GRAPHIC: Okafor leaves the hall.

LOAD-DATE: July 2, 2019

                 Copyright 2019 The Daily Post

                     2 of 40 DOCUMENTS

                 Copyright 2019 The Courier

                         The Courier

                        July 4, 2019

LENGTH: 3 words

HEADLINE: Deputy speaks

BODY:
Derek Lund spoke.
)";

constexpr std::string_view kProQuest = R"(____________________________________________________________

Mayor resigns

Author: O'Hara, Jo

Abstract: She went.

Full text: Maya Okafor resigned.
Location: the town hall, at noon.
She left.

CAPTION: Okafor leaves the hall.

Subject: Mayors

Title: Mayor resigns

Publication title: The Daily Post; Port Alder

Publication year: 2019

Publication date: Jul 1, 2019

ProQuest document ID: 1

Database: Newsstream

____________________________________________________________

Deputy speaks

Full text: Not available.

Publication title: The Courier

ProQuest document ID: 2

____________________________________________________________

Contact ProQuest
)";

constexpr std::string_view kFactivaPage = R"(<html><body><h1>Factiva</h1>
<div class="article enArticle"><div>City Desk and the Councils of the Coast</div><div id="hd"><span>Mayor resigns</span></div>
<div class="author">By Jo O'Hara</div><div>9 Wörter</div><div>1 Juli 2019</div><div>09:20</div><div>The Daily Post</div><div>POST</div>
<div>Englisch</div><div>(c) 2019 The Daily Post</div><p class="articleParagraph">Maya Okafor resigned.</p>
<p>Post Newspapers Ltd.</p><p>Dokument POST000020190702ef7100001</p></div>
<div class="article enArticle"><table><tr><td><b>HD</b>&nbsp;</td><td>Deputy speaks</td></tr><tr><td><b>PD</b>&nbsp;</td><td>4 July 2019</td></tr>
<tr><td><b>SN</b>&nbsp;</td><td>The Courier</td></tr><tr><td><p><b>LP</b>&nbsp;</p></td><td><p>Derek Lund spoke.</p></td></tr>
<tr><td><p><b>TD</b>&nbsp;</p></td><td><p>IN THE END he left.</p></td></tr><tr><td><br/><b>NS</b>&nbsp;</td><td><br/>gpol : Politics</td></tr>
<tr><td><br/><b>AN</b>&nbsp;</td><td><br/>Document COUR000020190704ef7400002</td></tr></table></div></body></html>)";

constexpr std::string_view kFactivaRtf =
    R"({\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}}{\footer Page 1 of 1\par}
City\par {\b Mayor resigns}\par Jo Hara\par 1,209 words\par 1 July 2019\par The Daily Post\par POST\par English\par
\'a9 2019 The Daily Post\par Maya Okafor didn\rquote t resign.\par Document POST000020190702ef7100001\page
\trowd HD\cell Deputy speaks\cell\row PD\cell 4 July 2019\cell\row SN\cell The Courier\cell\row LP\cell Derek Lund spoke.\par He left.\cell\row
AN\cell Document COUR000020190704ef7400002\cell\row})";

constexpr std::string_view kFactivaXml =
    R"(<?xml version="1.0"?><PPSResponse><ppsarticleResultSet count="2"><ppsarticle><article>
<byline>Jo O'Hara</byline><headline><paragraph><hlt>Mayor</hlt> resigns</paragraph></headline>
<leadParagraph><paragraph>Maya Okafor resigned.</paragraph></leadParagraph><publicationDate><dateTime>2019-07-01T09:20:00Z</dateTime></publicationDate>
<sourceName>The Daily Post</sourceName><tailParagraphs><paragraph>She left.</paragraph></tailParagraphs></article></ppsarticle></ppsarticleResultSet></PPSResponse>)";

inline std::string warc_record(std::string_view type, std::string_view url, std::string_view block) {
  return fmt::format(
      "WARC/1.1\r\nWARC-Type: {}\r\nWARC-Date: 2020-02-02T10:00:00Z\r\nWARC-Target-URI: "
      "{}\r\nContent-Length: {}\r\n\r\n{}\r\n\r\n",
      type, url, block.size(), block);
}

inline std::vector<std::string> web_archive() {
  const std::string packed =
      gzipped("<html><title>Mayor resigns</title><p>Maya Okafor resigned on Monday, after an audit.</p>");
  return {warc_record("request", "https://post.example/", "GET / HTTP/1.1\r\n\r\n"),
          warc_record("response", "<https://post.example/2019/07/01/mayor/>",
                      fmt::format("HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Encoding: "
                                  "gzip\r\nTransfer-Encoding: chunked\r\n\r\n"
                                  "5\r\n{}\r\n{:x}\r\n{}\r\n0\r\n\r\n",
                                  packed.substr(0, 5), packed.size() - 5, packed.substr(5))),
          warc_record("response", "https://post.example/a.png",
                      "HTTP/1.1 200 OK\r\nContent-Type: image/png\r\n\r\nPNG"),
          warc_record("response", "https://post.example/gone",
                      "HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n"),
          warc_record("response", "https://courier.example/b",
                      "HTTP/2 200\r\ncontent-type: text/html; charset=iso-8859-2\r\n\r\n<meta "
                      "charset=utf-8><p>Lech Wa\xb3\xea"
                      "sa spoke.</p>")};
}

inline std::string joined(const std::vector<std::string>& pieces) {
  std::string text;
  for (const std::string& piece : pieces) text += piece;
  return text;
}

// Each line of a text in a pattern such as "<p>{}</p>".
inline std::string each_line_in(std::string_view pattern, std::string_view text) {
  std::string all;
  for (const std::string_view line : split_lines(text)) all += fmt::format(fmt::runtime(pattern), line);
  return all;
}

}  // namespace connote
