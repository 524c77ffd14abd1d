/** Table 1 of the paper, after Kass and Raftery (1995). `weak` is their "bare mention". */
export const EVIDENCE_BANDS = [
  { band: 'none', upTo: 1 },
  { band: 'weak', upTo: 3 },
  { band: 'positive', upTo: 20 },
  { band: 'strong', upTo: 150 },
  { band: 'very strong', upTo: Infinity },
] as const;

export type EvidenceBand = (typeof EVIDENCE_BANDS)[number]['band'];

export function evidenceBand(logBayesFactor: number): EvidenceBand {
  const bayesFactor = Math.exp(logBayesFactor);
  let at = 0;
  while (bayesFactor > EVIDENCE_BANDS[at].upTo) at++;
  return EVIDENCE_BANDS[at].band;
}
