// Each message brings a port, on which one element talks to a stage of its own.
import { expose } from 'comlink';
import { ElementStage } from './element-stage';

addEventListener('message', ({ ports: [port] }: MessageEvent) => expose(new ElementStage(), port));
