import { Router } from "express";
import { z } from "zod";
import type { ReviewAction } from "../practice/main-graph.ts";
import { requirementsMarkdown } from "../practice/markdown-exports.ts";
import { compareItems } from "../requirements/compare-versions.ts";
import { viewDocument } from "../requirements/documents.ts";
import { AtRevision, ItemEdit, NewItem } from "../requirements/schema.ts";
import { sendMarkdown } from "./download.ts";
import type { Services } from "./services.ts";

const Generate = z.object({ revise: z.boolean().optional() }).default({});
const Review = AtRevision.extend({ decision: z.enum(["finalise", "continue"]) });

const VERSION = "/practices/:id/documents/:version";
type Address = { id: string; version: string };

export function documentRoutes({ records, practices }: Services): Router {
  const stored = ({ id, version }: Address) => records.documents.get(id, Number(version));
  const view = ({ id, version }: Address) => viewDocument(records, id, Number(version));
  const target = (address: Address, input: unknown) => ({
    ...AtRevision.parse(input),
    version: stored(address).version,
  });
  const review = (address: Address, action: ReviewAction) => practices.act(address.id, action, () => view(address));

  return Router()
    .post("/practices/:id/documents", async ({ params: { id }, body }, response) => {
      const action = { type: "generate", ...Generate.parse(body) } as const;
      response.json(await practices.act(id, action, ({ version }) => viewDocument(records, id, Number(version))));
    })
    .get(VERSION, ({ params }, response) => {
      response.json(view(params));
    })
    .post(`${VERSION}/review`, async ({ params, body }, response) => {
      response.json(await review(params, { type: Review.parse(body).decision, ...target(params, body) }));
    })
    .post(`${VERSION}/items`, async ({ params, body }, response) => {
      response.json(await review(params, { type: "add_item", item: NewItem.parse(body), ...target(params, body) }));
    })
    .patch(`${VERSION}/items/:itemId`, async ({ params, body }, response) => {
      const change = { type: "edit_item", itemId: params.itemId, edit: ItemEdit.parse(body) } as const;
      response.json(await review(params, { ...change, ...target(params, body) }));
    })
    .delete(`${VERSION}/items/:itemId`, async ({ params, query }, response) => {
      response.json(await review(params, { type: "remove_item", itemId: params.itemId, ...target(params, query) }));
    })
    .get(`${VERSION}/compare/:earlier`, ({ params }, response) => {
      response.json(compareItems(stored({ ...params, version: params.earlier }).items, stored(params).items));
    })
    .get(`${VERSION}/export`, ({ params }, response) => {
      const { scenario } = records.practices.get(params.id);
      const { version } = stored(params);
      const markdown = requirementsMarkdown(records, { practiceId: params.id, version });
      sendMarkdown(response, `${scenario.title} v${version}`, markdown);
    });
}
