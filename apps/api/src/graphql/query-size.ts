import {
  getNamedType,
  getNullableType,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  valueFromASTUntyped,
  type DocumentNode,
  type FieldNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { DEFAULT_PAGE, LARGEST_PAGE } from '@earnest/domain/paging';
import { fieldCost } from './field-costs';

export interface QuerySize {
  depth: number;
  aliases: number;
  /** Roughly, how many values the response could hold. */
  cost: number;
}

/** A list that is not paged is short, so it is taken to have this many items. */
const PLAIN_LIST_LENGTH = 10;
const NOTHING: QuerySize = { depth: 0, aliases: 0, cost: 0 };

/** Measures a valid operation with its variables applied, in time linear in its text. */
export function measureQuery(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  given: Record<string, unknown> = {},
): QuerySize {
  const defaults = (operation.variableDefinitions ?? []).map(({ variable, defaultValue }) => [
    variable.name.value,
    defaultValue && valueFromASTUntyped(defaultValue),
  ]);
  const variables = { ...Object.fromEntries(defaults), ...given };
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const measured = new Map<string, QuerySize>();

  type Parent = GraphQLNamedType | null | undefined;

  /** `pageSize` is that of the connection being selected from, if it is one. */
  function ofSet(set: SelectionSetNode | undefined, parent: Parent, pageSize?: number): QuerySize {
    return (set?.selections ?? [])
      .map((selection) => ofSelection(selection, parent, pageSize))
      .reduce(
        (sum, size) => ({
          depth: Math.max(sum.depth, size.depth),
          aliases: sum.aliases + size.aliases,
          cost: sum.cost + size.cost,
        }),
        NOTHING,
      );
  }

  function ofSelection(selection: SelectionNode, parent: Parent, pageSize?: number): QuerySize {
    if (selection.kind === Kind.FIELD) return ofField(selection, parent, pageSize);
    if (selection.kind === Kind.INLINE_FRAGMENT) {
      const condition = selection.typeCondition?.name.value;
      const type = condition ? schema.getType(condition) : parent;
      return ofSet(selection.selectionSet, type, pageSize);
    }
    const key = `${selection.name.value} ${pageSize}`;
    const fragment = fragments.find(({ name }) => name.value === selection.name.value);
    const type = fragment && schema.getType(fragment.typeCondition.name.value);
    const size = measured.get(key) ?? ofSet(fragment?.selectionSet, type, pageSize);
    measured.set(key, size);
    return size;
  }

  function ofField(node: FieldNode, parent: Parent, pageSize?: number): QuerySize {
    const name = node.name.value;
    const field =
      isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[name] : undefined;
    const paged = field?.args.some((argument) => argument.name === 'first') ?? false;
    const isList = isListType(getNullableType(field?.type));
    const ownSize = paged ? requestedSize(node) : undefined;
    const inner = ofSet(node.selectionSet, getNamedType(field?.type), isList ? undefined : ownSize);
    const repeats = isList ? (ownSize ?? pageSize ?? PLAIN_LIST_LENGTH) : 1;
    return {
      // Introspection is deep by design, and graphql-js bounds it by itself.
      depth: name.startsWith('__') ? 1 : inner.depth + 1,
      aliases: inner.aliases + Number(node.alias !== undefined),
      cost: fieldCost(`${parent?.name}.${name}`, paged) + repeats * inner.cost,
    };
  }

  /** A size out of range is refused by the list itself, with its own message. */
  function requestedSize(node: FieldNode): number {
    const [size = DEFAULT_PAGE] = (node.arguments ?? [])
      .filter(({ name }) => name.value === 'first' || name.value === 'last')
      .map(({ value }) => valueFromASTUntyped(value, variables))
      .filter((value) => typeof value === 'number');
    return Math.min(Math.max(size, 0), LARGEST_PAGE);
  }

  return ofSet(operation.selectionSet, schema.getRootType(operation.operation));
}
