import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import type { Extension, Line, Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fault } from '../engine/api.js';

interface EditorProps {
  readonly path: string;
  readonly text: string;
  readonly isShown: boolean;
  /** The faults in this file. */
  readonly faults: readonly Fault[];
  /** Each new object here focuses the editor, and moves the cursor to its line. */
  readonly place: { readonly line?: number | undefined } | undefined;
  onText(text: string): void;
}

const CLAIMS = StreamLanguage.define({
  token: (line) => {
    if (line.sol() && line.match(/\s*#.*/)) return 'comment';
    if (line.sol() && line.match(/\s*\w+/)) return 'keyword';
    line.skipToEnd();
    return null;
  },
});

/** Tab is left to the browser, so that a keyboard user can leave the editor. */
function extensionsFor(path: string): Extension[] {
  return [
    path.endsWith('.claims') ? CLAIMS : javascript({ typescript: true, jsx: path.endsWith('x') }),
    syntaxHighlighting(classHighlighter),
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    bracketMatching(),
    history(),
    keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': path, tabindex: '0' }),
  ];
}

const lineIn = (doc: Text, line = 1): Line => doc.line(Math.min(line, doc.lines));

function diagnosticOf(doc: Text, { line, message }: Fault): Diagnostic {
  const { from, to, text } = lineIn(doc, line);
  return { from: to - text.trimStart().length || from, to, message, severity: 'error' };
}

/** One file in CodeMirror. It stays mounted while another file is shown, to keep its undo history. */
export function Editor({ path, text, isShown, faults, place, onText }: EditorProps): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef({ text, onText });
  latest.current = { text, onText };

  useLayoutEffect(() => {
    const tellsText = EditorView.updateListener.of(({ docChanged, state }) => {
      const { text, onText } = latest.current;
      // The file keeps its kind of line end.
      if (docChanged && !state.toText(text).eq(state.doc))
        onText(state.doc.sliceString(0, undefined, text.includes('\r\n') ? '\r\n' : '\n'));
    });
    const view = new EditorView({
      parent: parent.current as HTMLDivElement,
      doc: text,
      extensions: [extensionsFor(path), tellsText],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  // Text that comes from outside is a change like any other, so it can be undone.
  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const { doc } = view.state;
    if (!view.state.toText(text).eq(doc))
      view.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [text]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const marks = faults.flatMap((fault) => (fault.line ? diagnosticOf(view.state.doc, fault) : []));
    view.dispatch(setDiagnostics(view.state, marks));
  }, [JSON.stringify(faults)]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    if (place) view.focus();
    if (place?.line)
      view.dispatch({ selection: { anchor: lineIn(view.state.doc, place.line).to }, scrollIntoView: true });
  }, [place]);

  return <div class="editor" hidden={!isShown} ref={parent} />;
}
