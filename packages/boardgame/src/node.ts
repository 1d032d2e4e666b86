export { loadBoard, loadGame, saveBoard, saveGame, updateGame } from './files/saves';
