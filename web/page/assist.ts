// Help with a program: problems and their fixes, completion, hover help, and the repair of a paste.
//
// The engine knows the languages. Typing never waits for it, so an answer about a text that has changed since is dropped.

import { isolateHistory } from "@codemirror/commands";
import { syntaxTree } from "@codemirror/language";
import { type ChangeDesc, type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { type Command, Decoration, EditorView, hoverTooltip, keymap, showPanel, showTooltip, type Tooltip, ViewPlugin, WidgetType } from "@codemirror/view";

// See engine/messages/src/editor.rs.
type Edit = { from: number; to: number; insert: string };
type Note = { from: number; to: number; is_error: boolean; title: string; detail: string; label: string; edits: Edit[] };
type Change = { line: number; before: string; after: string; reason: string };
export type Answer = { id: number; notes: Note[]; text: string; changes: Change[] };
export type Ask = (ask: "Problems" | "FixAll" | "Complete" | "Hover" | "Repair", text: string, at: number) => Promise<Answer>;

/** How long typing must pause before the text is checked, in milliseconds. */
const PAUSE = 400;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A value that an effect sets, and that `follow` keeps right as the text changes or the cursor moves. */
export function slot<T>(empty: T, follow: (value: T, changes: ChangeDesc) => T): [StateField<T>, (view: EditorView, value: T) => void] {
  const effect = StateEffect.define<T>();
  const field = StateField.define<T>({
    create: () => empty,
    update(value, change) {
      for (const each of change.effects) if (each.is(effect)) return each.value;
      return change.docChanged || change.selection ? follow(value, change.changes) : value;
    },
  });
  return [field, (view, value) => view.dispatch({ effects: effect.of(value) })];
}

const moved = <T extends { from: number; to: number }>(range: T, changes: ChangeDesc): T => {
  const from = changes.mapPos(range.from, 1);
  return { ...range, from, to: Math.max(from, changes.mapPos(range.to, -1)) };
};

/** A problem goes when its own text is touched, and the next check brings it back if it is still there. */
const [problems, setProblems] = slot<Note[]>([], (notes, changes) =>
  notes
    .filter((note) => ![note, ...note.edits].some(({ from, to }) => changes.touchesRange(from, to)))
    .map((note) => ({ ...moved(note, changes), edits: note.edits.map((edit) => moved(edit, changes)) })),
);
const [choices, setChoices] = slot<{ notes: Note[]; index: number; isChosen?: boolean } | null>(null, () => null);
const [help, setHelp] = slot<Tooltip | null>(null, () => null);
const [repairs, setRepairs] = slot<{ changes: Change[]; original: Edit } | null>(null, (value, changes) => (changes.empty ? value : null));

/** The problem that is spelt out: the first from the cursor's line on. One above would push the line about. */
function shownProblem(state: EditorState): Note | undefined {
  const { head } = state.selection.main;
  const notes = state.field(problems);
  return notes.find(({ from }) => from === head) ?? notes.find(({ from }) => from >= state.doc.lineAt(head).from);
}

/** Makes one step of the editor's undo. */
function apply(view: EditorView, changes: Edit[], userEvent = "fix"): true {
  view.dispatch({ changes, userEvent, annotations: isolateHistory.of("full") });
  view.focus();
  return true;
}

/** Only the part that differs, so that the cursor stays where it is. */
function difference(before: string, after: string): Edit {
  let [from, tail] = [0, 0];
  const most = Math.min(before.length, after.length);
  while (from < most && before[from] === after[from]) from++;
  while (from + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** The engine's sentences mark code with backticks. */
const sentence = (text: string) => element("p", {}, ...text.split("`").map((piece, index) => (index % 2 ? element("code", {}, piece) : piece)));

const describe = (note: Note, className: string) => element("div", { className }, element("pre", {}, note.title), sentence(note.detail));

const tooltip = (note: Note): Tooltip => ({ pos: note.from, end: note.to, above: true, create: () => ({ dom: describe(note, "editor-help") }) });

class Card extends WidgetType {
  constructor(readonly note: Note) {
    super();
  }

  eq({ note }: Card): boolean {
    return note.title === this.note.title && note.label === this.note.label;
  }

  toDOM(view: EditorView): HTMLElement {
    const card = describe(this.note, this.note.is_error ? "editor-problem" : "editor-problem editor-warning");
    const button = element("button", { className: "primary", tabIndex: -1, onclick: () => fix(view) }, this.note.label);
    if (this.note.label) card.append(button, element("span", { className: "muted wide-only" }, "Ctrl+."));
    return element("div", { className: "editor-card" }, card);
  }
}

const marks = EditorView.decorations.compute([problems, choices, "selection"], (state) => {
  const ranges = state.field(problems).flatMap((note) => {
    const line = state.doc.lineAt(note.from);
    // A bare place marks its word, or else the character beside it.
    const start = Math.max(line.from, Math.min(note.from, line.to - 1));
    const { from, to } = note.to > note.from ? note : (state.wordAt(note.from) ?? { from: start, to: Math.min(start + 1, line.to) });
    return from < to ? Decoration.mark({ class: note.is_error ? "editor-error" : "editor-doubt" }).range(from, to) : [];
  });
  const shown = shownProblem(state);
  // A name that is half typed is no mistake yet.
  const isTyped = shown && state.field(choices) && shown.from <= state.doc.lineAt(state.selection.main.head).to;
  if (shown && !isTyped) ranges.push(Decoration.widget({ widget: new Card(shown), block: true, side: 1 }).range(state.doc.lineAt(shown.from).to));
  return Decoration.set(ranges, true);
});

const fix: Command = (view) => {
  const note = [shownProblem(view.state), ...view.state.field(problems)].find((note) => note?.edits.length);
  return !note || apply(view, note.edits);
};

const nextProblem: Command = (view) => {
  const notes = view.state.field(problems);
  const note = notes.find(({ from }) => from > view.state.selection.main.head) ?? notes[0];
  if (!note) return true;
  const effects = [EditorView.scrollIntoView(note.from, { y: "center" }), EditorView.announce.of(`${note.title} ${note.detail} ${note.label}`)];
  view.dispatch({ selection: { anchor: note.from }, effects });
  view.focus();
  return true;
};

function accept(view: EditorView, note: Note): true {
  const changes = view.state.changes(note.edits);
  view.dispatch({ changes, selection: { anchor: changes.mapPos(note.to, 1) }, userEvent: "complete" });
  return true;
}

const choose = (step: number): Command => (view) => {
  const now = view.state.field(choices);
  if (now) setChoices(view, { ...now, index: (now.index + step + now.notes.length) % now.notes.length, isChosen: true });
  return !!now;
};

/** Enter also ends a line, so it accepts only what the arrows have chosen. */
const acceptKey = (needsChoice: boolean): Command => (view) => {
  const now = view.state.field(choices);
  return !!now && (!needsChoice || !!now.isChosen) && accept(view, now.notes[now.index]);
};

const choiceList = showTooltip.compute([choices], (state) => {
  const now = state.field(choices);
  return now && {
    pos: now.notes[0].from,
    create(view) {
      const options = now.notes.map((note, index) => {
        const onmousedown = (event: Event) => accept(view, note) && event.preventDefault();
        const properties = { id: `choice-${index}`, role: "option", ariaSelected: `${index === now.index}`, onmousedown };
        return element("div", properties, note.label, " ", element("span", { className: "muted" }, note.title));
      });
      const list = element("div", { id: "choices", role: "listbox", ariaLabel: "Completions", tabIndex: -1 }, ...options);
      const dom = element("div", { className: "editor-choices" }, list, sentence(now.notes[now.index].detail || "Tab completes"));
      return { dom, mount: () => void (list.scrollTop = options[now.index].offsetTop - list.clientHeight / 2) };
    },
  };
});

const repairList = showPanel.compute([repairs], (state) => {
  const now = state.field(repairs);
  return now && ((view) => {
    const rows = now.changes.slice(0, 500).map(({ line, reason, before, after }) => {
      const texts = element("span", { className: "paste-text" }, element("del", {}, before), element("ins", {}, after));
      return element("li", {}, element("span", {}, `Line ${line}`), element("span", {}, reason), texts);
    });
    const summary = element("summary", { role: "alert" }, element("b", {}, "Paste "), `${count(now.changes.length, "line")} repaired.`);
    const details = element("details", {}, summary, element("ul", { className: "paste-changes", tabIndex: 0 }, ...rows));
    const restore = element("button", { className: "outlined", onclick: () => apply(view, [now.original]) }, "Use the original");
    return { dom: element("div", { className: "paste editor-repairs" }, details, restore) };
  });
});

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

const isInText = (state: EditorState, at: number) => /string|comment/.test(syntaxTree(state).resolveInner(at, -1).name);

/** `tools` go at the end of the bar that counts the problems. */
export function assistance(ask: Ask, tools: HTMLElement[]): Extension {
  const bar = element("div", { className: "editor-tools" });

  /** Gives nothing if the text, or the file on show, is another by then. */
  async function about(view: EditorView, what: Parameters<Ask>[0], at = 0, text = view.state.doc.toString()): Promise<Answer | undefined> {
    const { doc } = view.state;
    const answer = await ask(what, text, at);
    return view.state.doc === doc ? answer : undefined;
  }

  async function check(view: EditorView): Promise<void> {
    const answer = await about(view, "Problems");
    if (answer) setProblems(view, answer.notes.sort((a, b) => a.from - b.from));
  }

  async function fixAll(view: EditorView): Promise<void> {
    bar.ariaBusy = "true";
    const answer = await about(view, "FixAll");
    bar.ariaBusy = "false";
    if (answer?.text) apply(view, [difference(view.state.doc.toString(), answer.text)]);
  }

  let isCompleting = false;
  /** One question at a time is on its way, however fast the typing. */
  async function complete(view: EditorView, isAsked = false): Promise<void> {
    const { state } = view;
    const { head } = state.selection.main;
    const typed = /(?<![\w$])[a-z_$][\w$]*$|(?<=[a-z_)\]"]\d*)\.$/i.exec(state.sliceDoc(state.doc.lineAt(head).from, head))?.[0];
    if (isCompleting || !(isAsked || (typed && !isInText(state, head)))) return;
    isCompleting = true;
    const answer = await about(view, "Complete", head);
    isCompleting = false;
    if (!answer) return complete(view);
    const notes = answer.notes.filter(({ label, edits }) => label !== typed || edits.length > 1);
    if (notes.length && view.hasFocus && view.state.selection.main.head === head) setChoices(view, { notes, index: 0 });
  }

  async function explain(view: EditorView, at: number): Promise<Note | undefined> {
    const problem = view.state.field(problems).find(({ from, to }) => from <= at && at <= to);
    return problem ?? (await about(view, "Hover", at))?.notes[0];
  }

  async function showHelp(view: EditorView): Promise<void> {
    const note = await explain(view, view.state.selection.main.head);
    if (!note) return;
    setHelp(view, tooltip(note));
    view.dispatch({ effects: EditorView.announce.of(`${note.title} ${note.detail}`) });
  }

  async function repair(view: EditorView, from: number, to: number): Promise<void> {
    const pasted = view.state.sliceDoc(from, to);
    const answer = await about(view, "Repair", 0, pasted);
    if (!answer?.text || answer.text === pasted) return;
    apply(view, [{ from, to, insert: answer.text }]);
    if (answer.changes.length) setRepairs(view, { changes: answer.changes, original: { from, to: from + answer.text.length, insert: pasted } });
  }

  const watcher = ViewPlugin.define((view) => {
    let timer = setTimeout(check, 0, view);
    return {
      update({ docChanged, focusChanged, transactions, startState, changes }) {
        const is = (event: string) => transactions.some((each) => each.isUserEvent(event));
        // Another file of the project may have changed meanwhile.
        if (!docChanged && !(focusChanged && view.hasFocus)) return;
        clearTimeout(timer);
        timer = setTimeout(check, is("fix") || is("input.paste") || focusChanged ? 0 : PAUSE, view);
        if (is("input.type") || (is("delete") && startState.field(choices))) void complete(view);
        if (is("input.paste")) changes.iterChangedRanges((at, _, from, to) => isInText(startState, at) || void repair(view, from, to));
      },
      destroy: () => clearTimeout(timer),
    };
  });

  const panel = showPanel.of((view) => {
    const tally = element("button", { title: "F8", onclick: () => nextProblem(view) });
    const all = element("button", { className: "outlined", title: "Ctrl+Shift+.", onclick: () => fixAll(view) }, "Apply all fixes");
    const draw = () => {
      const notes = view.state.field(problems);
      const errors = notes.filter((note) => note.is_error);
      const text = errors.length ? count(errors.length, "error") : count(notes.length, "warning");
      if (tally.textContent !== text) tally.textContent = text;
      [tally.hidden, tally.className] = [!notes.length, errors.length ? "editor-tally" : ""];
      all.hidden = !errors.some((note) => note.edits.length);
    };
    draw();
    bar.replaceChildren(element("span", { ariaLive: "polite" }, tally), all, ...tools);
    return { dom: bar, top: true, update: draw };
  });

  const start = (work: (view: EditorView) => unknown): Command => (view) => (work(view), true);
  const dismiss: Command = (view) => !!(view.state.field(choices) ?? view.state.field(help)) && (setChoices(view, null), setHelp(view, null), true);
  return [
    [problems, choices, help, repairs, marks, choiceList, repairList, watcher, panel, showTooltip.from(help)],
    hoverTooltip((view, at) => explain(view, at).then((note) => (note ? tooltip(note) : null)), { hideOnChange: true }),
    EditorView.domEventObservers({ blur: (_, view) => void setTimeout(dismiss, 0, view) }),
    EditorView.contentAttributes.compute([choices], (state): Record<string, string> => {
      const now = state.field(choices);
      return now ? { "aria-controls": "choices", "aria-activedescendant": `choice-${now.index}` } : {};
    }),
    keymap.of([
      // The console has a use of its own for these.
      { key: "Ctrl-.", run: fix, shift: start(fixAll), stopPropagation: true },
      { key: "F8", run: nextProblem },
      { key: "F1", run: start(showHelp) },
      { key: "Ctrl-Space", run: start((view) => complete(view, true)) },
      { key: "ArrowDown", run: choose(1) },
      { key: "ArrowUp", run: choose(-1) },
      { key: "Tab", run: acceptKey(false) },
      { key: "Enter", run: acceptKey(true) },
      { key: "Escape", run: dismiss },
    ]),
  ];
}
