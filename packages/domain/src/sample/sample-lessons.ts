import type { Caller } from '../access';

export const addSampleLessons: (caller: Caller) => Promise<void> = async () => undefined;
