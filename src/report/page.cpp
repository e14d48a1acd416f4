#include "report/page.h"

#include <fmt/format.h>

#include "report/assets.h"

namespace connote {
namespace {

// Vega compiles its expressions to functions, which needs unsafe-eval.
constexpr std::string_view kTemplate = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:; connect-src {connect}; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="same-origin">
<meta name="generator" content="connote">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<noscript><main><h1>{title}</h1>{fallback}<p>Open this file in a browser to see its charts.</p></main></noscript>
<pre id="licences" hidden>{licences}</pre>
<script type="application/json" id="data">{data}</script>
<script>{vega}</script>
<script>{vega_lite}</script>
<script>{script}</script>
<script type="application/json" id="sentences">{sentences}</script>
</body>
</html>
)";

std::string escaped(std::string_view text) {
  std::string html;
  for (const char letter : text) {
    if (letter == '&') {
      html += "&amp;";
    } else if (letter == '<') {
      html += "&lt;";
    } else {
      html += letter;
    }
  }
  return html;
}

}  // namespace

std::string html_of(const Page& page) {
  std::string fallback;
  for (const std::string& paragraph : page.fallback) fallback += fmt::format("<p>{}</p>", escaped(paragraph));
  return fmt::format(kTemplate, fmt::arg("title", escaped(page.title)), fmt::arg("style", kStyleSheet),
                     fmt::arg("fallback", fallback), fmt::arg("licences", escaped(kScriptLicences)),
                     fmt::arg("data", page.data), fmt::arg("sentences", page.sentences),
                     fmt::arg("vega", kVegaScript), fmt::arg("vega_lite", kVegaLiteScript),
                     fmt::arg("script", page.script),
                     fmt::arg("connect", page.is_served ? "'self'" : "'none'"));
}

}  // namespace connote
