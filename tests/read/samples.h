#pragma once

#include <string_view>

#include "read/files.h"

// Small inputs about invented people, which the tests of each format and the fuzz test share.
namespace connote {

constexpr std::string_view kFountain = R"(Title:
	_**THE LEDGER**_
Author: Nobody

# Act one

FADE IN:

INT. OFFICE - NIGHT #1#

MAYA shoves *DEREK* aside. [[too much?]]

BANG!
The door gives way.

MAYA (V.O.) (cont'd)
(low)
Where is it?

DEREK ^
Gone.

/* COP #1
This was cut. */

CUT TO:

.ROOFTOP

@McNAIR
Freeze!
  
I mean it.

!SIRENS WAIL
Maya runs.

R2-D2
Beep.
)";

constexpr std::string_view kFinalDraft = R"(<?xml version="1.0" encoding="UTF-8"?>
<FinalDraft DocumentType="Script"><Content>
<Paragraph Type="Transition"><Text>FADE IN:</Text></Paragraph>
<Paragraph Type="Scene Heading" Number="1"><SceneProperties><Summary><Paragraph><Text>A note</Text></Paragraph></Summary></SceneProperties><Text>INT. OFFICE - NIGHT</Text></Paragraph>
<Paragraph Type="Action"><Text>MAYA shoves </Text><Text Style="Italic">DEREK</Text><Text> </Text><Text>aside.</Text></Paragraph>
<Paragraph><DualDialogue>
<Paragraph Type="Character"><Text>Maya (V.O.) (cont'd)</Text></Paragraph>
<Paragraph Type="Parenthetical"><Text>(low)</Text></Paragraph>
<Paragraph Type="Dialogue"><Text>Where is it?</Text></Paragraph>
<Paragraph Type="Character"><Text>DEREK</Text></Paragraph>
<Paragraph Type="Dialogue"><Text>Gone.</Text></Paragraph>
</DualDialogue></Paragraph>
<Paragraph Type="Scene Heading"><Text>ROOFTOP</Text></Paragraph>
<Paragraph Type="Character"><Text>McNAIR</Text></Paragraph>
<Paragraph Type="Dialogue"><Text>Freeze!</Text></Paragraph>
<Paragraph Type="Character"><Text>R2-D2</Text></Paragraph>
<Paragraph Type="Dialogue"><Text>Beep.</Text></Paragraph>
</Content><TitlePage><Content><Paragraph><Text>THE LEDGER</Text></Paragraph></Content></TitlePage></FinalDraft>
)";

constexpr std::string_view kLaidOut = R"(                    THE LEDGER

                    Written by
                      Nobody

FADE IN:

12   INT. OFFICE - NIGHT   12

MAYA shoves DEREK aside and opens
the safe.

THE ALARM GOES OFF
and the lights turn red.

