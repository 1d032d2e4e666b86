// Defines the element, unless there is no DOM or the page has loaded the script before.
import { LifeViewer } from './life-viewer';

if (globalThis.customElements && !customElements.get('life-viewer')) customElements.define('life-viewer', LifeViewer);
