import { app } from 'electron';
import { join } from 'node:path';
import { t } from './words.ts';
import manifest from '../../../package.json' with { type: 'json' };

/** The same as `appId` in electron-builder.yml, which the installer gives to the shortcuts. */
const APP_ID = 'app.parlour.desktop';

export const inBundle = (name: string): string => join(import.meta.dirname, name);

/** The system opens this file itself, so in a package it lies outside the asar. */
export const ICON_FILE = inBundle('icon.png').replace(/app\.asar(?=.dist.icon\.png$)/, '$&.unpacked');

/** Tells the system who this is, for the About panel and the Windows taskbar. */
export function introduceApp(): void {
  if (process.platform === 'win32' && app.isPackaged) app.setAppUserModelId(APP_ID);
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: t('about-copyright', { author: manifest.author, licence: manifest.license }),
    iconPath: ICON_FILE,
  });
}
