// Starts the instructor's page, and gives it what needs JavaScript: workers, and an editor for a pack's files.

import { StreamLanguage, type StreamParser, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { slot } from "../page/assist.js";
import { TextArea } from "../page/editor.js";
import { startEngine } from "../page/start.js";
import { stayCurrent } from "../page/updates.js";

/** Only what a pack gives a meaning of its own: headings, fences and variables. */
const markdown: StreamParser<unknown> = {
  token(stream) {
    if (stream.sol() && stream.match(/#+ .*/)) return "heading";
    if (stream.sol() && stream.match(/(```|---).*/)) return "comment";
    if (stream.match(/\{\{\w+\}\}/)) return "meta";
    stream.next();
    return null;
  },
};

const [mistakes, setMistakes] = slot(Decoration.none, (marks, changes) => marks.map(changes));

class PackEditor extends TextArea {
  #view: EditorView;

  constructor(parent: HTMLElement, onChange: (path: string, text: string) => void, onLine: (line: number) => void) {
    const more = (path: string): Extension => {
      const parser = path.endsWith(".md") ? markdown : path.endsWith(".toml") ? toml : undefined;
      return [
        parser ? [StreamLanguage.define(parser), syntaxHighlighting(classHighlighter), EditorView.lineWrapping] : [],
        mistakes,
        EditorView.decorations.from(mistakes),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) onChange(path, state.doc.toString());
          onLine(state.doc.lineAt(state.selection.main.head).number);
        }),
      ];
    };
    const nothing = () => {};
    // No file is shown as a program, so the engine is never asked for help.
    super(nothing as () => never, parent, nothing, nothing, nothing, more);
    this.#view = EditorView.findFromDOM(parent)!;
  }

  /** Replaces the marks. Each is a line and its message. */
  flag(lines: [number, string][]): void {
    const mark = ([line, message]: [number, string]) =>
      Decoration.line({ class: "teach-mistake", attributes: { "data-label": message } }).range(this.#start(line));
    setMistakes(this.#view, Decoration.set(lines.map(mark), true));
  }

  go(line: number): void {
    const anchor = this.#start(line);
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.focus();
  }

  #start(line: number): number {
    const { doc } = this.#view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines))).from;
  }
}

const teach = await import(new URL("biglab-teach.js", import.meta.url).href);
await teach.default();
teach.mount(startEngine, (...args: ConstructorParameters<typeof PackEditor>) => new PackEditor(...args));
stayCurrent(true);
