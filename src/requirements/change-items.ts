import { AppError } from "../errors/app-error.ts";
import { asClaim } from "./assemble-items.ts";
import { type CheckedItem, type Claim, ITEM_LIMIT, type ItemChange, type Reviewed } from "./schema.ts";

/** Applies one change from the review. The changed item is checked like any other. */
export function changeItems(
  { items, dismissed }: Reviewed,
  change: ItemChange,
  check: (claim: Claim) => CheckedItem,
): Reviewed {
  if (change.type === "add_item") {
    if (items.length >= ITEM_LIMIT) throw new AppError("too_many_items", { limit: ITEM_LIMIT });
    const number = Math.max(0, ...items.map(({ id }) => Number(id.slice(1)))) + 1;
    return { items: [...items, { id: `R${number}`, ...check(change.item), edited: true }], dismissed };
  }

  const item = items.find(({ id }) => id === change.itemId);
  if (!item) throw new AppError("no_item");
  const replacement =
    change.type === "edit_item" ? [{ id: item.id, ...check({ ...asClaim(item), ...change.edit }), edited: true }] : [];
  return {
    items: items.flatMap((other) => (other === item ? replacement : other)),
    dismissed: item.edited ? dismissed : [...dismissed, { text: item.text, evidence: item.evidence }],
  };
}
