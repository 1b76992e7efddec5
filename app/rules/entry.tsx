import type { ReactNode } from 'react';
import type { ReferenceEntry, FigureTable } from '@/lib/reference/types';

const GIVES = { error: 'Gives an error', warning: 'Gives a warning', note: 'Gives a note' } as const;

function Figures({ table: { caption, headings, rows } }: { table: FigureTable }): ReactNode {
  return (
    <table
      aria-label={caption}
      className="w-full max-w-xl text-left text-xs sm:text-sm [&_:is(th,td)]:py-1 [&_:is(th,td)]:pr-2"
    >
      <thead>
        <tr className="border-ink border-b">
          {headings.map((heading) => (
            <th key={heading} scope="col" className="font-semibold">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name} className="border-b">
            <th scope="row" className="font-normal">
              {name}
            </th>
            {cells.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Readings({ readings }: { readings: readonly string[] }): ReactNode {
  const several = readings.length > 1;
  return (
    <div className="border-accent border-l-2 pl-3 text-sm">
      <p className="caption text-accent">{several ? 'Our readings' : 'Our reading'}</p>
      <ul className={several ? 'list-disc space-y-1 pl-4' : undefined}>
        {readings.map((reading) => (
          <li key={reading}>{reading}</li>
        ))}
      </ul>
    </div>
  );
}

function Examples({
  example: { gives, triggers, passes, label },
}: Required<Pick<ReferenceEntry, 'example'>>): ReactNode {
  return (
    <details className="text-sm">
      <summary className="text-muted hover:text-ink -my-2 py-2.5 font-medium">Examples</summary>
      <dl className="mt-1 grid gap-3 md:grid-cols-2">
        {Object.entries({ [GIVES[gives]]: triggers, 'Does not': passes }).map(([outcome, text]) => (
          <div key={outcome} className="bg-sunken rounded-sm p-3">
            <dt className="caption">{outcome}</dt>
            <dd className="whitespace-pre-wrap select-all">{text}</dd>
          </div>
        ))}
      </dl>
      <p className="text-muted mt-2 text-xs">Checked under {label}.</p>
    </details>
  );
}

export function EntryView({
  entry: { id, title, source, text, readings, table, example },
}: {
  entry: ReferenceEntry;
}): ReactNode {
  return (
    <article id={id} className="target:bg-accent/8 scroll-mt-16 space-y-3 p-3 leading-relaxed normal-nums sm:p-4">
      <header>
        <div className="flex flex-wrap items-baseline justify-between gap-x-4">
          <h3 className="text-xl">{title}</h3>
          <a href={`#${id}`} className="text-muted hover:text-accent py-1 text-xs">
            #{id}
          </a>
        </div>
        <p className="text-muted text-xs">{source}</p>
      </header>
      {text.split('\n\n').map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {table && <Figures table={table} />}
      {readings && <Readings readings={readings} />}
      {example && <Examples example={example} />}
    </article>
  );
}
