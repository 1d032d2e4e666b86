import { attachCanvas, type PointerTool, type Theme } from '@lab/viewer/ui';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useMedia } from '../../ui/use-media';
import type { Player } from '../player';
import { usePlayer } from '../use-player';

/** The page's colours, in light or in dark. */
function themeOf(canvas: HTMLCanvasElement): Theme {
  const color = (token: string): string => getComputedStyle(canvas).getPropertyValue(token);
  return { background: color('--surface'), alive: color('--ink'), dying: color('--orange'), trail: color('--accent') };
}

function toolInHand(player: Player): PointerTool {
  return {
    press(point): boolean {
      const { tool, pen } = player.settings;
      if (tool === 'select') player.pause();
      if (tool !== 'move') player.act((stage) => stage.hand.press(point, tool, pen));
      return tool !== 'move';
    },
    drag: (point) => player.act((stage) => stage.hand.drag(point)),
    release: () => player.act((stage) => stage.hand.release()),
    abandon: () => player.act((stage) => stage.hand.abandon()),
  };
}

/** The cells. */
export function Canvas({ player }: { player: Player }): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const { tool, showsTrails, showsGridLines } = usePlayer(player, ({ settings }) => settings);
  const isDark = useMedia('screen and (prefers-color-scheme: dark)');

  // The theme is read from the page, and changes with isDark.
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    return attachCanvas(canvas, player, {
      theme: themeOf(canvas),
      showsTrails,
      showsGridLines,
      tool: toolInHand(player),
    });
  }, [player, isDark, showsTrails, showsGridLines]);

  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: This role lets the keys past a screen reader.
    <canvas
      ref={element}
      class="life-canvas"
      data-tool={tool}
      tabIndex={0}
      role="application"
      aria-label="The cells. Space plays, the arrow keys move, and the Keys button lists the rest."
    />
  );
}
