import { memo, type MouseEvent, type ReactNode } from 'react';
import { useSelected } from '../session/context';

const TITLES = ['Body', 'Power', 'Tires', 'Crew', 'Weapons', 'Accessories', 'Armor'];

/** A rig has each section once for each unit. The unit in the middle of the screen has first claim. */
function sectionNamed(form: HTMLElement, title: string): HTMLElement | undefined {
  const sections = [...form.querySelectorAll<HTMLElement>(`[data-section="${title}"]`)];
  const isReached = ({ parentElement: unit }: HTMLElement): boolean =>
    (unit?.getBoundingClientRect().top ?? 0) < innerHeight / 2;
  return sections.findLast(isReached) ?? sections[0];
}

function goTo({ currentTarget: { form } }: MouseEvent<HTMLButtonElement>, title: string): void {
  const section = form && sectionNamed(form, title);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView({ block: 'start' });
}

/** On a phone, it rides on the findings bar, whose height is its offset. */
export const SectionIndex = memo(function SectionIndex(): ReactNode {
  const powered = useSelected(({ evaluation }) => evaluation.figures.powered);
  return (
    <nav
      aria-label="Sections"
      className="bg-ground sticky bottom-15 z-10 -mx-3 flex overflow-x-auto border-t px-1 max-lg:[html:has(&)]:scroll-pb-8 sm:-mx-6 lg:hidden"
    >
      {TITLES.filter((title) => powered || title !== 'Power').map((title) => (
        <button
          key={title}
          type="button"
          aria-label={`Go to ${title}`}
          onClick={(event) => goTo(event, title)}
          className="font-display hover:text-accent min-h-10 flex-auto px-1 text-sm font-semibold -outline-offset-2"
        >
          {title}
        </button>
      ))}
    </nav>
  );
});
