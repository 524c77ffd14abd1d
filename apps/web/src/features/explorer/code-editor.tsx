import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import CodeMirror, { EditorView, type Extension } from '@uiw/react-codemirror';
import { useMemo, type ReactNode } from 'react';

const POPUP = { background: 'var(--mantine-color-body)', border: '1px solid var(--line)' };

/** Every colour is one of the dashboard's, so that it follows the light and dark schemes. */
const LOOK = [
  EditorView.lineWrapping,
  EditorView.theme({
    '&': { fontSize: '13px', borderTop: '1px solid var(--line)' },
    '&.cm-focused': { outline: '2px solid var(--series-base)', outlineOffset: '-2px' },
    '.cm-scroller': { fontFamily: 'var(--mantine-font-family-monospace)' },
    '.cm-content': { padding: '12px 10px', caretColor: 'currentColor' },
    '.cm-tooltip': POPUP,
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.bool, tags.null, tags.number], color: 'var(--tone-serious)' },
      { tag: tags.propertyName, color: 'var(--tone-info)' },
      { tag: tags.string, color: 'var(--tone-good)' },
      { tag: [tags.variableName, tags.attributeName], color: 'var(--tone-caution)' },
      { tag: tags.comment, color: 'var(--tone-neutral)', fontStyle: 'italic' },
    ]),
  ),
];

const SETUP = {
  lineNumbers: false,
  foldGutter: false,
  highlightActiveLine: false,
  drawSelection: false,
  syntaxHighlighting: false,
};

interface CodeEditorProps {
  label: string;
  language: Extension;
  value: string;
  height: number;
  /** Without it, the text cannot be edited. */
  onChange?: (value: string) => void;
}

export function CodeEditor({
  label,
  language,
  value,
  height,
  onChange,
}: CodeEditorProps): ReactNode {
  const extensions = useMemo(
    () => [language, LOOK, EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' })],
    [label, language],
  );
  return (
    <CodeMirror
      value={value}
      onChange={onChange}
      readOnly={!onChange}
      height={`${height}px`}
      theme="none"
      basicSetup={SETUP}
      // Tab must move on to the next control.
      indentWithTab={false}
      extensions={extensions}
    />
  );
}
