/** Drops a picture of the phone game, which Chromium has scaled and compressed. */
export function dropScreenshot(page, board, type) {
  return page.evaluate(
    async ([rows, format]) => {
      const canvas = new OffscreenCanvas(300, 500);
      const context = canvas.getContext('2d');
      context.fillStyle = '#e4e4e4';
      context.fillRect(0, 0, 300, 500);
      context.setTransform(27.3, 0, 0, 27.3, 41, 150);
      [...rows.join('')].forEach((colour, cell) => {
        context.fillStyle = ['#e44858', '#fae050', '#aad464', '#58a4ee', '#684e9e', '#404040'][colour - 1];
        context.fillRect(cell % 8, Math.floor(cell / 8), 1.02, 1.02);
      });
      const dataTransfer = new DataTransfer();
      const blob = await canvas.convertToBlob({ type: format, quality: 0.3 });
      dataTransfer.items.add(new File([blob], 'phone', { type: format }));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [board, type],
  );
}
