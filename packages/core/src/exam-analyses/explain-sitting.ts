import type { ExamItem } from '../exam';
import { ItemResponse, MISSING, type Item } from '../irt';

export interface ItemEvidence {
  itemId: string;
  suspect: boolean;
  score: number;
  maxScore: number;
  /** At the ability shown on the secure set. */
  expectedScore: number;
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
  items: ItemEvidence[];
}

/** What one student scored on each answered item and set, beside what their secure ability predicts. */
export function explainSitting(
  examItems: readonly ExamItem[],
  parameters: readonly (Item | null)[],
  scores: Uint8Array,
  abilities: { secure: number; suspect: number },
): SittingEvidence {
  const answered = parameters.flatMap((item, at) => {
    if (!item || scores[at] === MISSING) return [];
    const response = new ItemResponse(item);
    const { id: itemId, compromised: suspect } = examItems[at];
    const { expectedScore } = response.at(abilities.secure);
    return {
      response,
      evidence: { itemId, suspect, score: scores[at], maxScore: item.d.length, expectedScore },
    };
  });
  const summarise = (suspect: boolean, ability: number): SetEvidence => {
    const total = (value: (answer: (typeof answered)[number]) => number): number =>
      answered.reduce(
        (sum, answer) => (answer.evidence.suspect === suspect ? sum + value(answer) : sum),
        0,
      );
    return {
      ability,
      standardError: total(({ response }) => response.at(ability).information) ** -0.5,
      score: total(({ evidence }) => evidence.score),
      maxScore: total(({ evidence }) => evidence.maxScore),
      expectedScore: total(({ evidence }) => evidence.expectedScore),
    };
  };
  return {
    secure: summarise(false, abilities.secure),
    suspect: summarise(true, abilities.suspect),
    items: answered.map(({ evidence }) => evidence),
  };
}
