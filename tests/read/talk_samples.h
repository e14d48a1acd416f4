#pragma once

#include <string_view>

namespace connote {

constexpr std::string_view kPlay = R"(THE LEDGER

ACT I

SCENE I. An office.

Enter MAYA and DEREK.

MAYA.
Where is it,
sir? [She seizes his arm.]

DEREK (aside).
Gone.

Derek hides the key.

I never had it.

MAYA. (softly) Then go.

[Exit DEREK.]

SCENE II.

DEREK. I am free.
)";

constexpr std::string_view kInterview = R"(Interview with Maya Okafor, 3 May 1998

Interviewer: When did you start?

Maya Okafor: In 1961 [laughs] at the mill (the old one).

Look: it was hard.

Q: And then?

A: I left.

[00:12:31] Interviewer: Why?

MO: They fired me.

(APPLAUSE)

OKAFOR: That is all.
)";

constexpr std::string_view kSubtitles = R"(1
00:00:01,000 --> 00:00:03,200
{\an8}Maya, where did you

2
00:00:03,400 --> 00:00:05,000
<i>put the keys?</i>

3
00:00:05,500 --> 00:00:08,000
- Ask Derek &amp; Jo.
- MAYA: I won't.
4
00:00:08,500 --> 00:00:10,000
[door slams]
)";

}  // namespace connote
