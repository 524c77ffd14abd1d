import type { Caller } from '../access';

export const addSampleResearch: (caller: Caller) => Promise<void> = async () => undefined;
