// Each step of the proof, worked on one position.
import { differenceOf, goldenForm, homeOf, mirrored, pairAt, smallerFirst } from "./facts.mjs";
import { amountTaken, say } from "./words.mjs";

/** @import {Facts, Pair} from "./facts.mjs" */

/** Past this, the terms of a sum are too long to help someone who checks it. */
const largestWorkedInFull = 10n ** 5n;

/** @type {(value: bigint) => string} */
const withSign = (value) => say`${value}&nbsp;${value > 0n ? "&gt;" : "≤"}&nbsp;0`;

/**
 * The two inequalities that pin a pair's smaller pile.
 * @type {(pair: Pair) => string[]}
 */
export const bracketOf = ({ n, lower: pile }) =>
  [pile, pile + 1n].map((m) => {
    const terms = m < largestWorkedInFull ? say`${m * m} − ${m * n} − ${n * n} = ` : "";
    return say` Q${[m, n]} = ${terms}${withSign(goldenForm(m, n))}`;
  });

/** @type {(facts: Facts) => string} */
const differenceLine = ({ position, pair }) =>
  say`The piles of ${position} differ by n = ${pair.n}.`;

/** @type {(facts: Facts) => string[]} */
function workGoldenFloor(facts) {
  const { n, lower: pile, upper: partner } = facts.pair;
  const root = pairAt(2n * n).lower - n; // ⌊2nφ⌋ = n + ⌊n√5⌋
  return [
    differenceLine(facts),
    say`The integer square root of 5n² = ${5n * n * n} is s = ${root}.`,
    say`So u_n = ⌊(n + s)/2⌋ = ${pile}. The bracket agrees:`,
    ...bracketOf(facts.pair),
    say`Pair n is ${[pile, partner]}.`,
  ];
}

/** @type {(facts: Facts) => string[]} */
function workDifference(facts) {
  const { n, lower: pile, upper: partner } = facts.pair;
  return [
    differenceLine(facts),
    say`As nφ² = nφ + ${n}, the floor of nφ² is that much above u_n. So ℓ_n = ${partner}, and`,
    say` ℓ_n − u_n = ${partner} − ${pile} = ${partner - pile}`,
  ];
}

/** @type {(facts: Facts) => string[]} */
function workIncreasing(facts) {
  const { pair } = facts;
  const next = pairAt(pair.n + 1n);
  return [
    differenceLine(facts),
    "From pair n to the next:",
    say` u_{n+1} − u_n = ${next.lower} − ${pair.lower} = ${next.lower - pair.lower}`,
    say` ℓ_{n+1} − ℓ_n = ${next.upper} − ${pair.upper} = ${next.upper - pair.upper}`,
  ];
}

/** @type {(name: string, m: bigint) => string[]} */
function findPartner(name, m) {
  if (m === 0n) return [`The ${name} pile, 0, is in pair 0 alone, and is its own partner.`];
  const home = homeOf(m);
  const k = pairAt(m + 1n).lower - (m + 1n);
  return [
    say`For the ${name} pile, m = ${m}:`,
    say` k = u_{m+1} − (m + 1) = ${k}`,
    home.sequence === "lower"
      ? say`As u_k = m, it is the smaller of pair k. Its partner is ${home.partner}.`
      : say`As u_k = ${pairAt(k).lower} is not m, it is the larger of pair m − k = ${home.n}.
            Its partner is ${home.partner}.`,
  ];
}

/** @type {(facts: Facts) => string[]} */
const workComplementary = ({ position }) => [
  say`Each pile of ${position} has one partner.`,
  ...findPartner("first", position[0]),
  ...findPartner("second", position[1]),
];

