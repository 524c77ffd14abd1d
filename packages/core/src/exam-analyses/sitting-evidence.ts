import type { Sensitivity } from '../differencing';

export interface ItemEvidence {
  itemId: string;
  /** Whether the answer belongs to set 2: a compromised item, a changed answer or the later sitting. */
  suspect: boolean;
  score: number;
  maxScore: number;
  /** At the ability shown on set 1. */
  expectedScore: number;
  /** Before a change of answer. */
  firstScore: number | null;
  seconds: number | null;
  /** At the pace shown on set 1. */
  expectedSeconds: number | null;
}

export interface SetEvidence {
  ability: number;
  standardError: number;
  score: number;
  maxScore: number;
  expectedScore: number;
}

export interface SittingEvidence {
  secure: SetEvidence;
  suspect: SetEvidence;
  /** The total as marked, and with set 2 replaced by what set 1 predicts for it, or by the first answers. */
  score: number;
  scoreWithoutSuspect: number;
  logBayesFactor: number;
  otherPriors: Sensitivity['priors'];
  withoutOneItem: { itemId: string; logBayesFactor: number } | null;
  rStar: number | null;
  pLugannaniRice: number | null;
  scoreZ: number;
  waldZ: number;
  /** For erasures: the chance of each number of improved answers, for an honest student like this one. */
  honestChanges: number[] | null;
  items: ItemEvidence[];
}
