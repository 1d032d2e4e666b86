import { searchingSoups } from '@lab/life/search';
import { serve } from '../../jobs/serve';
import { identity, plot } from './examining';
import { library } from './library';
import { readFiles, readText } from './reading';
import { savePattern, savePicture } from './saving';
import { sketch } from './sketching';

export const jobs = {
  library,
  sketch,
  readFiles,
  readText,
  identity,
  plot,
  savePattern,
  savePicture,
  searchingSoups,
};

serve(jobs);
