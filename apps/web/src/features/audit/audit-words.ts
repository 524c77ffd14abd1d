import { humanise } from '@/kit/format';

/** The choices of the filter, each with the actions or subjects that it stands for. */
export const TOPICS = {
  'Reading students': ['students.read', 'flag.reported'],
  Exports: ['student.exported', 'flags.exported', 'run.exported', 'run.bundled', 'flag.reported'],
  Reviews: ['flag.reviewed', 'flag.assigned', 'flag.noted'],
  Erasures: ['student.erased'],
  'Imports and runs': ['dataset', 'students.deactivated', 'run', 'detector'],
  Research: ['cohort', 'analysis', 'research-policy'],
  'Sign-ins': ['session'],
  'People and tokens': ['user', 'link', 'password', 'identity', 'token'],
};

const WORDS: Record<string, string | undefined> = {
  'students.read': 'Saw names or IDs',
  'student.exported': 'Exported a whole record',
  'student.erased': 'Erased a student',
  'flag.reviewed': 'Changed a flag’s status',
  'flag.assigned': 'Assigned a flag',
  'flag.noted': 'Added a note',
  'flag.reported': 'Opened a case report',
  'flags.exported': 'Exported flags',
  'run.exported': 'Exported results',
  'run.bundled': 'Exported a run’s bundle',
  'session.started': 'Signed in',
  'session.ended': 'Signed out',
  'session.refused': 'Was refused sign-in',
  'password.set': 'Set their password',
  'password.changed': 'Changed their password',
  'identity.connected': 'Connected single sign-on',
  'link.created': 'Made a one-time link for',
  'user.created': 'Set up the first admin,',
  'user.recovered': 'Restored admin access for',
  'sample.removed': 'Removed the sample district',
};

/** `dataset.imported` is "Imported dataset", and `user.invited` is "Invited", before a name. */
export function actionInWords(action: string): string {
  const [subject, verb] = action.split('.');
  return (
    WORDS[action] ?? humanise(subject === 'user' ? verb : `${verb} ${subject}`.replace('-', ' '))
  );
}

/** The facts that mean something to a reader. The API has the rest. */
export function detailInWords(detail: unknown): string[] {
  return Object.entries(detail ?? {})
    .filter(([name, value]) => value && typeof value !== 'object' && !/Id$/.test(name))
    .map(([name, value]) => {
      if (value === true) return humanise(name);
      const text = String(value);
      return `${humanise(name)}: ${/^[A-Z_]+$/.test(text) ? humanise(text) : text}`;
    });
}
