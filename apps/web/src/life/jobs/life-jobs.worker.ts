import { searchingSoups } from '@lab/life/search';
import { serve } from '../../jobs/serve';
import { identity, plot } from './examining';
import { library } from './library';
import { readLikeness } from './likeness';
import { readFiles, readText } from './reading';
import { savePattern, savePicture } from './saving';
import { sketch } from './sketching';

export const jobs = {
  library,
  sketch,
  readFiles,
  readLikeness,
  readText,
  identity,
  plot,
  savePattern,
  savePicture,
  searchingSoups,
};

serve(jobs);
