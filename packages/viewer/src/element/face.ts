// All that is in an element's shadow root. It is built node by node, so no text is ever read as markup.
import { capitalize, groupDigits } from '@lab/core';
import { SCRIPT_SIZE } from '@lab/life/ui/script-facts';
import { type Control, type ElementPlayer, FULL_SCREEN, PAUSE, PLAY, TIME_CONTROLS, VIEW_CONTROLS } from './controls';
import { STYLE } from './style';

const SVG = 'http://www.w3.org/2000/svg';
const LONGEST_COUNT = 12;

let sheet: CSSStyleSheet | undefined;

function make<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Record<string, string>,
  ...children: Node[]
): HTMLElementTagNameMap[Name] {
  const element = document.createElement(name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  element.append(...children);
  return element;
}

function shortCount(count: bigint): string {
  const digits = String(count);
  return digits.length > LONGEST_COUNT ? `${digits[0]}.${digits.slice(1, 4)}e${digits.length - 1}` : groupDigits(count);
}

function dress(button: HTMLButtonElement, { name, icon }: NonNullable<Control['button']>, [key]: string[]): void {
  if (button.getAttribute('aria-label') === name) return;
  const [svg, path] = [document.createElementNS(SVG, 'svg'), document.createElementNS(SVG, 'path')];
  path.setAttribute('d', icon);
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.append(path);
  button.replaceChildren(svg);
  button.setAttribute('aria-label', name);
  button.title = `${name} (${key === ' ' ? 'Space' : key.toUpperCase()})`;
}

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export class Face {
  readonly canvas: HTMLCanvasElement = make('canvas', { tabindex: '0', role: 'img' });
  readonly #message = make('div', { class: 'message', role: 'status' });
  readonly #counts = make('span', { class: 'counts' });
  readonly #note = make('div', { class: 'note', role: 'status' });
  readonly #buttons = new Map<Control, HTMLButtonElement>();
  readonly #viewer: HTMLElement;
  readonly #root: ShadowRoot;

  constructor(root: ShadowRoot, use: (control: Control) => void) {
    const buttonsOf = (controls: Control[]): HTMLButtonElement[] =>
      controls.flatMap((control) => {
        if (!control.button || (control === FULL_SCREEN && !document.fullscreenEnabled)) return [];
        const button = make('button', { type: 'button', class: control.button.isMinor ? 'minor' : '' });
        dress(button, control.button, control.keys);
        button.addEventListener('click', () => use(control));
        this.#buttons.set(control, button);
        return [button];
      });
    const screen = make('div', { class: 'screen' }, this.canvas, this.#message);
    const bar = make('div', { class: 'bar' }, ...buttonsOf(TIME_CONTROLS), this.#counts, ...buttonsOf(VIEW_CONTROLS));
    this.#viewer = make('div', { class: 'viewer', role: 'group' }, screen, bar, this.#note);
    this.#viewer.addEventListener('keydown', (event) => {
      const key = event.key.toLowerCase();
      const control = [...TIME_CONTROLS, ...VIEW_CONTROLS].find(({ keys }) => keys.includes(key));
      // Space and Enter press the button that has the focus. Brackets may take AltGr, which shows as Ctrl and Alt.
      const isOthers =
        event.metaKey || event.ctrlKey !== event.altKey || (control === PLAY && event.target !== this.canvas);
      if (!control || isOthers) return;
      event.preventDefault();
      event.stopPropagation();
      use(control);
    });
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
    }
    root.adoptedStyleSheets = [sheet];
    root.append(this.#viewer);
    this.#root = root;
    this.setName(undefined);
    this.showMessage('');
  }

  /** The picture's size where there is room for it. */
  setSize(width: number = SCRIPT_SIZE.width, height: number = SCRIPT_SIZE.height): void {
    this.#viewer.style.setProperty('--width', `${width}px`);
    this.#viewer.style.setProperty('--shape', `${width} / ${height}`);
  }

  setName(name: string | undefined): void {
    this.#viewer.setAttribute('aria-label', name ?? 'Life pattern');
    this.canvas.setAttribute(
      'aria-label',
      `The cells of ${name ?? 'a Life pattern'}. Space plays, and the arrows pan.`,
    );
  }

  /** Covers the picture, and turns the controls off. */
  showMessage(message: string): void {
    this.#message.hidden = false;
    setText(this.#message, capitalize(message));
    setText(this.#counts, '\u00a0');
    setText(this.#note, '');
    this.canvas.tabIndex = -1;
    for (const button of this.#buttons.values()) button.disabled = true;
  }

  show({ status, isPlaying, pace, error }: ElementPlayer, notices: string[]): void {
    if (!status) return;
    if (!this.#message.hidden) {
      this.#message.hidden = true;
      this.canvas.tabIndex = 0;
      for (const button of this.#buttons.values()) button.disabled = false;
    }
    dress(this.#buttons.get(PLAY) as HTMLButtonElement, isPlaying ? PAUSE : PLAY.button, PLAY.keys);
    const { framesPerSecond, step } = pace;
    const rate = step === 1n ? framesPerSecond : shortCount((BigInt(Math.round(10 * framesPerSecond)) * step) / 10n);
    setText(this.#counts, `Gen ${shortCount(status.generation)} · Pop ${shortCount(status.population)} · ${rate}/s`);
    setText(this.#note, [...(error ? [error] : []), ...notices].map((notice) => `${capitalize(notice)}.`).join(' '));
  }

  toggleFullScreen(): Promise<void> {
    return this.#root.fullscreenElement ? document.exitFullscreen() : this.#viewer.requestFullscreen();
  }
}
