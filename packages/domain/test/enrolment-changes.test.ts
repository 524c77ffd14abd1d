import { enrolmentChanges } from '../src/roster/enrolment-changes';

const DAY = '2026-10-05';
const IN_7A = { studentId: 1, schoolId: 1, classId: 7 };
const held = (startsOn, endsOn = null) => ({ id: 9, ...IN_7A, startsOn, endsOn });

test.each([
  ['an undated enrolment starts on the day', [], [IN_7A], [[null, DAY, null]]],
  ['the same again changes nothing', [held('2026-09-01')], [IN_7A, IN_7A], []],
  [
    'a corrected start moves it',
    [held(DAY)],
    [{ ...IN_7A, startsOn: '2026-09-01' }],
    [[9, '2026-09-01', null]],
  ],
  ['one no longer listed ends on the day', [held('2026-09-01')], [], [[9, '2026-09-01', DAY]]],
  [
    'a withdrawn one ends on the day',
    [held('2026-09-01')],
    [{ ...IN_7A, removed: true }],
    [[9, '2026-09-01', DAY]],
  ],
  ['a past one is left as it was', [held('2025-09-01', '2026-06-30')], [], []],
  ['a return is a new enrolment', [held('2025-09-01', '2026-06-30')], [IN_7A], [[null, DAY, null]]],
  [
    'a future one never ends before it starts',
    [held('2027-01-04')],
    [],
    [[9, '2027-01-04', '2027-01-04']],
  ],
])('%s', (_, before, listed, expected) => {
  const changes = enrolmentChanges(before, listed, DAY, () => true);
  expect(changes.map(({ id, startsOn, endsOn }) => [id, startsOn, endsOn])).toEqual(expected);
});

test('a roster that does not cover an enrolment leaves it open', () => {
  expect(enrolmentChanges([held('2026-09-01')], [], DAY, () => false)).toEqual([]);
});
