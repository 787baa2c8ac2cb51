// CodeMirror, as NiceGUI ships it. The server counts characters, and CodeMirror counts UTF-16 units.
import * as CM from "nicegui-codemirror";

// Only long enough to gather what one key does. The server holds errors back until typing pauses.
const PAUSE = 10;
const toServer = (text, at) => [...text.slice(0, at)].length;
const fromServer = (text, at) => (/[\ud800-\udbff]/.test(text) ? [...text].slice(0, at).join("").length : at);
const make = (tag, className, textContent = "") => Object.assign(document.createElement(tag), { className, textContent });

function prose(words, className = "") {
  const paragraph = make("p", className);
  paragraph.append(...words.split("`").map((piece, place) => make(place % 2 ? "code" : "span", "", piece)));
  return paragraph;
}

const setMarks = CM.StateEffect.define();
const marks = CM.StateField.define({
  create: () => CM.Decoration.none,
  update: (old, change) => change.effects.find((each) => each.is(setMarks))?.value ?? old.map(change.changes),
  provide: (field) => CM.EditorView.decorations.from(field),
});

// The bundle does not export the highlighter's tags, but a style that it does export holds them.
const tags = CM.oneDarkHighlightStyle.specs.flatMap((each) => each.tag);
const colours = CM.HighlightStyle.define(
  Object.entries({ propertyName: "rw-key", string: "rw-string", comment: "rw-comment", separator: "rw-comment" }).map(
    ([name, className]) => ({ tag: tags.find((tag) => String(tag) === name), class: className }),
  ),
);

// A line that is folded goes on under its own start, or it would look like a new key.
const hanging = CM.EditorView.decorations.of((view) => {
  const lines = [];
  for (let at = view.viewport.from; at <= view.viewport.to; ) {
    const line = view.state.doc.lineAt(at);
    const depth = Math.min(40, line.text.match(/^[ -]*/)[0].length + 2);
    const style = `padding-left: calc(${depth}ch + 6px); text-indent: -${depth}ch`;
    lines.push(CM.Decoration.line({ attributes: { style } }).range(line.from));
    at = line.to + 1;
  }
  return CM.Decoration.set(lines);
});

