import { contextBridge, ipcRenderer } from 'electron';
import { CALL_CHANNEL, EVENT_CHANNEL } from '../features/channels.ts';
import type { Bridge, Events } from '../features/contract.ts';

const bridge: Bridge = {
  call: (name, ...input) => ipcRenderer.invoke(CALL_CHANNEL, name, ...input),

  on(name, listener) {
    const channel = `${EVENT_CHANNEL}:${name}`;
    // The page gets the news alone: Electron's event object would hand it ipcRenderer itself.
    const forward = (_event: unknown, news: Events[typeof name]): void => listener(news);
    ipcRenderer.on(channel, forward);
    return () => void ipcRenderer.off(channel, forward);
  },
};

contextBridge.exposeInMainWorld('parlour', bridge);

// A process's first formatter takes some 50 ms to list the locales. Made now, it fills the wait for the page's script.
setTimeout(() => [new Intl.NumberFormat(), new Intl.DateTimeFormat()]);