                    MAYA (V.O.) (cont'd)
               (low, to
               herself)
          Where is it? I left
                    (MORE)

                                        2.
                    MAYA (CONT'D)
          it here.

                    COP #2
          FREEZE!

                    DAWN
          42.

                                   CUT TO:

EXT. STREET - DAY

                    JO
          Get in.
Maya gets in.

                    MAYA AND JO
          Go!
)";

constexpr std::string_view kPage = R"(<!doctype html><html><head><title>Mayor resigns | The Daily Post</title>
<meta property="og:site_name" content="The Daily Post"><link rel="canonical" href="https://post.example/mayor">
<script type="application/ld+json">{"@graph": [{"@type": "NewsArticle", "datePublished": "2019-11-18T23:10:00-05:00",
"video": {"datePublished": "2001-01-01"}}]}</script><style>p { color: red }</style></head>
<body class="has-sidebar"><nav><a href="/">Home</a> <a href="/sport">Sport</a></nav>
<div class="cookie-banner"><p>We use cookies to improve this site. By going on you agree to all of them, and to those of
our partners, who are many, and to whatever else we may think of later on, here or anywhere else at all.</p></div>
<div class="sidebar-layout"><article><h1>Mayor resigns</h1><p class="byline">By A. Writer</p>
<p>Maya Okafor resigned on Monday after
   a <a href="/audit">long audit</a> of the city&rsquo;s books.</p>
<figure><img src="m.jpg"><figcaption>Okafor leaves the town hall on Monday.</figcaption></figure>
<p>Advertisement</p><p hidden>You have two free articles left this month.</p>
<p>Derek Lund, her deputy, <em>thanked</em> her and took the oath.</p>
<ul><li><a href="/other">Council votes on the new bridge</a></li></ul></article>
<aside><p>Our newsletter brings you the best of the city each morning.</p></aside></div>
<section id="comments"><p>I never liked her anyway, and I have said so for years and years.</p></section>
<footer><p>All rights reserved by The Daily Post and its owners.</p></footer></body></html>)";

constexpr std::string_view kMarkdown = R"(---
title: "The ledger"
date: 5 March 2021
---
# One

Maya **shoved** _Derek_ into
the [old office](https://example.org/a_(b)). ![A photo](p.png)

```
print("not prose")
```

Two
---

> Derek &amp; Jo<br/> left snake_case_here.

- first
- second
)";

inline Parts workbook(const std::string& rows, const std::string& other_rows = "") {
  const auto sheet = [](const std::string& data) {
    return "<worksheet><sheetData>" + data + "</sheetData></worksheet>";
  };
  return {
      {"xl/workbook.xml",
       R"(<workbook xmlns:r="r"><sheets><sheet name="Notes" r:id="n"/><sheet name="Data" r:id="d"/></sheets></workbook>)"},
      {"xl/_rels/workbook.xml.rels",
       R"(<Relationships><Relationship Id="d" Target="/xl/d.xml"/><Relationship Id="n" Target="n.xml"/></Relationships>)"},
      {"xl/styles.xml",
       R"(<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>)"},
      {"xl/sharedStrings.xml",
       R"(<sst><si><t>text</t></si><si><r><t>Maya </t></r><r><t>won.</t></r><rPh><t>x</t></rPh></si><si><t>date</t></si></sst>)"},
      {"xl/n.xml", sheet(other_rows)},
      {"xl/d.xml", sheet(rows)}};
}

constexpr auto kSheetRows = R"(<row r="1"><c r="B1" t="inlineStr"><is><t>My articles</t></is></c></row>
<row r="3"><c r="B3" t="s"><v>0</v></c><c r="C3" t="s"><v>2</v></c><c r="D3" t="str"><v>score</v></c></row>
<row r="4"><c r="B4" t="s"><v>1</v></c><c r="C4" s="1"><v>43113</v></c><c r="D4"><v>0.10000000000000001</v></c></row>)";

inline Parts word_document() {
  return {
      {"word/document.xml", R"(<w:document xmlns:w="w"><w:body>
<w:p><w:pPr><w:pStyle w:val="Titre1"/><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>Arrival</w:t></w:r></w:p><w:p/>
<w:p><w:r><w:t>Ma</w:t></w:r><w:r><w:t>ya </w:t></w:r><w:del><w:r><w:delText>hit</w:delText></w:r></w:del>
<w:ins><w:r><w:t>thanked</w:t></w:r></w:ins><w:r><w:t> Derek.</w:t></w:r></w:p>
<w:tbl><w:tr><w:tc><w:p><w:r><w:t>Jo left.</w:t></w:r></w:p></w:tc></w:tr></w:tbl></w:body></w:document>)"},
      {"word/styles.xml",
       R"(<w:styles xmlns:w="w"><w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style></w:styles>)"}};
}

inline Parts electronic_book() {
  return {
      {"META-INF/container.xml",
       R"(<container><rootfiles><rootfile full-path="O/book.opf"/></rootfiles></container>)"},
      {"O/book.opf", R"(<package xmlns:dc="dc"><metadata><dc:title>The Ledger</dc:title></metadata><manifest>
<item id="a" href="a%20b.xhtml"/><item id="z" href="z.xhtml"/><item id="toc" href="toc.xhtml" properties="nav"/></manifest>
<spine><itemref idref="toc"/><itemref idref="z"/><itemref idref="a"/></spine></package>)"},
      {"O/a b.xhtml",
       "<html><head><title/></head><body><h2>Departure</h2><p>Derek&nbsp;left.</p></body></html>"},
      {"O/z.xhtml", "<?xml version='1.0'?><html><body><h2>Arrival</h2><p>Maya\ncame.</p></body></html>"}};
}

}  // namespace connote
