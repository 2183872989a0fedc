/** @import { CompletionContext } from "@codemirror/autocomplete" */
import { acceptCompletion, autocompletion, closeBrackets, completionKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Annotation, EditorState, Prec } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, MatchDecorator, placeholder, ViewPlugin } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { html } from "htm/preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * @typedef {{ kind: "code" | "expression" | "template", label: string, value: string, hint?: string, names: string[],
 *   readOnly: boolean, onInput: (text: string) => unknown }} Props
 */

const HELPERS = [
  ["addDays", "(date, days)"],
  ["daysBetween", "(from, to)"],
  ["round", "(number, digits)"],
];

/** Marks a change that came from the design, such as an undo on the canvas, so that it is not reported back. */
const fromOutside = Annotation.define();

const slots = new MatchDecorator({ regexp: /\{\{.*?\}\}(?!\})/g, decoration: Decoration.mark({ class: "tok-slot" }) });
const highlightSlots = ViewPlugin.define(
  (view) => ({
    marks: slots.createDeco(view),
    update(update) {
      this.marks = slots.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

/** @param {{ current: Props }} props */
function offerVariables(props) {
  return (/** @type {CompletionContext} */ context) => {
    const { kind, names } = props.current;
    const inSlot = /\{\{[^}]*$/.test(context.state.sliceDoc(0, context.pos));
    const word = context.matchBefore(/[\p{L}\p{N}_$.]+/u);
    if ((kind === "template" && !inSlot) || (!word && !context.explicit)) return null;
    const options = [
      ...names.map((label) => ({ label })),
      ...HELPERS.map(([label = "", detail]) => ({ label, detail })),
    ];
    return { from: word?.from ?? context.pos, options };
  };
}

/** @param {Props} props */
export function CodeEditor(props) {
  const { kind, label, value, hint = "", readOnly } = props;
  const parent = useRef(/** @type {HTMLElement | null} */ (null));
  const editor = useRef(/** @type {EditorView | null} */ (null));
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const extensions = [
      kind === "template"
        ? highlightSlots
        : [javascriptLanguage, syntaxHighlighting(classHighlighter), closeBrackets(), indentOnInput()],
      kind === "code" ? lineNumbers() : [],
      history(),
      // Tab takes a suggestion, and otherwise moves on as in any field. Enter only ever breaks the line.
      autocompletion({ override: [offerVariables(latest)], icons: false, defaultKeymap: false }),
      Prec.highest(
        keymap.of([{ key: "Tab", run: acceptCompletion }, ...completionKeymap.filter(({ key }) => key !== "Enter")]),
      ),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      placeholder(hint),
      EditorView.lineWrapping,
      EditorState.readOnly.of(readOnly),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const typed = docChanged && transactions.every((change) => !change.annotation(fromOutside));
        if (typed) latest.current.onInput(state.doc.toString());
      }),
    ];
    const view = new EditorView({ doc: latest.current.value, extensions, parent: parent.current ?? undefined });
    editor.current = view;
    return () => view.destroy();
  }, [kind, label, hint, readOnly]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.toString() === value) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: value },
      annotations: fromOutside.of(true),
    });
  }, [value]);

  return html`<div class="code-editor ${kind}" ref=${parent} />`;
}
