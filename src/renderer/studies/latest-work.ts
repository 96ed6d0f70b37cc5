// Main outlives a page that reloads, and its news of that page's work must not be taken for this one's.
let lastTicket = Date.now();

/** The piece of the coach's work that a screen waits for. A ticket tells its news from that of any earlier one. */
export class LatestWork {
  #ticket: number | null = null;

  get isRunning(): boolean {
    return this.#ticket !== null;
  }

  /** The work's reply, or null if it was abandoned or replaced before that came. */
  async run<Reply>(work: (ticket: number) => Promise<Reply>): Promise<Reply | null> {
    const ticket = (this.#ticket = ++lastTicket);
    const reply = await work(ticket);
    if (!this.awaits(ticket)) return null;
    // The reply can overtake the last news, which must not then replace it.
    this.abandon();
    return reply;
  }

  awaits(ticket: number): boolean {
    return ticket === this.#ticket;
  }

  abandon(): void {
    this.#ticket = null;
  }
}
