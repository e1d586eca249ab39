// CodeMirror, set up for a scenario file.

import { defaultKeymap, history, historyKeymap, isolateHistory, redo, undo } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Fault } from "../routes";
import type { Change } from "./scenario-text";

/** Tints the lines that hold these places, until the next change. */
const tint = StateEffect.define<number[]>();

const freshLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const places = effects.find((effect) => effect.is(tint))?.value as number[] | undefined;
    if (!places) return docChanged ? Decoration.none : marks;
    const starts = new Set(places.map((at) => newDoc.lineAt(at).from));
    return Decoration.set([...starts].map((at) => Decoration.line({ class: "cm-fresh" }).range(at)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const inks = HighlightStyle.define([
  { tag: tags.comment, color: "#6b5d47", fontStyle: "italic" },
  { tag: tags.string, color: "#24552f" },
  { tag: tags.number, color: "#27478a" },
  { tag: tags.atom, color: "#7d2219", fontWeight: "700" },
]);

const paper = EditorView.theme({
  "&": { height: "100%", backgroundColor: "#faf5e6", color: "var(--ink)", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "3px solid #5c9bff", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "ui-monospace, 'DejaVu Sans Mono', Consolas, monospace", lineHeight: "1.5" },
  // The rest of a long line hangs, so that it is not taken for the next.
  ".cm-line": { paddingLeft: "calc(6px + 2ch)", textIndent: "-2ch" },
  ".cm-gutters": { backgroundColor: "#eee4ca", color: "var(--faint)", borderColor: "var(--rule)" },
  ".cm-panels": { backgroundColor: "#eee4ca", color: "var(--ink)", fontSize: "18px" },
  ".cm-button": { background: "#faf5e6", borderRadius: "3px", fontFamily: "inherit", fontSize: "80%" },
  ".cm-fresh": { backgroundColor: "#f8e7ae" },
  ".cm-lintRange-error": { backgroundColor: "#fbe0d8" },
  ".cm-tooltip-lint": { maxWidth: "30rem" },
});

export class Editor {
  private readonly view: EditorView;

  /** It is read-only without `onChange`. */
  constructor(host: HTMLElement, label: string, text: string, onChange?: (text: string) => void) {
    // In a shadow root CodeMirror adopts a style sheet. Elsewhere it writes a <style>, which the page's policy forbids.
    const root = host.attachShadow({ mode: "open" });
    this.view = new EditorView({
      root,
      parent: root,
      doc: text,
      extensions: [
        lineNumbers(),
        onChange ? lintGutter() : EditorState.readOnly.of(true),
        history(),
        search({ top: true }),
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
        StreamLanguage.define(toml),
        syntaxHighlighting(inks),
        freshLines,
        paper,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && onChange?.(this.text)),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  set text(insert: string) {
    if (insert !== this.text) this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /** As one step to undo. */
  apply(changes: Change[]): void {
    const step = this.view.state.update(...changes.map((change) => ({ changes: change, sequential: true })), {
      annotations: isolateHistory.of("full"),
    });
    this.view.dispatch(step);
    const places: number[] = [];
    step.changes.iterChangedRanges((_from, _to, start, end) => places.push(Math.max(start, end - 1)));
    this.point(places);
  }

  showFaults(faults: Fault[], warnings: Fault[]): void {
    const marks = (all: Fault[], severity: "error" | "warning") =>
      all.flatMap(({ line, message }) => {
        if (line === null) return [];
        const { from, to } = this.line(line);
        return { from, to, message, severity };
      });
    this.view.dispatch(setDiagnostics(this.view.state, [...marks(faults, "error"), ...marks(warnings, "warning")]));
  }

  goToLine(number: number): void {
    this.view.dispatch({ selection: { anchor: this.line(number).to }, scrollIntoView: true });
    this.view.focus();
  }

  /** Tints the lines that hold these places, and shows the last. */
  point(places: number[]): void {
    this.view.dispatch({ effects: tint.of(places) });
    // CodeMirror's own scrolling would move the page too, and on a phone take the map from under the finger.
    this.view.requestMeasure({
      read: (view) => view.lineBlockAt(places.at(-1) ?? 0).top - view.scrollDOM.clientHeight / 2,
      write: (top, view) => view.scrollDOM.scrollTo({ top }),
    });
  }

  undo = () => undo(this.view);
  redo = () => redo(this.view);
  destroy = () => this.view.destroy();

  private line = (number: number) => this.view.state.doc.line(Math.min(number, this.view.state.doc.lines));
}
