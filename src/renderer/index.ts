// These come first, and in this order: no schema may be made before no-eval.ts has run.
import './ui/font.ts';
import './no-eval.ts';
import './settings/language.ts';
import './shell/app.ts';
import { followOpening } from './game-files/opening.ts';
import { followSharing } from './sharing/sharing.ts';
import { followCommands } from './shell/commands.ts';
import { followInbox } from './shell/inbox.ts';
import { followImportOffers } from './transfer/importing.ts';

document.body.append(document.createElement('parlour-app'));
followCommands();
followInbox();
followImportOffers();
followSharing();
followOpening();
