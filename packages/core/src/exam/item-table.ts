import type { Covariance } from '../calibration';
import { numberColumn, textColumn, type Column, type Table } from '../common';
import { difficulties, type Item } from '../irt';
import { dot } from '../stats';
import { CATEGORY_SCORES } from './categories';
import type { ExamItem } from './exam';

/** Item parameters laid out as an items file, so that the table can be read back as one. */
export function itemTable(
  examItems: readonly ExamItem[],
  items: readonly (Item | null)[],
  covariances?: readonly (Covariance | undefined)[],
): Table {
  const column = (name: string, value: (item: Item, at: number) => number | undefined): Column =>
    numberColumn(
      name,
      items.map((item, at) => (item && value(item, at)) ?? NaN),
    );
  const error = (
    name: string,
    scale: (item: Item) => number | undefined,
    parameter: number,
  ): Column[] =>
    covariances
      ? [
          column(
            `se_${name}`,
            (item, at) =>
              (scale(item) ?? NaN) * Math.sqrt(covariances[at]?.[parameter]?.[parameter] ?? NaN),
          ),
        ]
      : [];
  const binary = (item: Item, value: number): number | undefined =>
    item.d.length === 1 ? value : undefined;
  const step = (item: Item, value?: number): number | undefined =>
    item.d.length > 1 ? value : undefined;
  const mostSteps = Math.max(...items.map((item) => item?.d.length ?? 0));
  const steps = Array.from({ length: mostSteps > 1 ? mostSteps : 0 }, (_, k) => k);
  const hasGuessing = items.some((item) => item?.model === '3pl');
  const guessing = (item: Item, value: number): number | undefined =>
    item.model === '3pl' ? value : undefined;
  const attributeNames = [
    ...new Set(examItems.flatMap((item) => Object.keys(item.attributes))),
  ].filter((name) => name !== CATEGORY_SCORES);
  return [
    textColumn(
      'item_id',
      examItems.map((item) => item.id),
    ),
    textColumn(
      'model',
      items.map((item) => item?.model ?? ''),
    ),
    column('a', (item) => item.a),
    column('b', (item) => binary(item, difficulties(item)[0])),
    column('d', (item) => binary(item, item.d[0])),
    ...(hasGuessing ? [column('c', (item) => guessing(item, item.c))] : []),
    ...steps.map((k) => column(`b${k + 1}`, (item) => step(item, difficulties(item)[k]))),
    ...steps.map((k) => column(`d${k + 1}`, (item) => step(item, item.d[k]))),
    ...error('a', () => 1, 0),
    ...error('d', (item) => binary(item, 1), 1),
    ...(covariances
      ? [column('se_b', (item, at) => binary(item, difficultyError(item, 0, covariances[at])))]
      : []),
    ...(hasGuessing ? error('c', (item) => guessing(item, item.c * (1 - item.c)), 2) : []),
    ...(covariances ? steps : []).map((k) =>
      column(`se_b${k + 1}`, (item, at) => step(item, difficultyError(item, k, covariances?.[at]))),
    ),
    ...steps.flatMap((k) => error(`d${k + 1}`, (item) => step(item, 1), k + 1)),
    ...(items.some((item) => item?.scores)
      ? [
          textColumn(
            CATEGORY_SCORES,
            items.map((item) => item?.scores?.join(' ') ?? ''),
          ),
        ]
      : []),
    numberColumn(
      'compromised',
      examItems.map((item) => Number(item.compromised)),
    ),
    ...attributeNames.map((name) =>
      textColumn(
        name,
        examItems.map((item) => item.attributes[name] ?? ''),
      ),
    ),
  ];
}

/** The delta method for difficulty k, which is −dₖ/a, less the step before it in the GPCM. */
function difficultyError(item: Item, k: number, covariance?: Covariance): number {
  if (!covariance) return NaN;
  const gradient = covariance.map((_, p): number => Number(p === k + 1));
  if (item.model === 'gpcm') gradient[k] = -1;
  gradient[0] = difficulties(item)[k];
  return (
    Math.sqrt(
      dot(
        gradient,
        covariance.map((row) => dot(row, gradient)),
      ),
    ) / Math.abs(item.a)
  );
}
