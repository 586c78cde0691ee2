// The editor's text area: CodeMirror, and no more. Which files are open, and what is saved, is the page's business.

import { defaultKeymap, history, historyKeymap, indentLess, insertNewlineKeepIndent, insertTab } from "@codemirror/commands";
import { bracketMatching, indentUnit, StreamLanguage, type StreamParser, syntaxHighlighting } from "@codemirror/language";
import { java } from "@codemirror/legacy-modes/mode/clike";
import { ruby } from "@codemirror/legacy-modes/mode/ruby";
import { shell } from "@codemirror/legacy-modes/mode/shell";
import { xml } from "@codemirror/legacy-modes/mode/xml";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, highlightWhitespace, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const LANGUAGES: [RegExp, StreamParser<unknown>][] = [
  [/(\.(ba)?sh|\.bashrc|[._]profile)$/, shell],
  [/\.(rb|hbase)$/, ruby],
  [/\.xml$/, xml],
  [/\.java$/, java],
];

function language(name: string, text: string): Extension {
  const parser = LANGUAGES.find(([pattern]) => pattern.test(name))?.[1] ?? (/^#!.*sh\b/.test(text) ? shell : undefined);
  return parser ? [StreamLanguage.define(parser), syntaxHighlighting(classHighlighter), bracketMatching()] : [];
}

export class TextArea {
  #view: EditorView;
  #extensions: Extension;
  /** Each file keeps its cursor and its history while another is shown. */
  #states = new Map<string, EditorState>();
  #shown = "";

  constructor(parent: Element, onChange: (text: string) => void, onClose: () => void) {
    this.#view = new EditorView({ parent });
    this.#extensions = [
      // Only a line feed ends a line, so a stray carriage return is shown and kept.
      EditorState.lineSeparator.of("\n"),
      EditorView.clipboardInputFilter.of((text) => text.replace(/\r\n?/g, "\n")),
      EditorView.contentAttributes.of({ "aria-label": "Text of the file" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
      // A dropped file is uploaded by the page.
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      indentUnit.of("\t"),
      lineNumbers(),
      history(),
      highlightSpecialChars(),
      highlightWhitespace(),
      keymap.of([
        { key: "Tab", run: insertTab, shift: indentLess },
        { key: "Enter", run: insertNewlineKeepIndent },
        // Handouts say to leave nano this way, and it would cut the line.
        { key: "Ctrl-x", run: (view) => view.state.selection.main.empty && (onClose(), true) },
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
      ]),
    ];
  }

  /** `key` tells files apart, and ends with the file's name. */
  show(key: string, text: string): void {
    this.#states.set(this.#shown, this.#view.state);
    let state = this.#states.get(key) ?? EditorState.create({ doc: text, extensions: [this.#extensions, language(key, text)] });
    if (state.doc.toString() !== text) state = state.update({ changes: { from: 0, to: state.doc.length, insert: text } }).state;
    this.#shown = key;
    this.#view.setState(state);
    this.#view.dispatch({ scrollIntoView: true });
  }

  focus(): void {
    this.#view.focus();
  }

  insertTab(): void {
    insertTab(this.#view);
  }
}
