import type { Random } from '../../stats';
import { MENU, TYPED_NUMBER } from '../log/tutor-log';

export interface TutorSkill {
  name: string;
  /** The logit of a typical student knowing it beforehand. */
  ease: number;
  learn: number;
  logSeconds: number;
  widget: number;
  hints: number;
  /** Multiplies the chance of being gamed: some steps invite it. */
  temptation: number;
}

export interface TutorLesson {
  name: string;
  skills: TutorSkill[];
}

const CURRICULUM: [string, string[]][] = [
  [
    'Fractions',
    [
      'Name the parts',
      'Find a common denominator',
      'Convert',
      'Add numerators',
      'Simplify',
      'Compare',
    ],
  ],
  [
    'Linear equations',
    [
      'Choose an operation',
      'Collect terms',
      'Expand brackets',
      'Isolate the variable',
      'Divide',
      'Check',
    ],
  ],
  [
    'Area',
    [
      'Identify the shape',
      'Read a length',
      'Find the height',
      'Apply the formula',
      'Add areas',
      'Convert units',
    ],
  ],
  [
    'Ratios',
    [
      'Write the ratio',
      'Find the unit rate',
      'Scale up',
      'Scale down',
      'Share a total',
      'Interpret',
    ],
  ],
];

export function drawLesson(random: Random, index: number): TutorLesson {
  const [topic, skills] = CURRICULUM[index % CURRICULUM.length];
  const round = Math.floor(index / CURRICULUM.length);
  const [ease, logSeconds] = [random.normal(0, 0.4), random.normal(2.4, 0.25)];
  const menuShare = 0.5 * random.uniform();
  return {
    name: round > 0 ? `${topic} ${round + 1}` : topic,
    skills: skills.map((name) => ({
      name,
      ease: random.normal(ease - 0.4, 1),
      learn: 0.03 + 0.15 * random.uniform(),
      logSeconds: random.normal(logSeconds, 0.35),
      widget: random.chance(menuShare) ? MENU : TYPED_NUMBER,
      hints: 3 + random.below(3),
      temptation: Math.exp(random.normal(0, 0.4)),
    })),
  };
}
