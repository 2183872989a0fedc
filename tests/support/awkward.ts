import fc from "fast-check";

const PIECES = [
  ...["\n", "\n\n", "\r", "\r\n", "\t", " ", "    ", "\u00a0", "\u2028", "\u3000"],
  ...["# ", "===", "---", "- ", "+ ", "1. ", "1) ", "> ", "```", "~~~", "`", "|", "|-|", "\\|", "\\", ":-:"],
  ...["*", "**", "_", "~~", "[", "]", "[a](b)", "![a](b)", "[a]: b", "[^1]", "[ ] ", "$", "$&", "{title}"],
  ...["<b>", "<!--", "<a@b.c>", "&amp;", "&#35;", "www.a.b", "http://a.b", "a@b.c"],
  ...['"', "-->", "%%", "#35;", "end", "))", "退款", "。", "😀"],
];

/** Never blank. Its pieces mean something to Markdown or Mermaid. */
export const awkwardText = fc
  .array(
    fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: "grapheme", maxLength: 2 })),
    {
      minLength: 1,
      maxLength: 6,
    },
  )
  .map((parts) => parts.join(""))
  .filter((text) => text.trim());

const part = (fields) => fc.array(fc.record(fields), { maxLength: 8 });

/** A valid design of any shape, whose steps serve some of R1 to R3. */
export const anyDesign = fc
  .tuple(
    part({
      kind: fc.constantFrom("model", "rule", "tool", "human"),
      name: awkwardText,
      agent: fc.oneof(fc.constant(""), awkwardText),
      serves: fc.subarray(["R1", "R2", "R3"]),
    }),
    part({ from: fc.nat(), to: fc.nat(), kind: fc.constantFrom("when", "default", "error"), condition: awkwardText }),
  )
  .map(([middle, links]) => {
    const ids = ["end", "graph", "o", "x", "subgraph", "-", "s1", "0"];
    const steps = [
      { id: "first", kind: "start" },
      ...middle.map((step, at) => ({ ...step, id: ids[at] })),
      { id: "last", kind: "end" },
    ];
    const idAt = (pick, offset) => steps[(pick % (steps.length - 1)) + offset].id;
    return {
      steps,
      edges: links.map((link, at) => ({ ...link, id: `e${at}`, from: idAt(link.from, 0), to: idAt(link.to, 1) })),
    };
  });
