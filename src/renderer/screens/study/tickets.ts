// Main outlives a page that reloads, and its news of that page's work must not be taken for this one's.
let lastTicket = Date.now();

/** Names one piece of the coach's work, so that news of it can be told from news of an earlier one. */
export const newTicket = (): number => ++lastTicket;
