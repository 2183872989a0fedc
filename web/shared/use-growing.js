import { useEffect, useState } from "preact/hooks";

const AT_A_TIME = 30;

/**
 * How many entries of a long list to draw. It starts at a screenful or so and grows between frames, so the page answers
 * at once and the browser's search still finds everything. From then on it is the whole list.
 * @param {number} length
 */
export function useGrowing(length) {
  const [count, setCount] = useState(AT_A_TIME);
  useEffect(() => {
    if (count === Number.POSITIVE_INFINITY) return;
    const timer = setTimeout(() => setCount(count + AT_A_TIME < length ? count + AT_A_TIME : Number.POSITIVE_INFINITY));
    return () => clearTimeout(timer);
  }, [count]);
  return count;
}
