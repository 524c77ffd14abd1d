import type { MessagePort } from 'node:worker_threads';
import { InputError, type Progress } from '@earnest/core/common';
import { TASKS, type TaskName } from '@earnest/domain/computation';

export interface ThreadRequest {
  name: TaskName;
  request: unknown;
  progressPort: MessagePort;
}

/** An error loses its class between threads, so a refusal travels as a value. */
export type ThreadReply = { value: unknown } | { refusal: string };

export default async function runTask({
  name,
  request,
  progressPort,
}: ThreadRequest): Promise<ThreadReply> {
  const task = TASKS[name] as (request: unknown, progress: Progress) => unknown;
  try {
    return { value: await task(request, (...report) => progressPort.postMessage(report)) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  } finally {
    progressPort.close();
  }
}
