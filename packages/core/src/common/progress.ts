/** Reports the share of the work done, from 0 to 1, and the stage under way. */
export type Progress = (share: number, stage: string) => void;

export const ignoreProgress: Progress = () => undefined;

/** Lets one step report 0 to 1 while it fills only its own stretch of the whole. */
export function progressBetween(progress: Progress, from: number, to: number): Progress {
  return (share, stage) => progress(from + share * (to - from), stage);
}
