/** @import { Category, Claim, DocumentView, Evidence, Item, Session } from "../types.js" */
import { html } from "htm/preact";

import { codeOf } from "../shared/api.js";
import { errorNotice, focusSoon, iconButton } from "../shared/controls.js";
import { confirmFirst } from "../shared/dialog.js";
import { icon } from "../shared/icon.js";
import { t } from "../shared/language.js";
import { useTask } from "../shared/requests.js";

import { ItemForm } from "./item-form.js";

/** The open form: a new item if it has no `itemId`. @typedef {{ itemId?: string, place: Category, revision: number, claim: Claim }} Editing */

/** @param {Item} item */
export const itemLabel = ({ id, status }) =>
  html`<span class="source-id">${id}</span><span class="status ${status}">${t().document.statuses[status]}</span>`;

/**
 * @param {{ item: Item, actions: unknown, shown: Evidence | null, onShow: (evidence: Evidence) => void }} props
 */
function ItemView({ item, actions, shown, onShow }) {
  const words = t().document;
  /** An item in the stakeholder's own words would only repeat itself in the quote. @param {Evidence} evidence */
  const source = (evidence) =>
    html`<button type="button" class="evidence" aria-pressed=${evidence === shown} title=${words.showSource(evidence.source)}
      onClick=${() => onShow(evidence)}>
      <span class="source-id">${evidence.source}</span>
      <span>${item.text.includes(evidence.quote) ? words.wordForWord : evidence.quote}</span>
    </button>`;
  return html`<li class="item" id="item-${item.id}" tabindex="-1">
    <header>
      ${itemLabel(item)}
      <span class="hint grow">${item.edited && words.edited}</span>
      ${actions}
    </header>
    <p class="text">${item.text}</p>
    ${item.reasons.map(({ message }) => html`<p class="reason">${icon("circleAlert")}${message}</p>`)}
    <div class="row">${item.evidence.map(source)}</div>
  </li>`;
}

/**
 * @param {{ session: Session, document: DocumentView, editing: import("@preact/signals").Signal<Editing | null>,
 *   shown: Evidence | null, onShow: (evidence: Evidence) => void }} props
 */
export function ItemList({ session, document, editing, shown, onShow }) {
  const words = t().document;
  const { version, revision, status, items, sources } = document;
  const path = `/documents/${version}/items`;
  const task = useTask();

  const form = editing.value;
  const editable = status === "draft" && version === session.practice.value?.documents.length && !form;

  /** @param {Editing | null} next */
  function setForm(next) {
    if (!next) focusSoon(`item-${editing.value?.itemId ?? items.at(-1)?.id}`);
    editing.value = next;
  }

  /** @param {Category} place @param {Item} [item] */
  function openForm(place, item) {
    const { claimed = "confirmed", text = "", evidence = [] } = item ?? {};
    setForm({ itemId: item?.id, place, revision, claim: { category: place, status: claimed, text, evidence } });
    focusSoon("item-box");
  }

  /** @param {Editing} open */
  async function save(open) {
    const evidence = open.claim.evidence.filter(({ quote }) => quote.trim());
    const body = { ...open.claim, evidence, revision: open.revision };
    try {
      await (open.itemId
        ? session.change("PATCH", `${path}/${open.itemId}`, body)
        : session.change("POST", path, body));
      setForm(null);
    } catch (error) {
      // The newer item is now shown above the form, so saving again is a deliberate choice.
      const newer = session.practice.value?.documents.find((other) => other.version === version);
      if (codeOf(error) === "edited_elsewhere" && newer) setForm({ ...open, revision: newer.revision });
      if (codeOf(error) === "no_item") setForm({ ...open, itemId: undefined });
      throw error;
    }
  }

  /** @param {Item} item */
  async function remove({ id, text }) {
    if (!(await confirmFirst({ title: words.removeTitle(id), body: text, action: words.remove, danger: true }))) return;
    await session.change("DELETE", `${path}/${id}?revision=${revision}`);
  }

  const formView =
    form &&
    html`<li class="item" key="form">
      <${ItemForm} claim=${form.claim} sources=${sources} busy=${task.busy} error=${task.error}
        onChange=${(/** @type {Claim} */ claim) => setForm({ ...form, claim })}
        onSave=${() => task.run(() => save(form))} onCancel=${() => task.run(() => setForm(null))} />
    </li>`;

  /** @param {Item} item */
  function itemView(item) {
    const actions = editable && [
      iconButton("pencil", words.editItem(item.id), () => openForm(item.category, item)),
      iconButton("trash", words.removeItem(item.id), () => task.run(() => remove(item))),
    ];
    const open = form?.itemId === item.id;
    const view = html`<${ItemView} key=${item.id} item=${item} actions=${actions} shown=${shown} onShow=${onShow} />`;
    return [(!open || task.error) && view, open && formView];
  }

  const homeless = form && !items.some(({ id }) => id === form.itemId);
  const categories = /** @type {[Category, string][]} */ (Object.entries(t().categories));
  return html`
    ${!form && errorNotice(task.error)}
    ${categories.map(([category, name]) => {
      const own = items.filter((item) => item.category === category);
      return html`<section key=${category} aria-label=${name}>
        <div class="row">
          <h3 class="grow">${name}</h3>
          ${
            editable &&
            html`<button type="button" class="quiet small" aria-label=${words.addTo(name)} onClick=${() => openForm(category)}>
              ${icon("plus")}${words.add}
            </button>`
          }
        </div>
        ${own.length === 0 && html`<p class="hint">${words.emptyCategory}</p>`}
        <ul>${own.map(itemView)}${homeless && form.place === category && formView}</ul>
      </section>`;
    })}
  `;
}
