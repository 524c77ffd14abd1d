import { readFileSync } from 'node:fs';
import { buildSchema, isIntrospectionType, isObjectType } from 'graphql';

export const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));
export const nodeTypes = schema.getPossibleTypes(schema.getType('Node'));
export const objectTypes = Object.values(schema.getTypeMap()).filter(
  (type) => isObjectType(type) && !isIntrospectionType(type),
);

export const fieldsOf = (type) => Object.values(type.getFields());

export const Query = schema.getQueryType();
export const Mutation = schema.getMutationType();
export const FIELDS = objectTypes.flatMap((type) =>
  fieldsOf(type).map((field) => ({ type, field, name: `${type.name}.${field.name}` })),
);
