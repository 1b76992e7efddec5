import { useState, type ReactNode } from 'react';
import { Icon } from '@/app/_components/form/icon';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { notDownloaded } from '@/app/_offline/not-downloaded';
import { isHeavy } from '@/lib/catalog';
import { bodyOf, isSidecar } from '@/lib/design/queries';
import type { Evaluation } from '@/lib/report/evaluate';

type Drawer = typeof import('./save-pictures');

export function Pictures({ evaluation }: { evaluation: Evaluation }): ReactNode {
  const [problem, setProblem] = useState('');
  const bodies = evaluation.design.units.filter((unit) => !isSidecar(unit)).map(bodyOf);
  const button = (label: string, save: (drawer: Drawer) => Promise<void>, key?: number): ReactNode => {
    const onClick = (): void => {
      setProblem('');
      import('./save-pictures')
        .catch(notDownloaded)
        .then(save)
        .catch(({ message }: Error) => setProblem(message));
    };
    return (
      <Button key={key} size="sm" onClick={onClick}>
        <Icon name="download" />
        {label}
      </Button>
    );
  };
  return (
    <div className="space-y-2 border-t pt-3">
      <h3 className="caption">As a picture</h3>
      <div className="flex flex-wrap gap-2">
        {button('Picture (PNG)', ({ savePicture }) => savePicture(evaluation))}
        {bodies.map(({ name }, index) =>
          button(
            bodies.length > 1 ? `Token: ${name}` : 'Tabletop token',
            ({ saveToken }) => saveToken(evaluation, index),
            index,
          ),
        )}
      </div>
      <p className="text-muted text-sm">
        The picture shows the whole design. A token shows only the outside, and is true to scale on a virtual tabletop
        with 70 pixels to each quarter-inch square.
        {bodies.some(isHeavy) && ' Where the books give no size for a body, it is our reading, as on its counter.'}
      </p>
      {problem && <Notice tone="error">No picture was made. {problem}</Notice>}
    </div>
  );
}
