import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { SETTINGS } from '../api/settings.js';

/** Classes, so that styles/code.css can follow the theme. */
const COLOURS = HighlightStyle.define([
  { tag: [tags.propertyName, tags.attributeName], class: 'code-key' },
  { tag: tags.string, class: 'code-string' },
  { tag: [tags.number, tags.bool, tags.null, tags.atom, tags.typeName, tags.variableName], class: 'code-atom' },
  { tag: tags.keyword, class: 'code-keyword' },
  { tag: [tags.comment, tags.meta], class: 'code-comment' },
]);

export function viewing(label: string): Extension {
  return [
    EditorView.cspNonce.of(SETTINGS.nonce),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    lineNumbers(),
    highlightSpecialChars(),
    syntaxHighlighting(COLOURS),
  ];
}

export const READ_ONLY: Extension = [EditorState.readOnly.of(true), EditorView.editable.of(false)];
