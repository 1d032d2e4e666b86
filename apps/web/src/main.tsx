import './style/tokens.css';
import './style/base.css';
import './style/controls.css';
import './style/shell.css';
import { render } from 'preact';
import { App } from './shell/app';
import { guardEntry } from './state/entry';
import { watchTyping } from './ui/typing';

guardEntry();
watchTyping();
render(<App />, document.body);
