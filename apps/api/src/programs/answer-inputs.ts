import type { InputFieldBuilder, InputFieldRef } from '@pothos/core';
import type { InlineAnswers } from '@earnest/domain/programs';
import { builder, type Types } from '../graphql/builder';

const ResponseInput = builder.inputType('ResponseInput', {
  description:
    'One answer. With neither `score` nor `option` it is like an empty cell in a file. Leave out items that were not given.',
  fields: (t) => ({
    itemId: t.string({ required: true, description: "The item's id." }),
    score: t.int({ description: 'The score earned, from 0.' }),
    option: t.string({ description: "The option chosen, to be scored with the item's key." }),
    seconds: t.float({ description: 'The time spent on it.' }),
  }),
});

/** The fields that hold one student's answers. */
export function answerFields(t: InputFieldBuilder<Types, 'InputObject'>): {
  [Role in keyof InlineAnswers]-?: InputFieldRef<Types, InlineAnswers[Role]>;
} {
  return {
    responses: t.field({
      type: [ResponseInput],
      required: true,
      description: 'The final answers.',
    }),
    initial: t.field({ type: [ResponseInput], description: 'For erasures, the first answers.' }),
    earlier: t.field({
      type: [ResponseInput],
      description: "For gains, the earlier sitting's answers.",
    }),
  };
}
