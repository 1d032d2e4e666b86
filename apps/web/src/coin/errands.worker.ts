// Helps the cracking worker with its longest searches.
import { type Errand, runErrand } from '@lab/coin/ui/errands';

addEventListener('message', ({ data }: MessageEvent<Errand>) => postMessage(runErrand(data)));
