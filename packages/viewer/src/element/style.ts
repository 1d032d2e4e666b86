// `all: initial` keeps out what the page's styles would hand down. Lengths are in pixels, since the page sets the rem.
import { SCRIPT_SIZE } from '@lab/life/ui/script-facts';

export const STYLE: string = `
:host { display: block; width: fit-content; max-width: 100% }
:host([hidden]), [hidden] { display: none !important }
.viewer {
  all: initial; display: flex; flex-direction: column; box-sizing: border-box; container-type: inline-size;
  contain-intrinsic-inline-size: var(--width); min-width: 100%; max-width: 100%; height: 100%;
  direction: ltr; visibility: inherit; font: 13px/1.35 system-ui, sans-serif; color: #17263c; background: #f1f2f4;
  outline: 1px solid #8884; outline-offset: -1px; color-scheme: light;
  --width: ${SCRIPT_SIZE.width}px; --shape: ${SCRIPT_SIZE.width} / ${SCRIPT_SIZE.height};
}
.viewer:has([data-dark]) { color: #eef4ff; background: #1c2433; color-scheme: dark }
.screen { position: relative; background: inherit; flex: 1 1 auto; min-height: 0; aspect-ratio: var(--shape) }
canvas { position: absolute; width: 100%; height: 100%; cursor: grab; touch-action: pan-y; outline-offset: -2px }
canvas:focus, :fullscreen canvas { touch-action: none }
.message { position: absolute; inset: 0; display: grid; place-content: center; padding: 16px; overflow: auto;
  text-align: center; overflow-wrap: anywhere; background: inherit }
.bar { display: flex; flex-wrap: wrap; align-items: center; padding: 2px }
button { all: unset; display: grid; place-content: center; width: 30px; height: 30px; border-radius: 4px; cursor: pointer }
button:hover { background: #8883 }
button:disabled { opacity: 0.4; cursor: default; background: none }
:focus-visible { outline: 2px solid #3b82f6; outline-offset: -2px }
svg { width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round }
.counts { flex: 1 1 0; min-width: 0; padding: 0 6px; font-variant-numeric: tabular-nums; white-space: nowrap;
  overflow: hidden; text-overflow: ellipsis }
.note { padding: 0 8px 6px; font-size: 12px; overflow-wrap: anywhere }
.note:empty { padding: 0 }
@container (max-width: 560px) { .counts { order: 1; flex-basis: 100%; padding-bottom: 4px } .bar { justify-content: space-between } }
@container (max-width: 335px) { .minor { display: none } }
`;
