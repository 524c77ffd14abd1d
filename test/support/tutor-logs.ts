import { simulateTutor } from '@earnest/core/gaming';
import { toCsv } from '@earnest/formats/output';
import { observationsTable, plainLogChunks } from '@earnest/formats/tutor';

/** A small simulated log with its observations, as files by role. */
export function tutorFiles(settings = {}) {
  const { log, observations } = simulateTutor({
    students: 40,
    lessons: 2,
    problems: 10,
    harmful: 0.25,
    seed: 2,
    ...settings,
  });
  return {
    log: [...plainLogChunks(log)].join(''),
    observations: toCsv(observationsTable(observations)),
  };
}
