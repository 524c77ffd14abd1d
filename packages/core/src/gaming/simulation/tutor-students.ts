import type { Random } from '../../stats';

export type StudentKind = 'honest' | 'struggling' | 'fast' | 'harmful' | 'harmless';

export interface TutorStudent {
  kind: StudentKind;
  /** Added to the logit of knowing each skill beforehand. */
  ability: number;
  /** Multiplies the chance of learning from a step. */
  learning: number;
  /** Added to log seconds. */
  pace: number;
  /** The chance of asking for help when stuck. */
  helpSeeking: number;
  /** The chance of gaming a step of the sort that this student games. */
  gaming: number;
  /** When gaming, the chance of clicking through hints instead of guessing. */
  hintAbuse: number;
  /** The median pause while gaming. */
  gamingSeconds: number;
}

const TYPICAL: Record<StudentKind, Pick<TutorStudent, 'ability' | 'learning' | 'pace'>> = {
  honest: { ability: 0.2, learning: 1, pace: 0 },
  struggling: { ability: -1.5, learning: 0.35, pace: 0.1 },
  fast: { ability: 0.6, learning: 1.2, pace: -0.8 },
  harmful: { ability: -0.9, learning: 0.7, pace: -0.05 },
  harmless: { ability: 0.7, learning: 1.1, pace: -0.1 },
};
const STRUGGLING_SHARE = 0.2;
const FAST_SHARE = 0.12;

export function drawStudent(
  random: Random,
  shares: { harmful: number; harmless: number },
): TutorStudent {
  const [games, works] = [random.uniform(), random.uniform()];
  let kind: StudentKind =
    works < STRUGGLING_SHARE ? 'struggling' : works > 1 - FAST_SHARE ? 'fast' : 'honest';
  if (games < shares.harmful + shares.harmless)
    kind = games < shares.harmful ? 'harmful' : 'harmless';
  const typical = TYPICAL[kind];
  const intensity = random.uniform();
  return {
    kind,
    ability: random.normal(typical.ability, 0.7),
    learning: typical.learning * Math.exp(random.normal(0, 0.3)),
    pace: random.normal(typical.pace, 0.25),
    helpSeeking: 0.1 + 0.4 * random.uniform(),
    gaming:
      kind === 'harmful'
        ? 0.08 + 0.5 * intensity
        : kind === 'harmless'
          ? 0.02 + 0.12 * intensity
          : 0,
    hintAbuse: random.uniform(),
    gamingSeconds: 1.5 + 2 * random.uniform(),
  };
}
