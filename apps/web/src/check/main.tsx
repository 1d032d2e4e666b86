// The checker is a site of its own, in the folder `check`, so only those who open it fetch and store Python.
import '../style/tokens.css';
import '../style/base.css';
import '../style/controls.css';
import '../style/shell.css';
import './check.css';
import { render } from 'preact';
import { CheckPage } from './page';

document.title = 'Check Python exercises · Lab';
render(<CheckPage />, document.body);
