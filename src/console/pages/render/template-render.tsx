import { useState, type ReactNode } from 'react';
import { useOnce } from '../../api/hooks.js';
import { dropWrittenFragment, useLinksOpened } from '../../app/fragment.js';
import { useParameters } from '../../app/links.js';
import { rememberWork } from '../../app/work.js';
import { Loaded } from '../../ui/states.js';
import { openForm, workKeyOf, type Form, type Subject } from './open-form.js';
import { Workbench } from './workbench.js';

export function TemplateRender({ template, version }: { template: string; version: string }): ReactNode {
  const [get, set] = useParameters();
  const release = { cluster: get('cluster'), namespace: get('namespace'), name: get('name') };
  const subject: Subject = { template, release: Object.values(release).every(Boolean) ? release : undefined };
  const [timesReopened, setTimesReopened] = useState(0);
  const key = [workKeyOf(subject), version, useLinksOpened(), timesReopened];

  function reopen(form: Form): void {
    rememberWork(workKeyOf(subject), form);
    dropWrittenFragment();
    if (form.version === version) setTimesReopened(timesReopened + 1);
    else set({ version: form.version });
  }

  return (
    <Loaded query={useOnce(key, () => openForm(subject, version))}>
      {(form) => <Workbench key={key.join()} subject={subject} opened={form} onReopen={reopen} />}
    </Loaded>
  );
}
