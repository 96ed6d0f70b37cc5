import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

type Variables = Readonly<Record<`--${string}`, string | number | undefined>>;

class CssVariables extends Directive {
  render(_variables: Variables): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [variables]: [Variables]): typeof noChange {
    const { style } = element as HTMLElement;
    for (const [name, value] of Object.entries(variables)) style.setProperty(name, String(value ?? ''));
    return noChange;
  }
}

/**
 * Sets custom properties on an element: `<div ${cssVariables({ '--columns': 8 })}>`.
 * Lit's `styleMap` writes a style attribute, which the content security policy forbids.
 */
export const cssVariables = directive(CssVariables);
