import type { Caller } from '../access';

export const addSampleReviews: (caller: Caller) => Promise<void> = async () => undefined;
