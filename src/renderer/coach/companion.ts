import { html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { Play, Undo2 } from 'lucide-static';
import { canBeCoached, isCoached, type Remark } from '../../features/coach/companion.ts';
import type { MatchView } from '../../features/play/match-view.ts';
import { forEachSeat } from '../../games/seats.ts';
import { changeSettings, settings } from '../accounts/login.ts';
import type { BoardView } from '../boards/look.ts';
import { bridge } from '../bridge.ts';
import { peopleOf } from '../play/match-actions.ts';
import { match } from '../play/match.ts';
import { toggle } from '../ui/fields.ts';
import { icon } from '../ui/icon.ts';
import '../ui/pointing-hand.ts';
import { playSound } from '../ui/sounds.ts';
import { t } from '../ui/words.ts';
import { lastHint } from './hints.ts';
import { demonstration, legendOf, type Show, showOf } from './lessons/demonstration.ts';
import { speech, warningOf } from './lessons/speech.ts';

const meetingOf = (view: MatchView): Parameters<typeof canBeCoached>[0] => ({
  ...view,
  players: forEachSeat((seat) => view.seats[seat].player),
});

const isWatched = (view: MatchView): boolean => isCoached(meetingOf(view), settings().isCoached);

interface Said {
  readonly view: MatchView;
  readonly remark: Remark;
  readonly show?: Show;
  readonly hint: typeof lastHint.value;
  readonly play: () => void;
}

/** The coach beside the game screen. A move that it warns of is held back, so that even a losing one can be taken back. */
export class Companion implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #watched = 0;
  #said: Said | null = null;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  hostUpdate(): void {
    const view = match.value;
    const said = this.#said;
    // Praise stays through the reply, and a warning until the position changes or a hint needs the board.
    const isStale = said?.show
      ? said.view.revision !== view?.revision || said.hint !== lastHint.value
      : said?.view.savedId !== view?.savedId || view?.ending;
    if (isStale || !view || !isWatched(view)) this.#said = null;
    if (
      !view ||
      view.revision === this.#watched ||
      !isWatched(view) ||
      !peopleOf(view).some((seat) => seat === view.turn)
    )
      return;
    this.#watched = view.revision;
    void bridge.call('watchPosition');
  }

  get isSpeaking(): boolean {
    return this.#said !== null;
  }

  get isWarning(): boolean {
    return this.#said?.show !== undefined;
  }

  /** Calls `play` at once, unless there is a warning to show first. */
  async offer(view: MatchView, move: string, play: () => void): Promise<void> {
    const reply = isWatched(view) ? await bridge.call('askCoach', { move, revision: view.revision }) : null;
    const remark = reply?.ok ? reply.value : null;
    const show = remark && 'warning' in remark && view.position ? showOf(view.position, remark.warning) : undefined;
    this.#say(remark && { view, remark, show, hint: lastHint.value, play });
    if (show) playSound('refusal');
    else play();
  }

  /** In place of the board, while a warning shows. */
  board(seats: BoardView['seats']): TemplateResult | null {
    return this.#said?.show ? demonstration(this.#said.view.gameId, seats, this.#said.show) : null;
  }

  /** In place of the caption, while a warning shows. */
  legend(): unknown {
    const { view, show } = this.#said ?? {};
    return (
      view &&
      show &&
      legendOf(
        view.gameId,
        forEachSeat((seat) => view.seats[seat].name),
        show,
      )
    );
  }

  speech(): unknown {
    if (!this.#said) return nothing;
    const { remark, play } = this.#said;
    if ('praise' in remark) return speech('praising', t('coach-praise'), t(`theme-${remark.praise}-rule`));
    return html`
      ${warningOf(remark.warning)}
      <div class="row even pictured offer">
        <button class="primary" @click=${() => this.#say(null)}>
          ${icon(Undo2)} ${t('coach-take-back')}<parlour-pointing-hand></parlour-pointing-hand>
        </button>
        <button @click=${play}>${icon(Play)} ${t('coach-play-anyway')}</button>
      </div>
    `;
  }

  switchFor(view: MatchView): unknown {
    if (!canBeCoached(meetingOf(view))) return nothing;
    return toggle({
      label: t('coach'),
      isOn: isWatched(view),
      onChange: (isOn) => void changeSettings({ isCoached: isOn }),
    });
  }

  #say(said: Said | null): void {
    this.#said = said;
    this.#host.requestUpdate();
  }
}
