/** @import { Editor } from "../types.js" */
import { useEffect, useState } from "preact/hooks";

const DELAY = 150;

/**
 * What the server says of the design on screen, asked again shortly after each edit. The last answer stays meanwhile,
 * and if the design is refused, since the checks already say why.
 * @template T
 * @param {Editor} editor
 * @param {string} what
 * @param {object} [more]
 * @returns {T | undefined}
 */
export function useAnswerFor({ session, path, design }, what, more = {}) {
  const [answer, setAnswer] = useState(/** @type {T | undefined} */ (undefined));
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      session.call("POST", `${path}/${what}`, { design: design.value, ...more }).then(
        (found) => wanted && setAnswer(found),
        () => {},
      );
    const timer = setTimeout(ask, answer ? DELAY : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [design.value, session.practice.value, JSON.stringify(more)]);
  return answer;
}
