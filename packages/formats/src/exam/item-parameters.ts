import { interceptsFrom, isPolytomousModel, type Item, type ItemModel } from '@earnest/core/irt';
import { FileError, isMissing, parseNumber, quoted, type Place } from '../sheet';

/** The cell of one row under a parameter's plain name, such as `a` or `d2`; '' if there is none. */
export type ParameterCells = (name: string) => string;

export interface ParameterContext {
  model?: ItemModel;
  scalingConstant: number;
  /** Whether the file has a column of slopes. Without one, its items are Rasch items. */
  hasSlopes: boolean;
  isFromMirt: boolean;
}

const MOST_STEPS = 30;
/** Half a unit in the second decimal, and a little: reports often round that far. */
const ROUNDING = 0.006;

/** One row's parameters in slope-intercept form on the logistic metric, if it gives any. */
export function parametersFrom(
  cell: ParameterCells,
  { model: stated, scalingConstant, hasSlopes, isFromMirt }: ParameterContext,
  place: Place,
): Item | undefined {
  const refuse = (problem: string, column?: string): FileError =>
    new FileError({ ...place, column }, problem);
  const number = (name: string): number | undefined => {
    // A slope of 0 has an intercept but no finite difficulty.
    if (isMissing(cell(name)) || (name[0] === 'b' && /^[+-]?inf/i.test(cell(name))))
      return undefined;
    const value = parseNumber(cell(name));
    if (Math.abs(value) < (name[0] === 'b' ? Infinity : 1000)) return value;
    throw refuse(`${quoted(cell(name))} is not a usable number. Correct the cell.`, name);
  };
  const series = (letter: string): number[] => {
    const steps = Array.from({ length: MOST_STEPS }, (_, k) => number(`${letter}${k + 1}`));
    const values = steps.filter((step) => step !== undefined);
    if (steps.slice(0, values.length).includes(undefined))
      throw refuse(
        'a step is missing before a later one. Fill it in.',
        `${letter}${steps.indexOf(undefined) + 1}`,
      );
    const single = number(letter);
    if (single === undefined || values.length === 0)
      return single === undefined ? values : [single];
    throw refuse(
      `the item has both "${letter}" and "${letter}1". Give each step's own value, and leave "${letter}" empty.`,
    );
  };
  const [slope, b, d, c = 0] = [number('a'), series('b'), series('d'), number('c')];
  const steps = d.length || b.length;
  if (steps === 0 && slope === undefined) return undefined;
  if (steps === 0) throw refuse('the item has a slope but neither "b" nor "d". Add one.');
  if (slope === undefined && stated !== 'rasch' && hasSlopes)
    throw refuse('the item has a difficulty but no slope. Fill it in.', 'a');
  if (number('a2'))
    throw refuse(
      'the item loads on a second dimension. Give parameters from a model with one.',
      'a2',
    );
  if ((number('u') ?? 1) !== 1)
    throw refuse('an upper asymptote below 1 is not supported. Give 2PL or 3PL parameters.', 'u');
  if (number('d0'))
    throw refuse('the intercept of the lowest score must be 0. Subtract it from the others.', 'd0');
  if (c < 0 || c >= 1)
    throw refuse(
      'guessing must be a probability below 1, such as 0.2. Convert it from a logit or a percentage.',
      'c',
    );

  const a = slope ?? 1;
  const agrees = (model: ItemModel): boolean =>
    b.length === d.length &&
    interceptsFrom(model, a, b).every(
      (intercept, k) =>
        Math.abs(intercept - d[k]) <=
        ROUNDING * (k + 1) * (1 + Math.abs(a) + Math.max(...b.map(Math.abs))),
    );
  const descends = (values: number[]): boolean =>
    values.every((value, k) => k === 0 || value < values[k - 1]);
  const polytomousModel = (): ItemModel => {
    if (b.length > 0 && d.length > 0) return agrees('graded') && !cell('d0') ? 'graded' : 'gpcm';
    // mirt writes d0 for partial credit and never for a graded item, whose intercepts descend.
    if (d.length > 0)
      return number('d0') === undefined && descends(d) && isFromMirt ? 'graded' : unstated(d);
    return unstated(interceptsFrom('graded', a, b));
  };
  const unstated = (intercepts: number[]): ItemModel => {
    if (number('d0') !== undefined || slope === undefined || !descends(intercepts)) return 'gpcm';
    throw refuse(
      'these steps could belong to either model for partial credit. Add a "model" column that says gpcm or graded.',
    );
  };
  let model =
    stated ??
    (steps > 1 ? polytomousModel() : c > 0 ? '3pl' : slope === undefined ? 'rasch' : '2pl');
  if (steps === 1 && isPolytomousModel(model)) model = '2pl';
  if (steps > 1 && model === 'rasch') model = 'gpcm';
  if (steps > 1 && !isPolytomousModel(model))
    throw refuse(`a ${model} item has one difficulty, but this has ${steps}. Correct the model.`);
  if (c > 0 && model !== '3pl')
    throw refuse(
      `a ${model} item has no guessing parameter. Remove it, or make the model 3pl.`,
      'c',
    );
  if (b.length > 0 && d.length > 0 && !agrees(model)) {
    throw refuse(
      '"b" and "d" disagree: the intercept d must be −a·b. Remove the one that is wrong. If "d" is an upper asymptote or the scaling constant, remove that.',
    );
  }
  const intercepts = d.length > 0 ? d : interceptsFrom(model, a, b);
  if (model === 'graded' && !descends(intercepts))
    throw refuse(
      'the thresholds of a graded item must be in order. Correct them, or make the model gpcm.',
    );
  const scale = number('scaling') ?? scalingConstant;
  if (scale <= 0) throw refuse('the scaling constant must be above 0. Correct the cell.');
  return { model, a: a * scale, d: intercepts.map((intercept) => intercept * scale), c };
}
