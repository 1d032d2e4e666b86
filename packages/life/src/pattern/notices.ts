import { callback, optionsParser } from '@lab/core/options';
import type { Notify } from './draft';

/** How a caller hears what a job had to assume or leave out. */
export interface NoticeOptions {
  /** Is given a sentence for each such thing, such as a rule that a format cannot keep. */
  onNotice?: Notify;
}

export const checkNoticeOptions: (options: NoticeOptions) => NoticeOptions = optionsParser<NoticeOptions>({
  onNotice: callback(),
});
