import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { InputError } from '@earnest/core/common';
import type { Compute } from '@earnest/domain/computation';
import type { ThreadReply, ThreadRequest } from './compute-thread';

const IDLE_THREAD_MS = 60_000;

export function startThreadPool(maxThreads: number): { compute: Compute; stop(): Promise<void> } {
  const pool = new Piscina<ThreadRequest, ThreadReply>({
    filename: new URL('./compute-thread.js', import.meta.url).href,
    minThreads: 1,
    maxThreads,
    idleTimeout: IDLE_THREAD_MS,
    resourceLimits: {
      maxOldGenerationSizeMb: Number(process.env.EARNEST_THREAD_HEAP_MB) || undefined,
    },
  });
  // A thread that dies rejects its task, and the pool starts another.
  pool.on('error', () => undefined);
  const compute: Compute = async (name, request, { signal, progress }) => {
    const { port1, port2: progressPort } = new MessageChannel();
    port1.on('message', ([share, stage]: [number, string]) => progress(share, stage));
    try {
      const reply = await pool.run(
        { name, request, progressPort },
        { signal, transferList: [progressPort] as never },
      );
      if ('refusal' in reply) throw new InputError(reply.refusal);
      return reply.value as never;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new InputError(
        'The worker ran out of memory. Split the data, or raise EARNEST_THREAD_HEAP_MB.',
      );
    } finally {
      port1.close();
    }
  };
  return { compute, stop: () => pool.destroy() };
}
