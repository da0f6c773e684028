// A TOML editor with line numbers and a marked error. CodeMirror is large, so import this lazily.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Fault } from "tilesolve";

import { offsetOf } from "./text-fault";

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--faint)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.atom, tags.number], color: "var(--accent)" },
]);

const theme = EditorView.theme({
  "&": { maxHeight: "min(320px, 45svh)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)" },
  ".cm-content": { caretColor: "var(--ink) !important" },
  ".cm-gutters": { border: "none", color: "var(--faint)", backgroundColor: "var(--page)" },
  ".faulty-line": { backgroundColor: "#e0313118" },
  ".faulty-word": { textDecoration: "underline wavy var(--bad)" },
});

export class CodeEditor {
  private readonly extensions: Extension;
  private readonly view: EditorView;
  private readonly marks = new Compartment();
  private faultAt = 0;

  constructor(
    parent: HTMLElement,
    attributes: Record<string, string>,
    onInput: (text: string) => void,
  ) {
    this.extensions = [
      lineNumbers(),
      this.marks.of([]),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      StreamLanguage.define(toml),
      syntaxHighlighting(colours),
      theme,
      EditorView.contentAttributes.of(attributes),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onInput(state.doc.toString());
      }),
    ];
    this.view = new EditorView({ parent, extensions: this.extensions });
  }

  /** A text other than the one that was typed also clears the editor's own undo history. */
  show(doc: string, fault?: Fault): void {
    const { view, extensions } = this;
    if (!view.state.doc.eq(view.state.toText(doc)))
      view.setState(EditorState.create({ doc, extensions }));
    const from = (this.faultAt = fault ? offsetOf(view.state.doc.toString(), fault) : 0);
    const line = view.state.doc.lineAt(from);
    const to = view.state.wordAt(from)?.to ?? Math.min(from + 1, line.to);
    const marks = [Decoration.line({ class: "faulty-line" }).range(line.from)];
    if (to > from) marks.push(Decoration.mark({ class: "faulty-word" }).range(from, to));
    const shown = fault ? EditorView.decorations.of(Decoration.set(marks, true)) : [];
    view.dispatch({ effects: this.marks.reconfigure(shown) });
  }

  goToFault(): void {
    this.view.focus();
    this.view.dispatch({
      selection: { anchor: this.faultAt },
      effects: EditorView.scrollIntoView(this.faultAt, { y: "center" }),
    });
  }
}
