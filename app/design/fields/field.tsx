import { useEffect, useEffectEvent, useId, useRef, type ReactNode } from 'react';
import { ToneIcon } from '@/app/_components/ui/tone-icon';
import { useSelectedLate, useSession } from '../session/context';
import type { At } from '../session/paths';

type Remark = [severity: 'error' | 'warning', message: string];

interface FieldProps {
  at: At;
  /** Further paths that it edits. */
  also?: readonly At[];
  /** Names the group for screen readers. */
  name?: string;
  /** A selector for the control that stands for it, where that is not the first. */
  control?: string;
  onReveal?: () => void;
  className?: string;
  children: ReactNode;
  /** Its parts, which go under its findings. */
  below?: ReactNode;
}

const ANY_CONTROL = ':is(button, input, select, textarea):not([tabindex="-1"])';

function show(element: HTMLElement, control = ANY_CONTROL): void {
  const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  element.querySelector<HTMLElement>(control)?.focus({ preventScroll: true });
  element.scrollIntoView({
    block: element.offsetHeight > innerHeight / 2 ? 'start' : 'center',
    behavior: calm ? 'auto' : 'smooth',
  });
  element.animate({ backgroundColor: ['#ff8a3d55', 'transparent'] }, 1400);
}

/** The place on screen of one path: its errors show here, and the diagram and the findings lead here. */
export function Field({
  at,
  also = [],
  name,
  control,
  onReveal,
  className = '',
  children,
  below,
}: FieldProps): ReactNode {
  const { anchors } = useSession();
  const ref = useRef<HTMLDivElement>(null);
  const remarksId = useId();
  const paths = [at, ...also].join(' ');
  const reveal = useEffectEvent((wanted?: string) => {
    if (!wanted) onReveal?.();
    if (ref.current) show(ref.current, wanted ?? control);
  });
  useEffect(() => anchors.add(paths.split(' '), { reveal: (wanted) => reveal(wanted) }), [anchors, paths]);

  // Selected as text, which stays equal for as long as the findings read the same.
  const remarks: Remark[] = JSON.parse(
    useSelectedLate((session) =>
      JSON.stringify(anchors.remarksAt(at, session.remarks).map(({ severity, message }) => [severity, message])),
    ),
  );
  const faulty = remarks.some(([severity]) => severity === 'error');

  return (
    <div
      ref={ref}
      role="group"
      aria-label={name}
      aria-describedby={remarks.length > 0 ? remarksId : undefined}
      data-field={at}
      data-faulty={faulty || undefined}
      className="min-w-0 rounded-sm"
    >
      <div className={`${className} ${faulty && !control ? '[&_.control:first-child]:border-bad' : ''}`}>
        {children}
      </div>
      {remarks.length > 0 && (
        <ul id={remarksId} className="my-1.5 space-y-1 text-sm">
          {remarks.map(([severity, message], index) => (
            <li key={index} className={`flex gap-2 wrap-anywhere ${severity === 'error' ? 'text-bad' : 'text-warn'}`}>
              <ToneIcon tone={severity} />
              {message}
            </li>
          ))}
        </ul>
      )}
      {below}
    </div>
  );
}
