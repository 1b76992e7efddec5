'use client';

import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Notice } from '@/app/_components/ui/notice';
import { links, useOwnLink } from './own-link';

type Step = 'offered' | 'asking' | 'deleting';

/** Appears only in the browser that made the link, as no other holds its key. */
export function DeleteSheet({ id }: { id: string }): ReactNode {
  const own = useOwnLink(id);
  const [step, setStep] = useState<Step>('offered');
  const [problem, setProblem] = useState('');

  async function remove(): Promise<void> {
    if (!own) return;
    setStep('deleting');
    setProblem('');
    try {
      await (await links()).deleteSharedLink(own);
      location.reload();
    } catch (error) {
      setProblem(error instanceof Error ? error.message : String(error));
      setStep('asking');
    }
  }

  if (!own) return null;
  const noun = own.kind ?? 'sheet';
  if (step === 'offered') {
    return (
      <Button variant="danger" onClick={() => setStep('asking')}>
        Delete this {noun}
      </Button>
    );
  }
  return (
    <Notice tone={problem ? 'error' : 'warning'} className="w-full print:hidden">
      <p>
        {problem
          ? `The ${noun} may still open. ${problem}`
          : `Delete this ${noun}? Its link will stop working for everyone, for good.`}
      </p>
      <div className="mt-2 flex flex-wrap gap-2">
        <Button variant="danger" size="sm" disabled={step === 'deleting'} onClick={remove}>
          {step === 'deleting' ? 'Deleting…' : 'Delete for good'}
        </Button>
        <Button size="sm" autoFocus disabled={step === 'deleting'} onClick={() => setStep('offered')}>
          Keep it
        </Button>
      </div>
    </Notice>
  );
}
