import { useEffect, useRef, useState, type ReactNode } from 'react';
import { BigButton } from '@/app/_components/table/big-button';
import { RollField } from '@/app/_components/table/roll-field';
import type { Question } from '@/lib/combat/state';
import { isTouchScreen } from './use-focus-return';

interface QuestionFormProps {
  question: Question;
  onAnswer: (value: number) => void;
  /** Given where dice are rolled by a server. `typed` says that they may be typed in too. */
  roller?: { readonly typed: boolean; roll(): void };
}

function controlsIn(form: HTMLElement | null): HTMLElement[] {
  return [...(form?.querySelectorAll<HTMLElement>('input, button') ?? [])];
}

/** Takes the focus, on the control that gave the last answer. A phone's keyboard waits to be asked for. */
export function QuestionForm({ question, onAnswer, roller }: QuestionFormProps): ReactNode {
  const form = useRef<HTMLDivElement>(null);
  const lastUsed = useRef<number>(undefined);
  // A new question gets a new field, even if it reads the same as the last.
  const [asked, setAsked] = useState({ question, count: 0 });
  if (asked.question !== question) setAsked({ question, count: asked.count + 1 });
  const isRoll = 'dice' in question;
  useEffect(() => {
    const nth = isRoll ? (lastUsed.current ?? (isTouchScreen() ? -1 : 0)) : -1;
    (controlsIn(form.current)[nth] ?? form.current)?.focus({ preventScroll: true });
  }, [asked.count, isRoll]);

  const answerRoll = (total: number): void => {
    lastUsed.current = controlsIn(form.current).findIndex((control) => control === document.activeElement);
    onAnswer(total);
  };
  return (
    <div
      ref={form}
      tabIndex={-1}
      role="group"
      aria-label="Dice wanted"
      className="border-accent grid grid-cols-1 gap-1 border-l-4 pl-3 outline-none"
    >
      <p role="status" className="text-sm font-medium">
        {question.detail}
      </p>
      {isRoll && roller && !roller.typed ? (
        <BigButton variant="primary" detail={question.label} onClick={roller.roll}>
          Roll {question.dice}d{question.sides}
        </BigButton>
      ) : isRoll ? (
        <RollField
          key={asked.count}
          label={question.label}
          dice={question.dice}
          sides={question.sides}
          onRoll={answerRoll}
          rollElsewhere={roller?.roll}
        />
      ) : (
        <div role="group" aria-label={question.label} className="flex flex-wrap gap-1.5">
          <p className="caption w-full">{question.label}</p>
          {Array.from({ length: question.most + 1 }, (_, count) => (
            <BigButton key={count} className="grow" onClick={() => onAnswer(count)}>
              {count}
            </BigButton>
          ))}
        </div>
      )}
    </div>
  );
}
