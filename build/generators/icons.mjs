// An Electron app, for the sake of Chromium's SVG renderer: npm run icons
import { app, BrowserWindow } from 'electron';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { inProject } from '../lib/paths.mjs';

const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIZES = [16, 20, 24, 32, 40, 48, 64, 256];
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };
/** Icons in the Dock keep this share of each side clear. */
const MAC_MARGIN = 100 / 1024;

/** Runs in the page. */
async function drawPng(svg, size, margin) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const inset = Math.round(size * margin);
  canvas.getContext('2d').drawImage(image, inset, inset, size - 2 * inset, size - 2 * inset);
  return canvas.toDataURL().split(',')[1];
}

/** A header, a directory entry for each image, and then the images. */
function icoOf(pngs) {
  const directory = Buffer.alloc(6 + 16 * pngs.length);
  directory.writeUInt16LE(1, 2);
  directory.writeUInt16LE(pngs.length, 4);
  let offset = directory.length;
  for (const [index, png] of pngs.entries()) {
    const entry = directory.subarray(6 + 16 * index);
    // Width and height take a byte each, so 256 is written as 0. One plane of 32 bits follows.
    entry.set([WINDOWS_SIZES[index] % 256, WINDOWS_SIZES[index] % 256, 0, 0, 1, 0, 32, 0]);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
  }
  return Buffer.concat([directory, ...pngs]);
}

/** An ICNS file and each image in it have the same form: a type, a length, and the content. */
function icnsBlock(type, content) {
  const header = Buffer.alloc(8);
  header.write(type);
  header.writeUInt32BE(header.length + content.length, 4);
  return Buffer.concat([header, content]);
}

async function writeIcons() {
  await app.whenReady();
  const { webContents } = new BrowserWindow({ show: false });
  await webContents.loadURL('about:blank');
  const svg = readFileSync(inProject('build', 'icon.svg'), 'utf8');
  const render = async (size, margin = 0) => {
    const script = `(${String(drawPng)})(...${JSON.stringify([svg, size, margin])})`;
    return Buffer.from(await webContents.executeJavaScript(script), 'base64');
  };
  const save = (name, content) => writeFileSync(inProject('build', 'icons', name), content);

  mkdirSync(inProject('build', 'icons'), { recursive: true });
  for (const size of LINUX_SIZES) save(`${size}x${size}.png`, await render(size));
  save('icon.ico', icoOf(await Promise.all(WINDOWS_SIZES.map((size) => render(size)))));
  const blocks = Object.entries(MAC_SIZES).map(async ([type, size]) => icnsBlock(type, await render(size, MAC_MARGIN)));
  save('icon.icns', icnsBlock('icns', Buffer.concat(await Promise.all(blocks))));
}

// Chromium would otherwise fetch a dictionary.
app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
writeIcons().then(
  () => app.quit(),
  (error) => {
    console.error(error);
    app.exit(1);
  },
);
