/** Makes every button on every page act once, and as it stood when it was pressed. */
import { flushSync } from 'svelte';
import { on } from 'svelte/events';

const BUTTONS = 'button, a, summary, label.button, [role="button"]';
const FIELDS = 'textarea, select, input:not([type="checkbox"], [type="file"])';

/** Gives the function that undoes it. A button with `data-repeats` acts on every click of a burst. */
export function guardClicks(): () => void {
  let lastClicked: Element | null = null;
  let heldField: HTMLElement | undefined;

  /** Leaving a field enters its text, which may move or change the button. So that waits for the click. */
  function holdFocus(event: MouseEvent): void {
    const [target, field] = [event.target as Element, document.activeElement as HTMLElement | null];
    const isHeld =
      event.button === 0 &&
      field?.matches(FIELDS) &&
      !target.closest(FIELDS) &&
      target.closest(`${BUTTONS}, label, input`);
    heldField = isHeld ? field! : undefined;
    if (isHeld) event.preventDefault();
  }

  /** Whether the text was taken, without a refusal or a question that the user must see first. */
  function enter(field: HTMLElement, clicked: Element | null): boolean {
    const objections = (): number =>
      document.querySelectorAll('[aria-invalid="true"], dialog[open]').length;
    const before = objections();
    field.blur();
    flushSync();
    if (objections() > before) return false;
    (clicked as HTMLElement | null)?.focus({
      preventScroll: true,
      focusVisible: false,
    } as FocusOptions);
    return true;
  }

  function filter(event: MouseEvent): void {
    const clicked = (event.target as Element).closest(BUTTONS);
    const isRepeat =
      event.detail > 1 &&
      clicked &&
      !(clicked === lastClicked && clicked.matches('[data-repeats]'));
    const field = event.isTrusted ? heldField : undefined;
    if (event.isTrusted) [lastClicked, heldField] = [clicked, undefined];
    if (!isRepeat && (!field || enter(field, clicked))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const removers = [
    on(window, 'mousedown', holdFocus, { capture: true }),
    on(window, 'click', filter, { capture: true }),
  ];
  return () => removers.forEach((remove) => remove());
}
