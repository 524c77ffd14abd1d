import { LogBuilder, WIDGETS } from '../../src/gaming';

const OUTCOME_LETTERS = 'CXBH';

/**
 * Adds actions written as `outcome seconds step answer widget`, with commas between them. C is
 * right, X wrong, B a bug, H help and L the last hint. A `|` starts the next problem. A step's
 * skill is its name.
 */
function addScript(builder, script, studentId = 'S1', lesson = 'L') {
  const row = builder.rowFor(studentId, lesson);
  let time = 0;
  script.split('|').forEach((actions, problem) => {
    for (const action of actions.split(',')) {
      const [letter, seconds, step, answer = '', widget = 'unknown'] = action.trim().split(' ');
      time += 1000 * (Number(seconds) || 0);
      builder.add(row, {
        time,
        seconds: Number(seconds),
        problem: `P${problem}`,
        step,
        skill: step,
        answer,
        view: 1,
        outcome: OUTCOME_LETTERS.indexOf(letter.replace('L', 'H')),
        widget: WIDGETS.indexOf(widget),
        hint: { H: 1, L: 2 }[letter] ?? 0,
        serial: builder.count,
      });
    }
  });
}

/** One student for each script. */
export function logOf(...scripts) {
  const builder = new LogBuilder();
  scripts.forEach((script, index) =>
    addScript(builder, script, `S${String(index).padStart(3, '0')}`),
  );
  return builder.finish();
}
