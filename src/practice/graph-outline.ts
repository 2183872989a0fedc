import type { PracticeGraphs } from "./main-graph.ts";

/** The nodes and edges of each compiled graph, for the page to draw. */
export function outlineGraphs(graphs: PracticeGraphs) {
  return Promise.all(
    Object.entries(graphs).map(async ([name, graph]) => {
      const { nodes, edges } = await graph.getGraphAsync();
      return {
        name,
        nodes: Object.keys(nodes),
        edges: edges.map(({ source, target, conditional = false }) => ({ source, target, conditional })),
      };
    }),
  );
}

export type GraphOutline = Awaited<ReturnType<typeof outlineGraphs>>[number];