export default {
  template: "<div></div>",
  props: { saved: String, stamp: String, draftKey: String, readOnly: Boolean, line: Number },
  async mounted() {
    this.waiting = new Map();
    this.asked = 0;
    const draft = this.readOnly ? null : this.draft();
    const restored = draft && draft.text !== this.saved;
    // The version of the file that the typing began from.
    this.base = restored ? draft.stamp : this.stamp;
    this.clean = this.saved;
    const yaml = await CM.languages.find((each) => each.name === "YAML").load();
    const completion = [{ autocomplete: (context) => this.complete(context) }];
    this.view = new CM.EditorView({
      parent: this.$el,
      doc: restored ? draft.text : this.saved,
      extensions: [
        CM.keymap.of([{ key: "F12", run: (view) => (this.follow(view.state.selection.main.head), true) }]),
        CM.basicSetup,
        CM.keymap.of([CM.indentWithTab]),
        yaml,
        marks,
        CM.syntaxHighlighting(colours),
        CM.EditorView.lineWrapping,
        hanging,
        CM.EditorState.readOnly.of(this.readOnly),
        CM.EditorView.contentAttributes.of({ "aria-label": "The file's text" }),
        CM.EditorState.languageData.of(() => completion),
        CM.hoverTooltip((_, at) => this.hover(at), { hideOnChange: true }),
        CM.EditorView.updateListener.of((update) => update.docChanged && this.changed()),
      ],
    });
    this.onKey = (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
      event.preventDefault();
      this.save();
    };
    addEventListener("keydown", this.onKey);
    if (this.line) this.goTo(this.line);
    this.$emit("opened", { text: this.text(), stamp: this.base });
  },
  unmounted() {
    removeEventListener("keydown", this.onKey);
  },
  methods: {
    text() {
      return this.view.state.doc.toString();
    },
    // This tab's own typing goes before that of another tab, or of one that was closed.
    draft() {
      return JSON.parse(sessionStorage.getItem(this.draftKey) ?? localStorage.getItem(this.draftKey));
    },
    keepDraft() {
      const draft = JSON.stringify({ text: this.text(), stamp: this.base });
      const mine = sessionStorage.getItem(this.draftKey);
      try {
        if (this.text() !== this.clean) {
          for (const store of [sessionStorage, localStorage]) store.setItem(this.draftKey, draft);
        } else {
          sessionStorage.removeItem(this.draftKey);
          if ([mine, draft].includes(localStorage.getItem(this.draftKey))) localStorage.removeItem(this.draftKey);
        }
        onbeforeunload = null;
      } catch {
        onbeforeunload = () => true; // The browser has no room for it, so it must ask before leaving.
      }
    },
    changed() {
      this.keepDraft();
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.$emit("typed", { text: this.text() }), PAUSE);
    },
    save() {
      this.$emit("save", { text: this.text() });
    },
    // The file now holds `saved`. With `was`, the editor takes that too, unless it has moved on meanwhile.
    settle(saved, stamp, was) {
      if (was !== null && this.text() !== was) return this.$emit("opened", { text: this.text(), stamp: this.base });
      [this.clean, this.base] = [saved, stamp];
      if (was !== null) this.replace(saved);
      this.keepDraft();
    },
    replace(text, line) {
      const old = this.text();
      let [from, tail] = [0, 0];
      while (from < old.length && old[from] === text[from]) from++;
      while (from + tail < Math.min(old.length, text.length) && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
      this.view.dispatch({ changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) } });
      if (line) this.goTo(line);
    },
    goTo(line, column = 1) {
      const doc = this.view.state.doc;
      const found = doc.line(Math.max(1, Math.min(line, doc.lines)));
      const anchor = Math.min(found.to, found.from + fromServer(found.text, column - 1));
      this.view.dispatch({ selection: { anchor }, effects: CM.EditorView.scrollIntoView(anchor, { y: "center" }) });
      this.view.focus();
    },
    underline(length, problems) {
      const text = this.text();
      if (toServer(text, text.length) !== length) return; // A later check is on its way.
      const ranges = problems.flatMap((problem) => {
        let [from, to] = [fromServer(text, problem.start), fromServer(text, problem.end)];
        const line = this.view.state.doc.lineAt(Math.min(from, text.length));
        to = Math.min(to, line.to);
        if (to <= from) [from, to] = from < line.to ? [from, from + 1] : [Math.max(line.from, line.to - 1), line.to];
        const whole = CM.Decoration.line({ class: `rw-faulty rw-${problem.severity}` }).range(line.from);
        const mark = CM.Decoration.mark({ class: `rw-underline rw-${problem.severity}`, problem });
        return to > from ? [whole, mark.range(from, to)] : [whole];
      });
      this.view.dispatch({ effects: setMarks.of(CM.Decoration.set(ranges, true)) });
    },
    ask(what, at) {
      const text = this.text();
      this.$emit("ask", { id: ++this.asked, what, text, offset: toServer(text, at) });
      return new Promise((resolve) => this.waiting.set(this.asked, resolve));
    },
    answer(id, answer) {
      this.waiting.get(id)?.(answer);
      this.waiting.delete(id);
    },
    async complete(context) {
      if (this.readOnly || !(context.explicit || context.matchBefore(/\b[a-z]\w*\.?|\{/i))) return null;
      const text = this.text();
      const words = await this.ask("completions", context.pos);
      if (!words?.length) return null;
      const from = fromServer(text, Math.min(...words.map((word) => word.start)));
      const options = words.map((word, place) => {
        const lead = text.slice(from, fromServer(text, word.start));
        const rest = fromServer(text, word.end) - context.pos;
        const apply = (view, _, start, end) => {
          const insert = lead + word.insert;
          view.dispatch({ changes: { from: start, to: end + rest, insert }, selection: { anchor: start + insert.length } });
        };
        const info = word.info ? () => prose(word.info) : undefined;
        return { label: lead + word.label, displayLabel: word.label, detail: word.detail, info, apply, sortText: String(1e5 + place) };
      });
      const typed = text.slice(from, context.pos).replace(/\w*$/, "");
      return { from, options, validFor: (now) => now.replace(/\w*$/, "") === typed };
    },
    async hover(at) {
      const [box, text] = [make("div", "rw-help"), this.text()];
      let [pos, end] = [at, at];
      this.view.state.field(marks).between(at, at, (from, to, { spec: { problem } }) => {
        if (!problem) return;
        [pos, end] = [from, to];
        box.append(prose(problem.message), prose(problem.hint, "rw-hint"));
      });
      const help = box.hasChildNodes() ? null : await this.ask("help", at);
      if (help) {
        [pos, end] = [fromServer(text, help.start), fromServer(text, help.end)];
        box.append(make("p", "rw-code", help.title), prose(help.text));
        if (help.line) {
          const link = box.appendChild(make("a", "rw-place", "Go to where it is written"));
          Object.assign(link, { href: "#", onclick: () => (this.open(help), false) });
        }
      }
      return box.hasChildNodes() ? { pos, end, create: () => ({ dom: box }) } : null;
    },
    async follow(at) {
      const help = await this.ask("help", at);
      if (help?.line) this.open(help);
    },
    open({ file, line }) {
      if (file) location.assign(`/rules?${new URLSearchParams({ file, line })}`);
      else this.goTo(line);
    },
  },
};
