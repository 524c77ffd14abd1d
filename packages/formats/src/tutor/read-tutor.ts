import { parseSettings } from '@earnest/core/analysis';
import { countOf, type Notice } from '@earnest/core/common';
import { mergeLogs, type TutorData } from '@earnest/core/gaming';
import type { InputFile } from '../sheet';
import type { Placement, ReadLog } from './action-rows';
import { readLog } from './read-log';
import { readObservations } from './read-observations';
import { tutorReadingSettings } from './settings';

export interface TutorFiles {
  /** One export, or several that may overlap. */
  logs: InputFile[];
  observations?: InputFile;
}

export interface ReadTutor {
  data: TutorData;
  placements: Map<string, Placement>;
  notices: Notice[];
}

export async function readTutor(files: TutorFiles, settings: unknown = {}): Promise<ReadTutor> {
  const parsed = parseSettings(tutorReadingSettings, settings);
  // The small file goes first, so that a fault in it shows at once.
  const observed = files.observations && (await readObservations(files.observations));
  const exports: ReadLog[] = [];
  for (const file of files.logs) exports.push(await readLog(file, parsed));
  const log = mergeLogs(exports.map((each) => each.log));
  const notices = exports.flatMap((each) => each.notices);
  const shared =
    exports.reduce((sum, each) => sum + each.log.actions.time.length, 0) - log.actions.time.length;
  if (shared > 0) {
    const message = `The exports overlap: ${countOf(shared, 'repeated action')} left out.`;
    notices.push({ code: 'overlapping-exports', message });
  }
  return {
    data: { log, observations: observed?.observations },
    placements: new Map(exports.flatMap((each) => [...each.placements])),
    notices: [...notices, ...(observed?.notices ?? [])],
  };
}
