import type { AnalysisDefinition } from '../../analysis';
import type { Exam } from '../../exam';
import { Random } from '../../stats';
import { conditionsOf, studyPool } from './design';
import { replicate, type Replication } from './replication';
import { studySettings } from './settings';
import { meanOver, studyTables } from './tables';

/** Of every condition. Each part prepares the pool again, so a part must be worth that. */
const REPLICATIONS_PER_PART = 5;
/** The flag rule takes longer than all the rest, so it runs on every tenth replication. */
const FLAG_RULE_EVERY = 10;
/** As in the paper's Figure 1. */
const SCATTER_POINTS = 5000;

export const studyAnalysis: AnalysisDefinition<Exam | null, typeof studySettings, Replication[]> = {
  kind: 'SIMULATION_STUDY',
  title: 'Simulation study',
  description:
    "Plants preknowledge in a simulated exam or in yours, as in Sinharay and Johnson's study, and shows how much of it is found.",
  reads: 'EXAM',
  datasetOptional: true,
  raises: null,
  settings: studySettings,

  parts: {
    count: (_, { replications }) => Math.ceil(replications / REPLICATIONS_PER_PART),

    run(exam, settings, part, progress) {
      const pool = studyPool(exam, settings);
      const conditions = conditionsOf(pool, settings);
      const first = part * REPLICATIONS_PER_PART;
      const count =
        Math.min(REPLICATIONS_PER_PART, settings.replications - first) * conditions.length;
      const pointCount = Math.ceil(SCATTER_POINTS / (settings.replications * conditions.length));
      // A stream of its own for each part, apart from the pool's and from other seeds' parts.
      const random = new Random(new Random(settings.seed).below(2 ** 30) + part);
      return Array.from({ length: count }, (_, at) => {
        progress(at / count, 'Running replications');
        const withFlags = (first + Math.floor(at / conditions.length)) % FLAG_RULE_EVERY === 0;
        return replicate(pool, conditions[at % conditions.length], settings, {
          random,
          pointCount,
          withFlags,
        });
      });
    },
  },

  run(exam, _settings, _progress, parts) {
    const replications = parts.flat();
    const assumption = {
      code: 'study-assumes-honest',
      message:
        "The study takes the exam's own students to be honest. Any who were not make false flags look commoner than they are.",
    };
    return {
      tables: studyTables(replications),
      summary: {
        replications: replications.length,
        rocAreaSlr: meanOver(replications, ({ curves }) => curves[0].area),
        rocAreaBayesFactor: meanOver(replications, ({ curves }) => curves[1].area),
      },
      notices: exam ? [assumption] : [],
    };
  },
};
