import { expose } from 'comlink';
import { PageStage } from './stage';

expose(new PageStage());
