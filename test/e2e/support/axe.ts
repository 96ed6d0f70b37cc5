import { expect } from '@playwright/test';
import axe from 'axe-core';

const WCAG_22_AA = { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] };
/** A theme changes only colours, so only the rules that look at colours need a second run. */
const COLOUR_RULES = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] };

async function violationsOf(runOnly) {
  // Behind a dialog the page is inert.
  const scope = [...document.querySelectorAll('parlour-dialog')].at(-1) ?? document;
  const { violations } = await window.axe.run(scope, { runOnly, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Checks what the window shows now, in both themes. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const [colorScheme, rules] of Object.entries({ light: WCAG_22_AA, dark: COLOUR_RULES })) {
    await page.emulateMedia({ colorScheme });
    expect(await page.evaluate(violationsOf, rules), `in the ${colorScheme} theme`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null });
}
