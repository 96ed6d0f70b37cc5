import type { ReactiveControllerHost } from 'lit';

const wanting = new Set<ReactiveControllerHost>();

/** Lets a board turn the whole page to the phone's colours while it is there, since the lists beside it show them too. */
export function showPhoneColours(board: ReactiveControllerHost): (isWanted: boolean) => void {
  const show = (isWanted: boolean): void => {
    if (isWanted) wanting.add(board);
    else wanting.delete(board);
    document.documentElement.classList.toggle('phone-colours', wanting.size > 0);
  };
  board.addController({ hostDisconnected: () => show(false) });
  return show;
}
