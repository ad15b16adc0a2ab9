; The installer: for the current user only, so it needs no administrator.
; `package` defines VERSION, FILES (the folder to install), REMOVE (its deletions), ICON and OUTPUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define NAME "Tic-Tac-Toe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\tictactoe"
!define SUFFIX_KEY "Software\Classes\.tictactoe"
!define FILE_TYPE "TicTacToe.Game"
!define FILE_TYPE_KEY "Software\Classes\${FILE_TYPE}"

Name "${NAME}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "${NAME} ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Tic-Tac-Toe authors, MIT licence"

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tictactoe.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE SimpChinese

; Tells Explorer that the file types have changed (SHCNE_ASSOCCHANGED).
!define REFRESH_FILE_TYPES "System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'"

LangString CLOSE_FIRST ${LANG_ENGLISH} "Tic-Tac-Toe is running. Close it, then choose Retry."
LangString CLOSE_FIRST ${LANG_SPANISH} "Tres en raya está abierto. Ciérralo y elige Reintentar."
LangString CLOSE_FIRST ${LANG_SIMPCHINESE} "井字棋正在运行。请先关闭它，再选择“重试”。"

; A running program's file cannot be opened for writing, nor replaced. A silent run fails.
!macro AWAIT_CLOSING PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CLOSE_FIRST)" /SD IDCANCEL IDRETRY +3
        SetErrorLevel 2
        Abort
    ${Loop}
!macroend

Section
    !insertmacro AWAIT_CLOSING tictactoe.exe
    !insertmacro AWAIT_CLOSING tictactoe-cli.exe
    !insertmacro AWAIT_CLOSING pbrain-tictactoe.exe
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "$INSTDIR\tictactoe.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\tictactoe.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1

    WriteRegStr HKCU "${SUFFIX_KEY}" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${FILE_TYPE_KEY}" "" "${NAME}"
    WriteRegStr HKCU "${FILE_TYPE_KEY}\DefaultIcon" "" "$INSTDIR\tictactoe.exe,0"
    WriteRegStr HKCU "${FILE_TYPE_KEY}\shell\open\command" "" '"$INSTDIR\tictactoe.exe" "%1"'
    ${REFRESH_FILE_TYPES}
SectionEnd

; The player's settings and games are elsewhere, and are kept.
Section Uninstall
    !insertmacro AWAIT_CLOSING tictactoe.exe
    !insertmacro AWAIT_CLOSING tictactoe-cli.exe
    !insertmacro AWAIT_CLOSING pbrain-tictactoe.exe
    !include "${REMOVE}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    DeleteRegKey HKCU "${SUFFIX_KEY}"
    DeleteRegKey HKCU "${FILE_TYPE_KEY}"
    ${REFRESH_FILE_TYPES}
SectionEnd
