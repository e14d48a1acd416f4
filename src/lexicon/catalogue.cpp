#include "lexicon/catalogue.h"

#include <algorithm>

#include "lexicon/lexicon_table.h"

namespace connote {
namespace {

constexpr std::string_view kAskTheAuthors = "see its page";

constexpr PublishedLexicon kPublished[] = {
    {"vader", "sentiment, -4 to 4", "MIT", "https://github.com/cjhutto/vaderSentiment",
     "Hutto and Gilbert (2014). VADER: A Parsimonious Rule-based Model for Sentiment Analysis of Social "
     "Media Text. ICWSM.",
     "cjhutto/vaderSentiment/44fc044cd877310ee8278a0eadf34bcd50d41d06/vaderSentiment/vader_lexicon.txt",
     "ec636f884f36b5de6a4d681b2f61c08c2ec90eeb440472033f3307d0d6fa8bc9"},
    {"afinn", "sentiment, -5 to 5", "ODbL 1.0 for the words, in an Apache-2.0 repository",
     "https://github.com/fnielsen/afinn",
     "Nielsen (2011). A new ANEW: evaluation of a word list for sentiment analysis in microblogs. ESWC2011 "
     "Workshop on Making Sense of Microposts.",
     "fnielsen/afinn/1d6dfd2b2b8a604eafdd2d175b7a682a0ea0217d/afinn/data/AFINN-en-165.txt",
     "3a06ace6047b203fc1adff0dd3d498ff68528d9206b84242fbce4fc2083a389b"},
    {"sap", "power and agency of verbs", "no data licence stated, in a GPL-3.0 repository; cite the paper",
     "https://github.com/maartensap/riveter-nlp",
     "Sap, Prasettio, Holtzman, Rashkin and Choi (2017). Connotation Frames of Power and Agency in Modern "
     "Films. EMNLP.",
     "maartensap/riveter-nlp/eef4f12472816563a825d5bb32012e5c0f058191/riveter/data/sap-lexicon/"
     "agency_power.csv",
     "516725157fcd11622648840a6c5f63da4d87a5d9a25be5d0063a814f37f30cd6"},
    {"rashkin", "sentiment, effect, value and state of verbs", "no data licence stated; cite the paper",
     "https://hrashkin.github.io/connframe.html",
     "Rashkin, Singh and Choi (2016). Connotation Frames: A Data-Driven Investigation. ACL.",
     "hrashkin/hrashkin.github.io/0d009d8cbb0f7ede6091e9275436d93453ad2b36/data/cf/"
     "annotated_connotation_frames.zip",
     "89d4405017db6a5eece7be5b913168cb4bc06fe22c6b0e57ea0a822d452015a0",
     "annotated_connotation_frames/full_frame_info.txt"},
    {"hu-liu", "positive and negative words", "CC BY 4.0",
     "https://www.cs.uic.edu/~liub/FBS/sentiment-analysis.html",
     "Hu and Liu (2004). Mining and summarizing customer reviews. KDD."},
    {"mpqa", "polarity and subjectivity", kAskTheAuthors, "https://mpqa.cs.pitt.edu/lexicons/subj_lexicon/",
     "Wilson, Wiebe and Hoffmann (2005). Recognizing contextual polarity in phrase-level sentiment analysis. "
     "HLT/EMNLP."},
    {"inquirer", "positive, negative and 180 other categories", kAskTheAuthors,
     "https://inquirer.sites.fas.harvard.edu/",
     "Stone, Dunphy, Smith and Ogilvie (1966). The General Inquirer: A Computer Approach to Content "
     "Analysis. MIT Press."},
    {"nrc-vad", "valence, arousal and dominance", "not to be passed on; see its page",
     "https://saifmohammad.com/WebPages/nrc-vad.html",
     "Mohammad (2018). Obtaining reliable human ratings of valence, arousal, and dominance for 20,000 "
     "English words. ACL."},
    {"nrc-emolex", "eight emotions, positive and negative", "not to be passed on; see its page",
     "https://saifmohammad.com/WebPages/NRC-Emotion-Lexicon.htm",
     "Mohammad and Turney (2013). Crowdsourcing a word-emotion association lexicon. Computational "
     "Intelligence 29(3)."},
    {"nrc-intensity", "intensity of eight emotions", "not to be passed on; see its page",
     "https://www.saifmohammad.com/WebPages/AffectIntensity.htm",
     "Mohammad (2018). Word Affect Intensities. LREC."},
    {"liwc", "psychological and linguistic categories", "commercial", "https://www.liwc.app/",
     "Pennebaker, Booth and Francis (2007). Linguistic Inquiry and Word Count: LIWC 2007."},
    {"brysbaert", "concreteness, 1 to 5", kAskTheAuthors, "http://crr.ugent.be/archives/1330",
     "Brysbaert, Warriner and Kuperman (2014). Concreteness ratings for 40 thousand generally known English "
     "word lemmas. Behavior Research Methods 46."},
    {"warriner", "valence, arousal and dominance, 1 to 9", kAskTheAuthors,
     "https://doi.org/10.3758/s13428-012-0314-x",
     "Warriner, Kuperman and Brysbaert (2013). Norms of valence, arousal, and dominance for 13,915 English "
     "lemmas. Behavior Research Methods 45."},
    {"glasgow", "valence, arousal, dominance and six other scales", "CC BY 4.0",
     "https://doi.org/10.3758/s13428-018-1099-3",
     "Scott, Keitel, Becirspahic, Yao and Sereno (2019). The Glasgow Norms: Ratings of 5,500 words on nine "
     "scales. Behavior Research Methods 51."}};

}  // namespace

std::span<const PublishedLexicon> published_lexicons() { return kPublished; }

const PublishedLexicon* find_published(std::string_view name) {
  const auto* found =
      std::ranges::find(kPublished, label_key(name), [](const auto& one) { return label_key(one.name); });
  return found == std::end(kPublished) || name.find_first_of("./") != std::string_view::npos ? nullptr
                                                                                             : found;
}

}  // namespace connote
