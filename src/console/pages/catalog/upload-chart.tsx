import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { PublishChartDocument, type PublishedFragment } from '../../api/generated/operations.js';
import { useAction } from '../../api/hooks.js';
import { useCaller } from '../../app/caller.js';
import { query, to } from '../../app/links.js';
import { ActionForm, DialogButton } from '../../ui/dialog.js';
import { FileInput } from '../../ui/file-input.js';
import { Check, TextInput, wordsIn } from '../../ui/inputs.js';
import { Notice } from '../../ui/states.js';

export function UploadChart(): ReactNode {
  return useCaller().may('author') && <DialogButton label="Upload a chart">{() => <ChartForm />}</DialogButton>;
}

function ChartForm(): ReactNode {
  const [archive, setArchive] = useState<string | Error>();
  const [name, setName] = useState('');
  const [secrets, setSecrets] = useState('');
  const [importCrds, setImportCrds] = useState(false);
  const publish = useAction(PublishChartDocument);
  const published = publish.data?.publishChart;

  function chosen(file: File | undefined): void {
    publish.reset();
    setArchive(undefined);
    if (!file) return;
    const reader = new FileReader();
    reader.onloadend = () =>
      setArchive(
        typeof reader.result === 'string'
          ? reader.result.replace(/^data:[^,]*,?/, '')
          : new Error(`${file.name} can't be read.`),
      );
    reader.readAsDataURL(file);
  }

  const more = { name: name || undefined, secrets: secrets ? wordsIn(secrets) : undefined, importCrds };
  return (
    <ActionForm
      action={{ isPending: publish.isPending, error: archive instanceof Error ? archive : publish.error }}
      verb="Publish"
      disabled={typeof archive !== 'string'}
      findings={published?.findings}
      onSubmit={() => typeof archive === 'string' && publish.mutate({ input: { archive, ...more } })}
    >
      <FileInput
        label="Chart archive"
        hint="What “helm package” or “helm pull” makes."
        accept=".tgz,.gz"
        required
        onChange={chosen}
      />
      <div className="pair">
        <TextInput label="Name in the catalog" placeholder="the chart's own" value={name} onChange={setName} />
        <TextInput
          label="More secret values"
          placeholder="license.text, db.url"
          hint="Passwords, tokens and keys are found by their names."
          value={secrets}
          onChange={setSecrets}
        />
      </div>
      {useCaller().isAdmin && (
        <Check
          label="Import its CRDs"
          hint="Objects of their kinds are then validated without a cluster."
          checked={importCrds}
          onChange={setImportCrds}
        />
      )}
      {published && <Published {...published} />}
    </ActionForm>
  );
}

export function Published({ version, created }: PublishedFragment): ReactNode {
  if (!version) return null;
  const link = (
    <Link
      to={to`/templates/${version.name}` + query({ version: version.version })}
    >{`${version.name} ${version.version}`}</Link>
  );
  return created ? (
    <Notice tone="good">Published {link}.</Notice>
  ) : (
    <Notice tone="plain">Nothing has changed: {link} was published already, with the same content.</Notice>
  );
}