/** @type {(facts: Facts) => string[]} */
function workGreedy(facts) {
  const { n, lower: pile } = facts.pair;
  const least = say`The least number left is ${pile}, and that is u_n.`;
  if (n === 0n) return [differenceLine(facts), "There is no earlier pair.", least];
  if (n > 12n) {
    return [
      differenceLine(facts),
      say`The earlier pairs use every number below ${pile}. The last of these, ${pile - 1n}, is in
          pair ${homeOf(pile - 1n).n}.`,
      least,
    ];
  }
  const earlier = Array.from({ length: Number(n) }, (_, k) => pairAt(BigInt(k)));
  const used = new Set(earlier.flatMap((pair) => [pair.lower, pair.upper]));
  const list = [...used].sort((x, y) => Number(x - y)).join(", ");
  return [differenceLine(facts), `The earlier pairs use ${list}.`, least];
}

/** @type {(facts: Facts) => string[]} */
function workNoPToP({ position, win }) {
  const pair = win?.to ?? position;
  const [a, b] = pair;
  const lead = win
    ? say`${position} is not a pair, so try the pair that step 7 moves it to, ${pair}.`
    : say`${position} is a pair.`;
  if (a === 0n) return [lead, "Both of its piles are empty, so it has no move at all."];
  return [
    lead,
    say`<b>Row.</b> A move keeps ${b} and lowers its only partner, ${a} (step 4).`,
    say`<b>Column.</b> A move keeps ${a} and lowers its only partner.`,
    say`<b>Diagonal.</b> A move keeps the difference ${differenceOf(pair)}, which no other pair has
        (step 2).`,
    say`<b>Mirror image.</b> To reach ${mirrored(pair)}, the smaller pile would have to grow.`,
    "So no move reaches a pair.",
  ];
}

const caseTitles = {
  "both-piles": "The pile is too large for the difference",
  lower: "The pile is the smaller of an earlier pair",
  upper: "The pile is the larger of an earlier pair",
};

/** @type {(facts: Facts) => string[]} */
function workNToP({ position, smaller, pair, win }) {
  if (!win) return [say`${position} is a pair, so this step claims nothing about it.`];
  const k = differenceOf(win.to);
  const [least, most] = smallerFirst(win.to);
  const reasons = {
    "both-piles": "Taking the excess from both piles keeps the difference, and lands on pair n.",
    lower: say`It is u_k for k = ${k}. As k &lt; n, its partner ${most} is below the larger pile.`,
    upper: say`It is ℓ_k for k = ${k}. Its partner ${least} is below both piles.`,
  };
  return [
    say`In ${position}, the difference is n = ${pair.n}. The smaller pile is
        ${smaller > pair.lower ? "above" : "below"} u_n = ${pair.lower}.`,
    `<b>${caseTitles[win.kind]}</b> (case <code>${win.kind}</code>).`,
    reasons[win.kind],
    say` Take ${amountTaken(position, win.to)}, leaving ${win.to}.`,
  ];
}

/** @type {(facts: Facts) => string[]} */
function workTheorem({ position, larger, pair, moves }) {
  if (moves.length === 0) {
    return [
      say`<strong>${position} is lost</strong> for the player to move.`,
      say`It is pair n = ${pair.n}: that is its difference, and its smaller pile is
          u_n = ${pair.lower}.`,
      larger === 0n
        ? "There is no move from it."
        : "Every move leaves the pairs (step 6), and the opponent returns to one (step 7). " +
          "The piles shrink, so the opponent takes the last counter.",
    ];
  }
  return [
    say`<strong>${position} is won</strong> for the player to move.`,
    say`It is not a pair: the one with its difference is ${[pair.lower, pair.upper]}.`,
    moves.length === 1 ? "There is one winning move:" : `There are ${moves.length} winning moves:`,
    ...moves.map((to) => say` Take ${amountTaken(position, to)}, leaving ${to}.`),
  ];
}

/** @type {Record<string, (facts: Facts) => string[]>} */
export const workings = {
  "golden-floor": workGoldenFloor,
  difference: workDifference,
  increasing: workIncreasing,
  complementary: workComplementary,
  greedy: workGreedy,
  "no-p-to-p": workNoPToP,
  "n-to-p": workNToP,
  theorem: workTheorem,
};
