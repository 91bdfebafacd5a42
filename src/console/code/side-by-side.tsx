import { yaml } from '@codemirror/lang-yaml';
import { MergeView } from '@codemirror/merge';
import { EditorView } from '@codemirror/view';
import { useEffect, useRef, type ReactNode } from 'react';
import { READ_ONLY, viewing } from './extensions.js';

export function SideBySide({ before, after }: { before: string; after: string }): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const side = (label: string, doc: string) => ({
      doc,
      extensions: [yaml(), viewing(label), READ_ONLY, EditorView.lineWrapping],
    });
    const view = new MergeView({
      parent: parent.current ?? undefined,
      a: side('Before', before),
      b: side('After', after),
      collapseUnchanged: { margin: 4 },
      diffConfig: { scanLimit: 20_000, timeout: 2000 },
    });
    return () => view.destroy();
  }, [before, after]);
  return <div className="code side-by-side" ref={parent} />;
}
