import { useEffect, useState, type ReactNode } from 'react';
import { Select } from '@/app/_components/form/select';
import { ButtonLink } from '@/app/_components/ui/button';
import { listDesigns, type SavedDesign } from '@/app/_storage/designs';
import { bodyOf, displayName, leadUnit } from '@/lib/design/queries';
import type { Design } from '@/lib/design/schema';

export function GarageChoice({
  eventId,
  onChoose,
}: {
  eventId: string;
  onChoose: (design: Design) => void;
}): ReactNode {
  const [designs, setDesigns] = useState<SavedDesign[]>([]);
  const [prompt, setPrompt] = useState('Opening your garage…');
  useEffect(() => {
    listDesigns().then(
      (found) => {
        setDesigns(found.designs);
        setPrompt(found.designs.length > 0 ? 'Choose from your garage…' : 'Your garage is empty');
      },
      ({ message }: Error) => setPrompt(message),
    );
  }, []);
  const choices = designs.map(({ id, design }) => ({
    value: id,
    label: `${displayName(design)} (${bodyOf(leadUnit(design)).name})`,
  }));
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      <Select
        aria-label="Design from your garage"
        value=""
        choices={[{ value: '', label: prompt, disabled: true }, ...choices]}
        onChange={(id) => designs.filter((saved) => saved.id === id).forEach(({ design }) => onChoose(design))}
      />
      <ButtonLink href={`/design?event=${eventId}`}>Build one under these rules</ButtonLink>
    </div>
  );
}
