// The figure for each question's table: { title, note, table, view(width) }, where `table` has the rows that it shows.
import { ACTION_FIGURES } from "./actions.js";
import { affectEvaluationFigure, featuresFigure, predictionsFigure } from "./affect.js";
import { compareFigure } from "./compare.js";
import { contrastFigure, pottsFigure } from "./contrast.js";
import { adjudicatedFigure, agreementFigure, inducedFigure, lexiconScoreFigure } from "./lexicon.js";
import { frameEvaluationFigure, glmmFigure, validationFigure } from "./models.js";
import { networkFigure } from "./network.js";
import { peopleFigure } from "./people.js";
import { bechdelFigure, sourceSharesFigure, topSourcesFigure } from "./sources.js";
import { describeFigure, evidenceFigure } from "./words.js";

const FIGURES = Object.entries({
  people: peopleFigure,
  series: peopleFigure,
  compare: compareFigure,
  network: networkFigure,
  "sources shares": sourceSharesFigure,
  "sources people": topSourcesFigure,
  bechdel: bechdelFigure,
  describe: describeFigure,
  evidence: evidenceFigure,
  ...ACTION_FIGURES,
  glmm: glmmFigure,
  "validate codes": validationFigure,
  "frames evaluate": frameEvaluationFigure,
  "lexicon score": lexiconScoreFigure,
  "lexicon induce": inducedFigure,
  "lexicon adjudicate agreement": agreementFigure,
  "lexicon adjudicate": adjudicatedFigure,
  "affect train": featuresFigure,
  "affect predict": predictionsFigure,
  "affect evaluate": affectEvaluationFigure,
  "words contrast": contrastFigure,
  "words potts": pottsFigure,
});

/** The function that draws a question's answer, if there is one. Words after the command's own say more about it. */
export const figureMaker = (question) => FIGURES.find(([command]) => `${question} `.startsWith(`${command} `))?.[1];

export const figureOf = (answer) => figureMaker(answer.question)(answer);
