// Starts the lesson. The page joins all the modules in one script, so no two may share a name at
// their top level.
import { startDigits } from "./digits.mjs";
import { findAll } from "./dom.mjs";
import { factsOf } from "./facts.mjs";
import { startGame } from "./game_figure.mjs";
import { startRounding } from "./rounding.mjs";
import { startSlides } from "./slides.mjs";
import { drawFromState } from "./state.mjs";
import { startSteps } from "./steps.mjs";
import { paragraphs } from "./words.mjs";
import { workings } from "./working.mjs";

// An exercise's answer is a step worked on its position.
for (const answer of findAll("[data-working]")) {
  const [step, a, b] = (answer.dataset.working ?? "").split(" ");
  answer.innerHTML = paragraphs(workings[step](factsOf([BigInt(a), BigInt(b)])));
}

drawFromState([startGame(), ...startSlides(), startSteps(), startRounding(), startDigits()]);
