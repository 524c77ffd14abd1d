import { runAnalysis } from '../../src/analysis';
import { cellAt, rowCount } from '../../src/common';
import { erasureAnalysis, gainAnalysis, preknowledgeAnalysis } from '../../src/exam-analyses';
import { simulateExam } from '../../src/simulation';

const USES = {
  preknowledge: preknowledgeAnalysis,
  erasure: erasureAnalysis,
  gain: gainAnalysis,
};

export function records(table) {
  return Array.from({ length: rowCount(table) }, (_, row) =>
    Object.fromEntries(table.map((column) => [column.name, cellAt(column, row)])),
  );
}

export function analyse(exam, settings = {}, use = 'preknowledge') {
  const output = runAnalysis(USES[use], exam, { diagnostics: false, ...settings });
  return {
    ...output,
    rows: records(output.results.table),
    codes: output.notices.map(({ code }) => code),
  };
}

/** Simulates a cohort, analyses it, and counts its right and wrong flags. */
export function simulateAndAnalyse(simulation, settings = {}, alter = () => undefined) {
  const simulated = simulateExam({ students: 10_000, ...simulation });
  alter(simulated);
  const output = analyse(simulated.exam, settings, simulation.use);
  const count = (truth) =>
    output.rows.filter((row, student) => row.flagged && simulated.hadAdvantage[student] === truth)
      .length;
  return { ...simulated, ...output, right: count(1), wrong: count(0) };
}

export function supplyTrueItems({ exam, trueItems }) {
  exam.items.forEach((item, at) => (item.parameters = trueItems[at]));
}

/** An exam from rows of scores, with null for an item not given. */
export function examOf(rows, items) {
  return {
    studentIds: rows.map((_, student) => `S${student}`),
    attributes: [],
    items: items.map((item, at) => ({
      id: `Q${at + 1}`,
      compromised: false,
      attributes: {},
      ...item,
    })),
    responses: {
      studentCount: rows.length,
      itemCount: items.length,
      scores: Uint8Array.from(rows.flat(), (score) => score ?? 255),
    },
  };
}

/** A Rasch item of difficulty 0, as in the paper's illustration. */
export const EVEN_ITEM = { model: 'rasch', a: 1, d: [0], c: 0 };
