import { runJob, type Job } from '@/lib/workshop/jobs';
import type { Reply } from './searcher';

const reply = (message: Reply): void => postMessage(message);

// What a search throws reaches the page as the worker's error event.
addEventListener('message', ({ data }: MessageEvent<Job>) => {
  reply({ answer: runJob(data, (progress) => reply({ progress })) });
});
