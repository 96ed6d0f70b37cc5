import { followOpening } from './game-files/opening.ts';
import { followSharing } from './sharing/sharing.ts';
import { followCommands } from './shell/commands.ts';
import { followInbox } from './shell/inbox.ts';
import { followImportOffers } from './transfer/importing.ts';
import './ui/font.ts';
import './no-eval.ts';
import './settings/language.ts';
import './shell/app.ts';

document.body.append(document.createElement('parlour-app'));
followCommands();
followInbox();
followImportOffers();
followSharing();
followOpening();
