import { serveJobs } from '@lab/cli-kit/worker-pool';
import { runErrand } from '@lab/coin/ui/errands';

serveJobs(runErrand);
