// The editor's text area: CodeMirror, and no more. Which files are open, and what is saved, is the page's business.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore, insertNewlineAndIndent, insertNewlineKeepIndent, insertTab } from "@codemirror/commands";
import { indentOnInput, indentUnit } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, highlightWhitespace, keymap, lineNumbers } from "@codemirror/view";
import { type Answer, type Ask, assistance, element, slot } from "./assist.js";
import { language } from "./languages.js";

/** The line that a view points at. An edit could make its label untrue. */
const [marked, setMarked] = slot(Decoration.none, (value, changes) => (changes.empty ? value : Decoration.none));

let questions = 0;

/** Questions go straight to the engine's worker, since the rest of the page has no use for them. */
function asker(engine: () => Worker, path: string): Ask {
  return (ask, text, at) =>
    new Promise((resolve) => {
      const [worker, id] = [engine(), ++questions];
      worker.addEventListener("message", function take({ data }: MessageEvent<Answer>) {
        if (data.id !== id) return;
        worker.removeEventListener("message", take);
        resolve(data);
      });
      worker.postMessage({ Assist: { id, ask, path, text, at } });
    });
}

/** A field that keeps what is typed in it, unless the browser has no storage. */
function argumentsField(path: string): HTMLInputElement {
  const field = element("input", { ariaLabel: "Arguments", placeholder: "Arguments", autocapitalize: "none", spellcheck: false });
  try {
    field.value = localStorage.getItem(`biglab arguments ${path}`) ?? "";
    field.onchange = () => localStorage.setItem(`biglab arguments ${path}`, field.value);
  } catch {}
  return field;
}

export class TextArea {
  #view: EditorView;
  #extensions: Extension;
  /** Each file keeps its cursor and its history while another is shown. */
  #states = new Map<string, EditorState>();
  #shown = "";
  #engine: () => Worker;
  #onRun: (args: string) => void;
  #more: (key: string) => Extension;

  constructor(
    engine: () => Worker,
    parent: Element,
    onChange: (text: string) => void,
    onClose: () => void,
    onRun: (args: string) => void,
    more: (key: string) => Extension = () => [],
  ) {
    [this.#engine, this.#onRun, this.#more] = [engine, onRun, more];
    this.#view = new EditorView({ parent });
    this.#extensions = [
      // Only a line feed ends a line, so a stray carriage return is shown and kept.
      EditorState.lineSeparator.of("\n"),
      EditorView.clipboardInputFilter.of((text) => text.replace(/\r\n?/g, "\n")),
      EditorView.contentAttributes.of({ "aria-label": "Text of the file", tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
      // A dropped file is uploaded by the page.
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      // Dictation inserts many lines at once. Read back from a scrolled page, that can cost a line break elsewhere.
      EditorView.domEventHandlers({
        beforeinput(event, view) {
          // The editor may not have heard of the browser's selection yet.
          const range = getSelection()?.rangeCount && getSelection()?.getRangeAt(0);
          if (event.inputType !== "insertText" || !event.data?.includes("\n") || !range) return false;
          const [from, to] = [view.posAtDOM(range.startContainer, range.startOffset), view.posAtDOM(range.endContainer, range.endOffset)];
          const [changes, selection] = [{ from, to, insert: event.data }, { anchor: from + event.data.length }];
          view.dispatch({ changes, selection, scrollIntoView: true, userEvent: "input.type" });
          return true;
        },
      }),
      indentUnit.of("\t"),
      marked,
      EditorView.decorations.from(marked),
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

  /** `key` tells files apart, and ends with the file's name. A program has a `path`, which is absolute if it can be run. */
  show(key: string, text: string, path?: string): void {
    this.#states.set(this.#shown, this.#view.state);
    const extensions = () => [path ? this.#program(path) : [], this.#extensions, language(key, text), this.#more(key)];
    let state = this.#states.get(key) ?? EditorState.create({ doc: text, extensions: extensions() });
    if (state.doc.toString() !== text) state = state.update({ changes: { from: 0, to: state.doc.length, insert: text } }).state;
    this.#shown = key;
    this.#view.setState(state);
    this.#view.dispatch({ scrollIntoView: true });
  }

  mark(line: number, label: string): void {
    const { doc } = this.#view.state;
    if (line < 1 || line > doc.lines) return;
    const { from } = doc.line(line);
    setMarked(this.#view, Decoration.set(Decoration.line({ class: "editor-marked", attributes: { "data-label": label } }).range(from)));
    const effects = [EditorView.scrollIntoView(from, { y: "center" }), EditorView.announce.of(`Line ${line}: ${label}`)];
    this.#view.dispatch({ selection: { anchor: from }, effects });
  }

  focus(): void {
    this.#view.focus();
  }

  insertTab(): void {
    insertTab(this.#view);
  }

  #program(path: string): Extension {
    const field = argumentsField(path);
    const canRun = path.startsWith("/");
    const run = () => canRun && (this.#onRun(field.value), true);
    field.onkeydown = (event) => {
      // Running moves the focus to the text, which must not get this Enter.
      if (event.key === "Enter" && run()) event.preventDefault();
    };
    const button = element("button", { className: "primary", title: "Ctrl+Enter", onclick: run }, "Build and run");
    return [
      assistance(asker(this.#engine, path), canRun ? [field, button] : []),
      indentUnit.of("    "),
      indentOnInput(),
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Ctrl-Enter", run },
        { key: "Enter", run: insertNewlineAndIndent },
        { key: "Tab", run: indentMore },
      ]),
    ];
  }
}
