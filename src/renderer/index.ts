import './font.ts';
import './no-eval.ts';
import './state/language.ts';
import './app.ts';
import { followCommands } from './flows/commands.ts';
import { followInbox } from './flows/inbox.ts';
import { followRestoreOffers } from './flows/restore.ts';
import { followOpening } from './flows/opening.ts';
import { followSharing } from './flows/sharing.ts';

document.body.append(document.createElement('parlour-app'));
followCommands();
followInbox();
followRestoreOffers();
followSharing();
followOpening();
