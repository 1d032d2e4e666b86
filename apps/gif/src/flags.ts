import type { AnimationOptions } from '@lab/life/ui/pictures';
import type { PatternFlags } from '@lab/life-cli/pattern-options';

export interface GifFlags extends PatternFlags, AnimationOptions {
  output?: string;
  images?: string | true;
  maxSize?: string;
  force?: boolean;
  json?: boolean;
}
