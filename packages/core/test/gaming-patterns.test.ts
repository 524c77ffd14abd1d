import { matchPatterns, PATTERNS, patternsIn } from '../src/gaming/evidence/patterns';
import { workAt } from '../src/gaming/log/work';
import { logOf } from './support/tutor-script';

const match = (script) => matchPatterns(workAt(logOf(script), 0));
const namesIn = (script) =>
  patternsIn(match(script).bits.reduce((all, bits) => all | bits, 0)).map(({ name }) => name);

// Each case is written from the published definition, with a near miss that lacks one constituent.
const CASES = [
  ['moved_answer', 'X 9 a 120, X 5 b 120', 'X 9 a 120, X 6 b 120'],
  ['similar_answers', 'X 9 a 120, X 9 a 121, C 9 a 122', 'X 9 a 120, X 9 a 121, C 9 b 122'],
  ['similar_then_moved', 'X 9 a 120, X 9 a 121, C 9 b 121', 'X 9 a 120, X 9 a 987, C 9 b 987'],
  ['quick_guesses', 'X 2 a 1, X 2 a 2, C 2 a 3', 'X 2 a 1, X 2 a 1, C 2 a 3'],
  ['similar_then_guess', 'X 9 a 120, X 9 a 121, C 3 a 987', 'X 9 a 120, X 9 a 121, C 9 a 987'],
  [
    'hints_then_similar',
    'H 9 a, H 2 a, X 4 a 120, X 9 a 121',
    'H 9 a, H 5 a, X 4 a 120, X 9 a 121',
  ],
  ['moved_then_switched', 'X 9 a 120, X 9 b 120, C 9 c 987', 'X 9 a 120, X 9 b 120, C 9 b 987'],
  ['moved_bug', 'B 9 a 120, C 9 b 120, B 9 a 987', 'B 9 a 120, C 9 b 120, X 9 a 987'],
  ['similar_then_switched', 'X 9 a 120, X 9 a 121, X 9 b 987', 'X 9 a 120, X 9 a 121, C 9 b 987'],
  ['switched_then_similar', 'X 9 a 987, X 9 b 120, X 9 b 121', 'X 9 b 987, X 9 b 120, X 9 b 121'],
  [
    'similar_around_help',
    'X 9 a 120, X 9 a 134, H 4 a, X 9 a 920',
    'X 9 a 120, X 9 a 134, H 5 a, X 9 a 920',
  ],
  [
    'help_then_errors',
    'H 9 a, X 9 a 987, X 9 a 120, X 9 a 121',
    'H 9 a, X 9 a 987, X 9 a 120, X 9 a 654',
  ],
  [
    'errors_then_help',
    'X 9 a 120, X 9 a 121, X 9 a 987, H 2 a',
    'X 9 a 120, X 9 a 121, X 9 a 987, H 9 a',
  ],
  ['copied_last_hint', 'H 9 a, H 1 a, L 1 a, C 4 a 120', 'H 9 a, H 1 a, H 1 a, C 4 a 120'],
];

it('has a case for every pattern', () =>
  expect(CASES.map(([name]) => name)).toEqual(PATTERNS.map(({ name }) => name)));

it.each(CASES)('%s', (name, hit, miss) => {
  expect(namesIn(hit)).toContain(name);
  expect(namesIn(miss)).not.toContain(name);
});

it.each([
  ['short answers', 'X 9 a 12, X 9 a 47, C 9 a 83'],
  ['menu choices', 'X 9 a sum menu, X 9 a sun menu, C 9 a sin menu'],
  ['unknown pauses', 'X ? a 1, X ? a 2, C ? a 3'],
  ['answers planned during a long pause', 'C 11 b 7, X 2 a 1, X 2 a 2, C 2 a 3'],
  ['hints that were read', 'H 9 a, H 8 a, L 8 a, C 3 a 120'],
])('finds nothing in %s', (_, script) => expect(namesIn(script)).toEqual([]));

it('compares answers in lower case', () =>
  expect(namesIn('X 9 a Mean, X 2 b MEAN')).toEqual(['moved_answer']));

it('counts one burst as one clip, however long it is', () => {
  const burst = Array.from({ length: 12 }, (_, k) => `X 5 a ${k}`).join();
  expect(match(burst).clips).toBe(1);
  expect(match(`${burst} | ${Array(5).fill('C 9 b').join()} | ${burst}`).clips).toBe(2);
});
