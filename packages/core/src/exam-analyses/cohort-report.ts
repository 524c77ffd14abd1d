import type { AnalysisOutput } from '../analysis';
import type { Population } from '../calibration';
import {
  checkNull,
  flagRates,
  groupTable,
  itemSignalTable,
  knownCasesIn,
  knownCaseTables,
} from '../cohort';
import { columnValues, InputError, listNames } from '../common';
import type { Exam, StudentAttribute } from '../exam';
import type { UseSettings } from './exam-use';
import type { Judgement } from './student-results';

export type Report = Pick<AnalysisOutput, 'tables' | 'summary' | 'notices'>;

export interface AttributeRoles {
  groupings: StudentAttribute[];
  subgroups: StudentAttribute[];
  known?: Uint8Array;
}

const USUAL_GROUPINGS = ['school', 'class', 'centre', 'center', 'group'];
const FEWEST_TO_CHECK = 100;

/** Worked out before anything is fitted, so that a mistyped name fails at once. */
export function attributeRoles(
  { attributes }: Exam,
  { groupBy, knownCases }: UseSettings,
): AttributeRoles {
  const usable = attributes.filter(({ name }) => name !== 'name');
  const named = (wanted: string): StudentAttribute => {
    const attribute = usable.find(({ name }) => name.toLowerCase() === wanted.trim().toLowerCase());
    if (attribute) return attribute;
    const remedy =
      usable.length > 0
        ? `Choose from ${listNames(usable.map(({ name }) => name))}`
        : 'Add it as a column of a students file';
    throw new InputError(`The students have no attribute "${wanted.trim()}". ${remedy}.`);
  };
  const marker = knownCases ? named(knownCases) : undefined;
  return {
    groupings: groupBy
      ? [...new Set(groupBy.split(',').map(named))]
      : usable.filter(({ name }) => USUAL_GROUPINGS.includes(name.toLowerCase())),
    subgroups: usable.filter((attribute) => attribute !== marker),
    known: marker && knownCasesIn(marker),
  };
}

/** Groups, flag rates by attribute, and known cases. None of these feeds back into a student's result. */
export function attributeReport(
  { exam, found, weighing, flagged, posteriors, settings }: Judgement,
  { groupings, subgroups, known }: AttributeRoles,
): Report {
  const groups = groupTable(
    exam.attributes,
    groupings,
    { ...weighing, flagged },
    settings.groupLevel,
  );
  const rates = flagRates(subgroups, flagged, groupings);
  const statistics = {
    slr: found.slr,
    log_bf: found.logBayesFactor,
    posterior: posteriors,
    ...weighing.rankings,
  };
  return {
    tables: {
      groups,
      flag_rates: rates.table,
      ...(known && knownCaseTables(known, found, flagged, statistics)),
    },
    summary:
      groups.length > 0
        ? {
            flaggedGroups: columnValues(groups, 'flagged', 'boolean').reduce(
              (sum, is) => sum + is,
              0,
            ),
          }
        : {},
    notices: rates.notices,
  };
}

/** Which items carry the signal, and whether the cohort looks like the honest model. */
export function diagnosticReport(
  { exam, pair, found, weighing, flagged, prevalence, settings }: Judgement,
  population: Population,
): Report {
  const tables = { item_signal: itemSignalTable(exam.items, pair, found.theta1, flagged) };
  const { honest } = weighing.baseline;
  if (!honest || pair.comparable.length < FEWEST_TO_CHECK)
    return { tables, summary: {}, notices: [] };
  const { tables: simulated, ...summary } = checkNull(
    pair,
    found,
    { population, honest, prevalence },
    settings,
  );
  const misfit = {
    code: 'null-misfit',
    message:
      'The differences between the two sets are not spread as the honest model predicts, so the probabilities may be too sure. Check the item model, and whether the cohort mixes unlike groups.',
  };
  return {
    tables: { ...tables, ...simulated },
    summary,
    notices: summary.honestModelFits ? [] : [misfit],
  };
}
