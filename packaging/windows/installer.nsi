; installer.py defines the names in capitals.
;   /S          no questions and no window
;   /AllUsers   for everyone on the computer, from an administrator's prompt
;   /D=FOLDER   somewhere else; last, and without quotes

!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode ; not every NSIS has it, and a 64-bit Wine runs no other
!else
  Unicode true
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${GAME}"
!define PROMPT "${TITLE} command prompt"

Name "${TITLE}"
OutFile "${SETUP}"
BrandingText "${TITLE} ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${TITLE}"
VIAddVersionKey FileDescription "${TITLE} installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${GAME}.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_FINISHPAGE_TEXT "${TITLE} is installed. You will find it in the Start menu."
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes ${TITLE}. Your settings, chips, pictures and history stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Refuse why
  MessageBox MB_OK|MB_ICONSTOP "${why}" /SD IDOK
  SetErrorLevel 2
  Quit
!macroend

; Windows lets nobody write to a program that is running.
!macro RefuseIfRunning program
  ${If} ${FileExists} "$INSTDIR\${program}.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}.exe" a
    ${If} ${Errors}
      !insertmacro Refuse "Close ${TITLE} and try again. If it was installed for all users, this needs an administrator."
    ${EndIf}
    FileClose $0
  ${EndIf}
!macroend

; By name, since the player may have chosen a folder that holds other things.
!macro RemoveFiles
  !insertmacro RefuseIfRunning ${GAME}
  !insertmacro RefuseIfRunning ${COMMAND}
  Delete "$INSTDIR\${GAME}.exe"
  Delete "$INSTDIR\${COMMAND}.exe"
  Delete "$INSTDIR\LICENCES.txt"
  RMDir /r "$INSTDIR\${CONTENTS}"
  RMDir /r "$INSTDIR\${EXAMPLES}"
!macroend

Function .onInit
  SetRegView 64
  StrCpy $1 "$LOCALAPPDATA\Programs\${TITLE}"
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/AllUsers" $0
  ${IfNot} ${Errors}
    UserInfo::GetAccountType
    Pop $0
    ${If} $0 != "Admin"
      !insertmacro Refuse "/AllUsers needs an administrator."
    ${EndIf}
    SetShellVarContext all
    StrCpy $1 "$PROGRAMFILES64\${TITLE}"
  ${EndIf}
  ${If} $INSTDIR == ""
    ReadRegStr $INSTDIR SHCTX "${LISTING}" InstallLocation
  ${EndIf}
  ${If} $INSTDIR == ""
    StrCpy $INSTDIR $1
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveFiles ; of an earlier version
  ClearErrors
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ${If} ${Errors}
    !insertmacro Refuse "Can't write to $INSTDIR."
  ${EndIf}

  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "$INSTDIR\${GAME}.exe"
  ; A prompt that knows the command, so that nobody's PATH need be changed.
  FileOpen $0 "$INSTDIR\${CONTENTS}\prompt.cmd" w
  FileWrite $0 '@set "PATH=%~dp0..;%PATH%"$\r$\n@cd /d "%USERPROFILE%"$\r$\n@${COMMAND} --help$\r$\n'
  FileClose $0
  CreateShortcut "$SMPROGRAMS\${PROMPT}.lnk" "$SYSDIR\cmd.exe" '/k call "$INSTDIR\${CONTENTS}\prompt.cmd"'

  WriteRegStr SHCTX "${LISTING}" DisplayName "${TITLE}"
  WriteRegStr SHCTX "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${LISTING}" DisplayIcon "$INSTDIR\${GAME}.exe"
  WriteRegStr SHCTX "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr SHCTX "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD SHCTX "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD SHCTX "${LISTING}" NoModify 1
  WriteRegDWORD SHCTX "${LISTING}" NoRepair 1
SectionEnd

Function un.onInit
  SetRegView 64
  ReadRegStr $0 HKLM "${LISTING}" InstallLocation
  ${If} $0 == $INSTDIR
    SetShellVarContext all
  ${EndIf}
FunctionEnd

; The player's data is in another folder, and stays.
Section Uninstall
  !insertmacro RemoveFiles
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  Delete "$SMPROGRAMS\${PROMPT}.lnk"
  DeleteRegKey SHCTX "${LISTING}"
SectionEnd
