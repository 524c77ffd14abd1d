import { listNames, type Notice } from '@earnest/core/common';
import type { ExamItem } from '@earnest/core/exam';
import { FileError, quoted } from '../sheet';
import { answerOf } from './answers';
import type { KnownItems } from './item-columns';
import { itemKey, itemPositions } from './item-names';
import type { Matrix } from './matrix';

/** The items of an items file, ready to be matched to the columns of other files. */
export class ItemList implements KnownItems {
  readonly ids: string[];
  readonly complete: boolean;
  private readonly items: Map<string, ExamItem>;

  constructor(
    private readonly file: string,
    private readonly listed: readonly ExamItem[],
  ) {
    this.ids = listed.map(({ id }) => id);
    this.complete = listed.some(({ compromised }) => !compromised);
    this.items = new Map(listed.map((item) => [itemKey(item.id), item]));
  }

  /** The items of a responses file, in its order. A key in its KEY row serves later files too. */
  itemsOf({ file, itemIds, keys }: Matrix): ExamItem[] {
    return itemIds.map((id, at) => {
      const item = this.items.get(itemKey(id)) ?? { id, compromised: false, attributes: {} };
      this.items.set(itemKey(id), item);
      const key = keys[at] && (item.attributes.key ||= keys[at]);
      if (!key || answerOf(key) === answerOf(keys[at])) return item;
      throw new FileError(
        { file, column: id },
        `the KEY row says ${quoted(keys[at])}, but another file says ${quoted(key)}. Correct one.`,
      );
    });
  }

  /** Compares the list with the items that were answered. */
  check(itemIds: readonly string[], responses: string): Notice[] {
    const positions = itemPositions(this.ids, itemIds);
    const absent = this.listed.filter((_, at) => positions[at] < 0);
    const compromised = absent.filter((item) => item.compromised).map(({ id }) => id);
    if (compromised.length > 0) {
      throw new FileError(
        { file: this.file },
        `these compromised items are not in ${responses}: ${listNames(compromised)}. Use the same item ids in both files.`,
      );
    }
    const listed = new Set(positions);
    const unlisted = this.complete ? itemIds.filter((_, at) => !listed.has(at)) : [];
    const notices: Notice[] = [];
    if (absent.length > 0) {
      const message = `These items of ${this.file} are not in ${responses}: ${listNames(absent.map(({ id }) => id))}.`;
      notices.push({ code: 'items-unused', message });
    }
    if (unlisted.length > 0) {
      const message = `These items are not in ${this.file}, and were taken to be not compromised: ${listNames(unlisted)}.`;
      notices.push({ code: 'unlisted-items', message });
    }
    return notices;
  }
}
