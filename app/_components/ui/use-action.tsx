import { useRef, useState, type ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/notice';

export interface AsyncAction {
  readonly busy: boolean;
  /** A notice of why the last try failed, if it did. */
  readonly failure: ReactNode;
  /** Does nothing while earlier work is under way. */
  run(work: () => Promise<unknown>): void;
}

export function useAction(): AsyncAction {
  const running = useRef(false);
  const [{ busy, problem }, setState] = useState({ busy: false, problem: '' });
  const finish = (message: string): void => {
    running.current = false;
    setState({ busy: false, problem: message });
  };
  const run = (work: () => Promise<unknown>): void => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, problem: '' });
    work().then(
      () => finish(''),
      ({ message }: Error) => finish(message),
    );
  };
  return { busy, run, failure: problem && <Notice tone="error">{problem}</Notice> };
}
