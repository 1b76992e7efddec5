import type { ReactNode } from 'react';
import { BigButton } from '@/app/_components/table/big-button';
import { RollField } from '@/app/_components/table/roll-field';
import type { Question } from '@/lib/combat/state';

export function QuestionForm({
  question,
  onAnswer,
}: {
  question: Question;
  onAnswer: (value: number) => void;
}): ReactNode {
  return (
    <div className="border-accent grid gap-1 border-l-4 pl-3">
      {'most' in question ? (
        <div role="group" aria-label={question.label} className="flex flex-wrap gap-1.5">
          <p className="caption w-full">{question.label}</p>
          {Array.from({ length: question.most + 1 }, (_, count) => (
            <BigButton key={count} className="grow" onClick={() => onAnswer(count)}>
              {count}
            </BigButton>
          ))}
        </div>
      ) : (
        <RollField label={question.label} dice={question.dice} sides={question.sides} onRoll={onAnswer} />
      )}
      <p role="status" className="text-sm font-medium">
        {question.detail}
      </p>
    </div>
  );
}
