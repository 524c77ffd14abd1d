import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isRequiredArgument,
} from 'graphql';
import { nodeTypes } from './schema';

const PAGING = ['first', 'after', 'last', 'before'];
const PLAIN_VALUES = {
  String: '"x"',
  Int: '1',
  Float: '0.5',
  Boolean: 'true',
  JSON: '{}',
  Date: '"2026-01-01"',
};
/** Ids whose names do not say what they are the ids of. */
const ID_TYPES = { assigneeId: 'User', memberIds: 'Student' };

/** `schoolIds` holds a School's. A bare `id` holds that of the type that its field is named after. */
function typeOfId(name, field) {
  const named = (text) =>
    nodeTypes.find((type) => text.toLowerCase().startsWith(type.name.toLowerCase()));
  const suffixed = nodeTypes.find((type) => new RegExp(`${type.name}Ids?$`, 'i').test(name));
  return ID_TYPES[name] ?? (suffixed ?? named(field.name))?.name;
}

/** Every place in a field's arguments where one value can be given. */
export function slotsOf(field, inputs = field.args, path = []) {
  return inputs
    .filter(({ name }) => !PAGING.includes(name))
    .flatMap(({ name, type }) => {
      const named = getNamedType(type);
      if (isInputObjectType(named))
        return slotsOf(field, Object.values(named.getFields()), [...path, name]);
      return {
        path: [...path, name].join('.'),
        type: named,
        idOf: named.name === 'ID' && typeOfId(name, field),
      };
    });
}

/** The field as it is written in a query: with what it requires, and with `given` literals by slot. */
export function callOf(field, { ids, pageSize }, given = {}) {
  const literals = { first: pageSize, ...given };
  const isGiven = (path) => Object.keys(literals).some((slot) => `${slot}.`.startsWith(`${path}.`));
  const write = (inputs, prefix) =>
    inputs
      .filter((input) => isRequiredArgument(input) || isGiven(prefix + input.name))
      .map(({ name, type }) => {
        const value =
          literals[prefix + name] ?? valueOf(name, getNamedType(type), `${prefix}${name}.`);
        return `${name}: ${isListType(getNullableType(type)) && !String(value).startsWith('[') ? `[${value}]` : value}`;
      })
      .join(', ');
  const valueOf = (name, type, prefix) => {
    if (isInputObjectType(type)) return `{ ${write(Object.values(type.getFields()), prefix)} }`;
    if (isEnumType(type)) return type.getValues()[0].name;
    if (type.name !== 'ID') return PLAIN_VALUES[type.name];
    const idOf = typeOfId(name, field) ?? 'Run';
    return `"${[...(ids[idOf] ?? [])][0] ?? btoa(`${idOf}:1`)}"`;
  };
  const written = write(field.args, '');
  return written ? `${field.name}(${written})` : field.name;
}
