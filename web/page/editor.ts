// The editor for a pupil's Python. It is loaded only when it is first shown.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

let view: EditorView | undefined;

export function edit(
  parent: HTMLElement,
  label: string,
  doc: string,
  onEdit: (text: string) => void,
) {
  if (view?.state.doc.toString() === doc) return;
  view?.destroy();
  const described = { "aria-label": label, "aria-describedby": "editor-keys", tabindex: "0" };
  const extensions = [
    pythonLanguage,
    syntaxHighlighting(classHighlighter),
    lineNumbers(),
    highlightActiveLine(),
    history(),
    indentUnit.of("    "),
    indentOnInput(),
    // Ctrl+Enter is the page's, for Mark.
    keymap.of([
      ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
      ...historyKeymap,
      indentWithTab,
    ]),
    EditorView.lineWrapping,
    EditorView.darkTheme.of(true),
    EditorView.contentAttributes.of(described),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onEdit(state.doc.toString());
    }),
  ];
  view = new EditorView({ parent, doc, extensions });
}

export function goToLine(number: number) {
  if (!view) return;
  const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  view.focus();
}
