// Queries generated from the schema, which together ask for every field by every route to it.
import { getNamedType, isAbstractType, isLeafType } from 'graphql';
import { WORKED_OUT_ON_REQUEST } from '../../../apps/api/src/graphql/field-costs';
import { callOf } from './arguments';
import { mayHave } from './rules';
import { fieldsOf, nodeTypes, schema } from './schema';

const isOwnValue = (type, field) =>
  isLeafType(getNamedType(field.type)) &&
  !WORKED_OUT_ON_REQUEST.includes(`${type.name}.${field.name}`);

/** A field with all that `role` may have beneath it. It stops at a node's own values: nodes are probed by id. */
export function selectionOf(field, plan, given = {}, above = []) {
  const type = getNamedType(field.type);
  const call = callOf(field, plan, { ...plan.given[field.name], ...given });
  if (isLeafType(type)) return call;
  const within = (object) => {
    const stops = nodeTypes.includes(object) || above.includes(object);
    return fieldsOf(object)
      .filter(
        (inner) =>
          mayHave(plan.role, object, inner) &&
          !plan.skipped?.includes(`${object.name}.${inner.name}`) &&
          (!stops || isOwnValue(object, inner)),
      )
      .map((inner) => selectionOf(inner, { ...plan, pageSize: 2 }, {}, [...above, object]));
  };
  if (type.name === 'Node') return `${call} { __typename id }`;
  const selections = isAbstractType(type)
    ? schema
        .getPossibleTypes(type)
        .map((object) => `... on ${object.name} { __typename ${within(object).join(' ')} }`)
    : within(type);
  return `${call} { __typename ${selections.join(' ')} }`;
}

/** Each forbidden field in a selection of its own, since one refusal would blank its neighbours. */
function forbiddenIn(type, plan, above = []) {
  return fieldsOf(type).flatMap((field) => {
    const inner = getNamedType(field.type);
    const call = callOf(field, plan, plan.given[field.name]);
    if (!mayHave(plan.role, type, field))
      return isLeafType(inner) ? call : `${call} { __typename }`;
    if (
      isLeafType(inner) ||
      isAbstractType(inner) ||
      nodeTypes.includes(inner) ||
      above.includes(inner)
    )
      return [];
    return forbiddenIn(inner, plan, [...above, type]).map(
      (selection) => `${call} { __typename ${selection} }`,
    );
  });
}

/** A query that makes a selection on the root, or on each known node of a type. */
export function queryOn(type, selection, { ids }) {
  if (type.name === 'Query') return `{ __typename ${selection} }`;
  const nodes = [...ids[type.name]].map((id, at) => `n${at}: node(id: "${id}") { ...probe }`);
  return `{ ${nodes.join(' ')} } fragment probe on ${type.name} { __typename id ${selection} }`;
}

/** `allowed` probes must meet no refusal. */
export function probesOf(type, plan) {
  const probe = (selection, allowed) => ({ query: queryOn(type, selection, plan), allowed });
  const allowed = fieldsOf(type).filter((field) => mayHave(plan.role, type, field));
  if (allowed.length === 0) return [probe('', false)];
  const isPlain = (field) => type.name !== 'Query' && isLeafType(getNamedType(field.type));
  const groups = [
    allowed.filter(isPlain),
    ...allowed.filter((field) => !isPlain(field)).map((field) => [field]),
  ];
  return [
    ...groups.map((fields) =>
      probe(fields.map((field) => selectionOf(field, plan)).join(' '), true),
    ),
    ...forbiddenIn(type, plan).map((selection) => probe(selection, false)),
  ];
}

/** Calls `visit` for each object in an answer, outside JSON values. */
export function eachObject(value, visit) {
  if (typeof value !== 'object' || value === null) return;
  if (value.__typename) visit(value);
  for (const inner of Object.values(value)) eachObject(inner, visit);
}
