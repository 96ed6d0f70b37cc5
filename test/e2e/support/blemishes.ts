// Faults of a screen that a script can see. Each finder runs in the page, on every element, and gives their texts.

function elementsIn(root) {
  return [...root.querySelectorAll(':not(svg, svg *)')].flatMap((element) =>
    element.shadowRoot ? [element, ...elementsIn(element.shadowRoot)] : element,
  );
}

export const findInPage = (page, finder) => page.evaluate(`(${finder})((${String(elementsIn)})(document.body))`);

/** Whatever is cut short or scrolls sideways. The grid of twelve rivals is meant to scroll. */
export function textsCutShort(elements) {
  const isCut = (element) =>
    element.getRootNode().host?.localName !== 'parlour-rivalry-grid' &&
    element.clientWidth > 1 &&
    element.scrollWidth > element.clientWidth &&
    getComputedStyle(element).overflowX !== 'visible';
  return elements.filter(isCut).map(({ localName, textContent }) => `${localName}: ${textContent.trim()}`);
}

/** Words that touch the edge of their button or card, or cross it. */
export function textsAtAnEdge(elements) {
  const LEAST_GAP = 2;
  const isAtEdge = (text) => {
    const box = text.parentElement.closest('button:not(.link), .segments label, .outcome.small, .card');
    if (!box || text.parentElement.closest('.for-readers, .clipped, .advice, option')) return false;
    const range = new Range();
    range.selectNode(text);
    const [inner, outer] = [range.getBoundingClientRect(), box.getBoundingClientRect()];
    return inner.width > 0 && Math.min(inner.left - outer.left, outer.right - inner.right) < LEAST_GAP;
  };
  return elements
    .filter((element) => element.getRootNode().host?.localName !== 'parlour-rivalry-grid')
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node instanceof Text && node.data.trim() && isAtEdge(node))
    .map(({ data }) => data.trim());
}

export function placeholdersCutShort(elements) {
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  const isCut = (input) => {
    const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(input);
    pen.font = `${fontSize} ${fontFamily}`;
    return (
      pen.measureText(input.placeholder).width > input.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)
    );
  };
  return elements
    .filter((element) => element.placeholder && element.checkVisibility() && isCut(element))
    .map(({ placeholder }) => placeholder);
}

/** The panel beside a board, if it has to be scrolled. */
export function panelsTooLong(elements) {
  return elements
    .filter((element) => element.getRootNode().host?.localName === 'parlour-board-layout')
    .filter((slot) => slot.matches('slot:not([name])') && slot.scrollHeight > slot.clientHeight)
    .map((slot) => `${slot.scrollHeight - slot.clientHeight} pixels too long`);
}

/** Whatever shows or is read out in plain Latin letters, but for names: the app's, people's and the languages' own. */
export function englishLeft(elements) {
  const textsOf = (element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
    ...['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
  ];
  return (
    elements
      .filter((element) => !element.matches('style, option[lang], parlour-recovery-code'))
      // A toast is gone before anybody could change the language.
      .filter((element) => element.getRootNode().host?.localName !== 'parlour-toast')
      .flatMap(textsOf)
      .filter((text) =>
        /[a-z]{3}/i.test(text.replaceAll(/Parlour|Ada|Player \d+|\S+\.(db|pgn|parlour)\b|\S+2024$/g, '')),
      )
  );
}
