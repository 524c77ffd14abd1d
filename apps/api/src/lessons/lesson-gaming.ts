import { lessonGaming, type LessonGaming, type LessonPart } from '@earnest/domain/lessons';
import { builder } from '../graphql/builder';
import { RunType } from '../runs/run';
import { LessonType } from './lesson';

const RATE = 'The share of actions that look like gaming.';

const LessonPartType = builder.objectRef<LessonPart>('LessonPart').implement({
  description: 'Gaming on one skill or one problem of a lesson.',
  fields: (t) => ({
    name: t.exposeString('name', { description: "The tutor's name for it." }),
    students: t.exposeInt('students', { description: 'How many assessed students worked on it.' }),
    actions: t.exposeInt('actions', { description: 'How many actions they took on it.' }),
    gamingRate: t.exposeFloat('gamingRate', { description: RATE }),
  }),
});

const LessonGamingType = builder.objectRef<LessonGaming>('LessonGaming').implement({
  description: 'How much a lesson is gamed, and where. It names no student.',
  fields: (t) => ({
    run: t.field({
      type: RunType,
      description: 'The run that found this.',
      resolve: ({ runId }) => runId,
    }),
    students: t.exposeInt('students', { description: 'How many students worked on the lesson.' }),
    assessed: t.exposeInt('assessed', {
      description: 'How many of them had enough data for a result.',
    }),
    flagged: t.exposeInt('flagged', { description: 'How many of those are flagged.' }),
    actions: t.exposeInt('actions', {
      description: 'How many actions the assessed students took.',
    }),
    gamingRate: t.exposeFloat('gamingRate', {
      nullable: true,
      description: `${RATE} Null if nobody was assessed.`,
    }),
    skills: t.expose('skills', {
      type: [LessonPartType],
      description: 'Its skills, the most gamed first.',
    }),
    problems: t.expose('problems', {
      type: [LessonPartType],
      description: 'Its problems, the most gamed first.',
    }),
  }),
});

builder.objectField(LessonType, 'gaming', (t) =>
  t.loadable({
    type: LessonGamingType,
    nullable: true,
    description:
      'From the newest run on the lesson. Null if there is none, and for a reviewer, since the figures span schools.',
    resolve: ({ id }) => id,
    load: (ids: number[], { caller }) => lessonGaming(caller, ids),
  }),
);
