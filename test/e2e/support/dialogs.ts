// The system's own dialogs are out of Playwright's reach, so these answer in their place.

/** Every file dialog from now on is answered with `file`. */
export const chooseFile = (app, file) =>
  app.evaluate(({ dialog }, filePath) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, file);
