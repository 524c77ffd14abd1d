import { buildSchema } from 'graphql';
import { unannouncedBreaks, undescribedParts } from '../src/graphql/schema-checks';

test('every kind of part without a description is found', () => {
  const schema = buildSchema(`
    "The root." type Query { "Described." a(x: In): Colour, b("Described." y: Int): Int }
    enum Colour { "Described." RED, BLUE }
    "Described." input In { z: Int }`);
  expect(undescribedParts(schema).sort()).toEqual([
    'Colour',
    'Colour.BLUE',
    'In.z',
    'Query.a(x:)',
    'Query.b',
  ]);
});

describe('a breaking change', () => {
  const released = buildSchema('type Query { old: Int, kept(a: Int): Int! }');
  const current = buildSchema('type Query { kept(a: Int!): Int!, added: Int }');
  const REMOVAL = 'Query.old was removed.';
  const NARROWING = 'Query.kept arg a has changed type from Int to Int!.';

  test.each([
    ['is reported if the changelog is silent', '## Unreleased\n', [REMOVAL, NARROWING]],
    [
      'is accepted once quoted',
      '## Unreleased\n- `Query.old` was\n  removed. Use `added`.',
      [NARROWING],
    ],
    [
      'is not excused by an older release',
      `## Unreleased\n## 0.1.0\n- ${REMOVAL}`,
      [REMOVAL, NARROWING],
    ],
    ['is not excused by a longer name', `## Unreleased\n- Sub${REMOVAL}`, [REMOVAL, NARROWING]],
  ])('%s', (_, changelog, expected) => {
    expect(unannouncedBreaks(released, current, changelog)).toEqual(expected);
  });
});
