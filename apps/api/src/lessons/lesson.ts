import { listLessons, lessonsById } from '@earnest/domain/lessons';
import { builder } from '../graphql/builder';
import { connectionOf, pageArguments } from '../graphql/connections';
import { addLookup, nodeType } from '../graphql/nodes';

export const LessonType = nodeType('Lesson', 'A lesson of a tutor.', lessonsById);
const LessonConnection = connectionOf(LessonType);

builder.objectFields(LessonType, (t) => ({
  name: t.exposeString('name', { description: 'Its name.' }),
}));

addLookup('lesson', LessonType);

builder.queryField('lessons', (t) =>
  t.field({
    type: LessonConnection,
    description: 'Lessons by name.',
    args: pageArguments(t.arg),
    resolve: (_, page, { caller }) => listLessons(caller, page),
  }),
);
