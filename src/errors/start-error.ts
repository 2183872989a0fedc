/** A reason not to start, shown in the terminal as one line. */
export class StartError extends Error {}
