; Parlour's additions to electron-builder's installer. Its own file associations would take each extension over.

!define PARLOUR_FILE_TYPE "Parlour.File"

; Lists Parlour under Open With. Windows opens the file with it only if no other program has the extension.
!macro offerToOpen EXTENSION
  WriteRegStr SHELL_CONTEXT "Software\Classes\.${EXTENSION}\OpenWithProgids" "${PARLOUR_FILE_TYPE}" ""
!macroend

!macro withdrawOffer EXTENSION
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.${EXTENSION}\OpenWithProgids" "${PARLOUR_FILE_TYPE}"
!macroend

!macro forEachExtension ACTION
  !insertmacro ${ACTION} parlour
  !insertmacro ${ACTION} ggf
  !insertmacro ${ACTION} wtb
  !insertmacro ${ACTION} pgn
  !insertmacro ${ACTION} sgf
!macroend

!macro announceAssociations
  ; The event is SHCNE_ASSOCCHANGED.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\${PARLOUR_FILE_TYPE}" "" "Parlour file"
  WriteRegStr SHELL_CONTEXT "Software\Classes\${PARLOUR_FILE_TYPE}\DefaultIcon" "" "$INSTDIR\${APP_EXECUTABLE_FILENAME},0"
  WriteRegStr SHELL_CONTEXT "Software\Classes\${PARLOUR_FILE_TYPE}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegStr SHELL_CONTEXT "Software\Classes\.parlour" "" "${PARLOUR_FILE_TYPE}"
  !insertmacro forEachExtension offerToOpen
  !insertmacro announceAssociations

  ; The installer has left a copy of itself in the user's own folder, for an updater that Parlour does not have.
  SetShellVarContext current
  Delete "$LOCALAPPDATA\${APP_INSTALLER_STORE_FILE}"
  RMDir "$LOCALAPPDATA\parlour-updater"
  ${if} $installMode == "all"
    SetShellVarContext all
  ${endif}
!macroend

!macro customUnInstall
  !insertmacro forEachExtension withdrawOffer
  DeleteRegKey SHELL_CONTEXT "Software\Classes\.parlour"
  DeleteRegKey SHELL_CONTEXT "Software\Classes\${PARLOUR_FILE_TYPE}"
  !insertmacro announceAssociations
!macroend
