import type { FlagEvent } from '@earnest/db';
import { eventsOfFlags } from '@earnest/domain/flags';
import { builder } from '../graphql/builder';
import { RunType } from '../runs/run';
import { FlagType } from './flag';
import { FlagStatusEnum } from './flag-enums';

const EventKind = builder.enumType('FlagEventType', {
  description: 'What happened to a flag.',
  values: {
    RAISED: { description: 'A run raised it.' },
    EVIDENCE_ADDED: { description: 'A later run flagged the student too.' },
    NO_LONGER_SUPPORTED: { description: 'A later run did not flag the student.' },
    STATUS_CHANGED: { description: 'Someone moved its review on.' },
    ASSIGNED: { description: 'Someone changed its assignee.' },
    NOTE_ADDED: { description: 'Someone wrote a note.' },
  },
});

const FlagEventType = builder.objectRef<FlagEvent>('FlagEvent').implement({
  description: "One entry in a flag's history, which is only ever added to.",
  fields: (t) => ({
    type: t.expose('type', { type: EventKind, description: 'What happened.' }),
    at: t.expose('at', { type: 'DateTime', description: 'When.' }),
    actorName: t.exposeString('actorName', {
      nullable: true,
      description: 'Who did it. Null for what a run did.',
    }),
    run: t.field({
      type: RunType,
      nullable: true,
      description: 'The run that did it.',
      resolve: ({ runId }) => runId,
    }),
    fromStatus: t.expose('fromStatus', {
      type: FlagStatusEnum,
      nullable: true,
      description: 'The status before a change.',
    }),
    toStatus: t.expose('toStatus', {
      type: FlagStatusEnum,
      nullable: true,
      description: 'The status after it.',
    }),
    text: t.exposeString('text', {
      nullable: true,
      description: "A note, the reason for a decision, or the new assignee's name.",
    }),
  }),
});

builder.objectField(FlagType, 'events', (t) =>
  t.loadableGroup({
    type: FlagEventType,
    description: 'Its history, oldest first.',
    resolve: ({ id }) => id,
    load: (ids: number[], { caller }) => eventsOfFlags(caller, ids),
    group: ({ flagId }) => flagId,
  }),
);
