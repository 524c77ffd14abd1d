import { countOf } from '@earnest/core/common';
import type { Run } from '@earnest/db';

const SOURCES = {
  baker:
    'Baker, R. S. J. d., Corbett, A. T., Koedinger, K. R., & Roll, I. (2006). Generalizing detection of gaming the system across a tutoring curriculum.',
  kass: 'Kass, R. E., & Raftery, A. E. (1995). Bayes factors. Journal of the American Statistical Association, 90, 773–795.',
  sinharay:
    'Sinharay, S., & Johnson, M. S. (2020). Detecting test fraud using Bayes factors. Behaviormetrika. https://doi.org/10.1007/s41237-020-00113-9',
  warm: 'Warm, T. A. (1989). Weighted likelihood estimation of ability in item response theory. Psychometrika, 54, 427–450.',
};

type Values = Record<string, string | number | boolean | undefined>;
type Cite = (source: keyof typeof SOURCES, text: string) => string;

interface Facts {
  settings: Values;
  summary: Values;
  /** Where the item parameters came from. */
  items: string;
  cite: Cite;
}

const PAPER = 'Sinharay & Johnson, 2020';

function differencing(sets: string): (facts: Facts) => string[] {
  return ({ settings, summary, items, cite }) => [
    `Each student's performance on ${sets} was compared by a signed likelihood ratio statistic and a Bayes factor (${cite('kass', 'Kass & Raftery, 1995')}; ${cite('sinharay', PAPER)}).`,
    items,
    settings.estimator === 'wle'
      ? `Abilities were estimated by weighted likelihood (${cite('warm', 'Warm, 1989')}).`
      : 'Abilities were estimated by maximum likelihood.',
    `Going beyond Sinharay and Johnson's method, each student's posterior probability of an advantage was computed against a model of honest variation, with a prevalence that was ${settings.prevalence ? 'set at' : 'estimated as'} ${Number(Number(summary.prevalence).toPrecision(3))}.`,
    settings.bfCutoff
      ? `Students were flagged if their Bayes factor exceeded ${settings.bfCutoff}.`
      : `Students were flagged in order of that probability, each with at least 0.5 and a Bayes factor against honest variation of at least 3, while the expected share of false flags stayed within ${settings.fdr}.`,
    `This flagged ${summary.flagged} of the ${summary.compared} students with a result.`,
  ];
}

function training({ settings, cite }: Facts): string[] {
  return [
    `A detector of harmful gaming was trained with the method "${settings.method}", for the task set out by ${cite('baker', 'Baker et al. (2006)')}, and assessed by A′ and by its correlation with the observed frequency of gaming.`,
  ];
}

const SENTENCES: Record<string, (facts: Facts) => string[]> = {
  PREKNOWLEDGE: differencing('the secure and the compromised items'),
  ERASURE: differencing('their unchanged and their changed answers'),
  GAIN: differencing('the earlier and the later sitting'),
  CALIBRATION: ({ items }) => [items],
  SIMULATION_STUDY: ({ settings, cite }) => [
    `Preknowledge was simulated as in the study of ${cite('sinharay', 'Sinharay and Johnson (2020)')}, by adding ${settings.advantage} to ability on the compromised items, with ${settings.replications} replications of each condition and the seed ${settings.seed}.`,
    'The signed likelihood ratio statistic and the Bayes factor were compared by their ROC curves.',
  ],
  GAMING: ({ settings, cite }) => [
    `Gaming the system (${cite('baker', 'Baker et al., 2006')}) was estimated for each student and lesson from the tutor's log, ${settings.detector ? 'by the trained detector in parameters.json' : "by fixed patterns of actions and by each student's pace against the others in the same lesson, and not by that paper's trained detector"}.`,
  ],
  GAMING_TRAINING: training,
  FEATURE_TRAINING: training,
  GAMING_TRANSFER: ({ settings, cite }) => [
    `Following ${cite('baker', 'Baker et al. (2006)')}, detectors of harmful gaming were trained with the method "${settings.method}" on single lessons, on all lessons and on all but one, and assessed on each lesson by A′ and by their correlation with the observed frequency of gaming.`,
    `Tested students were ${settings.holdOutStudents ? '' : 'not '}kept out of training.`,
  ],
};

/** A paragraph for a paper's methods section, written from what the run froze, with its references. */
export function methodsText(run: Run, summary: Values): string {
  const settings = run.settings as Values;
  const cited = new Set<keyof typeof SOURCES>();
  const cite: Cite = (source, text) => (cited.add(source), text);
  const whole = run.cohortId === null || run.parametersRunId !== null;
  const items = `Items without supplied parameters were calibrated by marginal maximum likelihood on ${whole ? 'the whole dataset' : 'this cohort alone'}, with ${String(settings.model).toUpperCase()} as the default model; parameters.json has each item's own.`;
  const students = summary.students ? ` of ${countOf(Number(summary.students), 'student')}` : '';
  const data = run.sample || run.datasetId === null ? 'Simulated data' : 'The data';
  const paragraph = [
    `${data}${students} were analysed with Earnest ${run.engineVersion}.`,
    ...(SENTENCES[run.kind]?.({ settings, summary, items, cite }) ?? []),
    ...(run.columns ? ['A flag is evidence for a person to review, and not a finding.'] : []),
  ].join(' ');
  const references = [...cited].sort().map((source) => `- ${SOURCES[source]}\n`);
  return `# Methods\n\n${paragraph}\n${cited.size > 0 ? `\n## References\n\n${references.join('')}` : ''}`;
}
