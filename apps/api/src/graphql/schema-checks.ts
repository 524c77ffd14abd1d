import {
  findBreakingChanges,
  isEnumType,
  isIntrospectionType,
  type GraphQLArgument,
  type GraphQLSchema,
} from 'graphql';

interface Part {
  name: string;
  description?: string | null;
  args?: readonly GraphQLArgument[];
}

/** The types, fields, arguments and enum values that lack a description. */
export function undescribedParts(schema: GraphQLSchema): string[] {
  const lacking = (label: string, { description }: Part): string[] =>
    description?.trim() ? [] : [label];
  return Object.values(schema.getTypeMap())
    .filter((type) => !isIntrospectionType(type))
    .flatMap((type) => {
      const members: readonly Part[] = isEnumType(type)
        ? type.getValues()
        : Object.values<Part>('getFields' in type ? type.getFields() : {});
      return [
        ...lacking(type.name, type),
        ...members.flatMap((member) => [
          ...lacking(`${type.name}.${member.name}`, member),
          ...(member.args ?? []).flatMap((argument) =>
            lacking(`${type.name}.${member.name}(${argument.name}:)`, argument),
          ),
        ]),
      ];
    });
}

/** The changes that would break a program, less those that the changelog's Unreleased section quotes. */
export function unannouncedBreaks(
  released: GraphQLSchema,
  current: GraphQLSchema,
  changelog: string,
): string[] {
  const unreleased = changelog.split(/^## /m).find((section) => /^Unreleased\b/.test(section));
  const announced = ` ${(unreleased ?? '').replaceAll('`', '').replace(/\s+/g, ' ')}`;
  return findBreakingChanges(released, current)
    .map(({ description }) => description)
    .filter((description) => !announced.includes(` ${description}`));
}
