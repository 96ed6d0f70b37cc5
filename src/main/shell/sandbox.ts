import { app, dialog } from 'electron';
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { t } from './words.ts';

const [QUIT, RUN] = [0, 1];

/**
 * Where a system allows no sandbox, as Ubuntu 24.04 does not, an AppImage's own script adds `--no-sandbox` without a
 * word. So the player's leave is asked before any page opens, and noted in `folder` if they wish.
 */
export async function hasSandboxOrLeave(folder: string): Promise<boolean> {
  const leave = join(folder, 'run-without-sandbox');
  const isAppImage = existsSync(join(dirname(process.execPath), 'AppRun'));
  if (!isAppImage || !app.commandLine.hasSwitch('no-sandbox') || existsSync(leave)) return true;
  const { response, checkboxChecked } = await dialog.showMessageBox({
    type: 'warning',
    title: app.name,
    message: t('no-sandbox-question'),
    detail: t('no-sandbox-detail'),
    checkboxLabel: t('no-sandbox-remember'),
    buttons: [t('no-sandbox-quit'), t('no-sandbox-run')],
    defaultId: QUIT,
    cancelId: QUIT,
  });
  if (response === RUN && checkboxChecked) writeFileSync(leave, '');
  return response === RUN;
}
