const OPEN = "<think>";
const CLOSE = "</think>";

/** Some chat templates write the opening tag themselves, so the content has only the closing one. */
export const hasLoneClosingTag = (content: string): boolean => content.includes(CLOSE) && !content.includes(OPEN);

/** The content without the reasoning that some models write into it. */
export function withoutReasoning(content: string): string {
  const answer = content.replace(/<think>.*?(<\/think>|$)/gs, "");
  return (answer.split(CLOSE).at(-1) ?? "").trim();
}

/** What may be shown of unfinished content: no reasoning, and no start of a tag that is still arriving. */
export function visibleSoFar(content: string, opensWithReasoning: boolean): string {
  if (opensWithReasoning && !content.includes(CLOSE)) return "";
  const lastTag = content.slice(Math.max(0, content.lastIndexOf("<")));
  const arriving = [OPEN, CLOSE].some((tag) => tag !== lastTag && tag.startsWith(lastTag));
  return withoutReasoning(arriving ? content.slice(0, content.length - lastTag.length) : content);
}
