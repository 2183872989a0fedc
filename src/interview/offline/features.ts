import { readFileSync } from "node:fs";
import { stemmer } from "stemmer";
import { packagePath } from "../../package-path.ts";

/** What a text is made of, each part with a weight. */
export type Features = Map<string, number>;

const STOP_WORDS = new Set([
  ..."a an the is are was were be been do does did to of in on at for and or it its that this these those you your we our i me my they their them there with as by from can could would should will shall have has had if so just any about what s t please like get got ok okay".split(
    " ",
  ),
  ..."的了吗呢吧啊呀么是在有你您我们这那个和就都也还要会一下什怎些啥哈嘛样咱请",
]);

const WEIGHTS = {
  word: 1,
  character: 0.6,
  wordPair: 0.6,
  characterPair: 1,
  wordPiece: 0.25,
  concept: 1,
  stopWord: 0.25,
};
const BREAK = /^[,.?!;。、]$/;
const LONGEST_ENTRY = 5;

/** Chinese stays as characters, because segmenters split domain words such as 工单. English becomes stems. */
function unitsOf(text: string): string[] {
  const plain = text.normalize("NFKC").toLowerCase();
  const units = plain.match(/\p{Script=Han}|[a-z0-9]{1,30}|[,.?!;。、]/gu) ?? [];
  return units.map((unit) => (/^[a-z]/.test(unit) && !STOP_WORDS.has(unit) ? stemmer(unit) : unit));
}

let conceptTable: Map<string, number[]> | undefined;

function readConcepts(): Map<string, number[]> {
  const table = new Map<string, number[]>();
  const lines = readFileSync(packagePath("src/interview/offline/concepts.txt"), "utf8").split("\n");
  for (const [concept, line] of lines.entries()) {
    for (const entry of line.startsWith("#") ? [] : line.split(",")) {
      const key = unitsOf(entry).join(" ");
      table.set(key, [...(table.get(key) ?? []), concept]);
    }
  }
  return table;
}

function* conceptsIn(units: string[]): Generator<number> {
  conceptTable ??= readConcepts();
  for (let start = 0; start < units.length; ) {
    let match = { length: 1, concepts: [] as number[] };
    let phrase = "";
    for (const [index, unit] of units.slice(start, start + LONGEST_ENTRY).entries()) {
      phrase += index ? ` ${unit}` : unit;
      const concepts = conceptTable.get(phrase);
      if (concepts) match = { length: index + 1, concepts };
    }
    yield* match.concepts;
    start += match.length;
  }
}

export function featuresOf(text: string): Features {
  const units = unitsOf(text);
  const features: Features = new Map();

  for (const [index, unit] of units.entries()) {
    if (BREAK.test(unit)) continue;
    const latin = unit < "\u0100";
    const stop = STOP_WORDS.has(unit);
    features.set(unit, (latin ? WEIGHTS.word : WEIGHTS.character) * (stop ? WEIGHTS.stopWord : 1));

    const next = units[index + 1];
    if (next && !BREAK.test(next)) {
      const stops = Number(stop) + Number(STOP_WORDS.has(next));
      features.set(`${unit} ${next}`, (latin ? WEIGHTS.wordPair : WEIGHTS.characterPair) / 2 ** stops);
    }
    // A misspelt word still shares most of its pieces with the right one.
    const padded = latin && !stop ? `^${unit}$` : "";
    for (let start = 0; start + 4 <= padded.length; start++) {
      features.set(`#${padded.slice(start, start + 4)}`, WEIGHTS.wordPiece);
    }
  }
  for (const concept of conceptsIn(units)) features.set(`@${concept}`, WEIGHTS.concept);
  return features;
}
