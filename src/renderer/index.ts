import './no-eval.ts';
import './app.ts';
import { followCommands } from './flows/commands.ts';
import { followMessages } from './flows/messages.ts';

document.body.append(document.createElement('parlour-app'));
followCommands();
followMessages();
