import { useState, type ReactNode } from 'react';
import { Button, type ButtonLook } from '@/app/_components/ui/button';

interface DeleteLinkProps extends Pick<ButtonLook, 'size'> {
  /** Rejects with a message for the person. */
  onDelete: () => Promise<void>;
  /** Offered after a failure: a link made on another copy of the app could otherwise never leave the list. */
  onForget?: () => void;
}

/** A button and its confirmation, for a row of buttons that wraps. */
export function DeleteLink({ onDelete, onForget, size }: DeleteLinkProps): ReactNode {
  const [step, setStep] = useState<'offered' | 'asking' | 'deleting'>('offered');
  const [problem, setProblem] = useState('');
  const remove = (): void => {
    setStep('deleting');
    setProblem('');
    onDelete().catch(({ message }: Error) => {
      setProblem(message);
      setStep('asking');
    });
  };
  const offered = step === 'offered';
  return (
    <>
      <Button
        size={size}
        className="ml-auto"
        aria-expanded={!offered}
        disabled={step === 'deleting'}
        onClick={() => setStep(offered ? 'asking' : 'offered')}
      >
        {offered ? 'Delete link' : 'Keep link'}
      </Button>
      {!offered && (
        <div className="bg-sunken flex w-full flex-wrap items-center gap-2 rounded-sm p-2 text-sm">
          <p className="grow">It will stop opening for everyone. This cannot be undone.</p>
          <Button size="sm" variant="danger" disabled={step === 'deleting'} onClick={remove}>
            Delete for good
          </Button>
          {problem && onForget && (
            <Button size="sm" onClick={onForget}>
              Only forget its key
            </Button>
          )}
          {problem && (
            <p role="alert" className="text-bad w-full">
              The link may still open. {problem}
            </p>
          )}
        </div>
      )}
    </>
  );
}
