; The installer. docs/installing.md lists its switches.

!include common.nsh
!include MUI2.nsh

!define PROMPT "${TITLE} command prompt"
; For everyone, $APPDATA is ProgramData. While this file is there, the game has no casino.
!define NO_CASINO "$APPDATA\${GAME}\no-casino.txt"

OutFile "${SETUP}"
BrandingText "${TITLE} ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${TITLE}"
VIAddVersionKey CompanyName "${PUBLISHER}"
VIAddVersionKey FileDescription "${TITLE} installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_FINISHPAGE_TITLE "Ready to play"
!define MUI_FINISHPAGE_TEXT "${TITLE} is installed. You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\${GAME}.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_FINISHPAGE_SHOWREADME ; the page's only other tick box
!define MUI_FINISHPAGE_SHOWREADME_TEXT "Put a shortcut on the desktop"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION PutOnDesktop
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes ${TITLE}. Your settings, chips, pictures and history stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Var ForEveryone
Var OnDesktop
Var NoCasino
Var OwnCopy    ; the folder of an earlier install for this user, or ""
Var SharedCopy ; the same for everyone

; Leaves the error flag set unless the switch was given.
!macro ReadSwitch switch
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "${switch}" $0
!macroend

; By name, since the folder may hold other things. The player's data is elsewhere, and stays.
!macro RemoveCopy folder
  Delete "${folder}\${GAME}.exe"
  Delete "${folder}\${COMMAND}.exe"
  Delete "${folder}\uninstall.exe"
  Delete "${folder}\LICENCES.txt"
  Delete "${folder}\${README}"
  RMDir /r "${folder}\${CONTENTS}"
  RMDir /r "${folder}\${EXAMPLES}"
  RMDir "${folder}"
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  Delete "$SMPROGRAMS\${PROMPT}.lnk"
  ${If} ${FileExists} "$DESKTOP\${TITLE}.lnk"
    StrCpy $OnDesktop yes ; so that an upgrade puts it back
    Delete "$DESKTOP\${TITLE}.lnk"
  ${EndIf}
  DeleteRegKey SHCTX "${LISTING}"
!macroend

Function .onInit
  SetRegView 64
  ReadRegStr $OwnCopy HKCU "${LISTING}" InstallLocation
  ReadRegStr $SharedCopy HKLM "${LISTING}" InstallLocation
  !insertmacro ReadSwitch /AllUsers
  ${IfNot} ${Errors}
    !insertmacro RefuseUnlessAdministrator "/AllUsers needs an administrator."
    StrCpy $ForEveryone yes
  ${ElseIf} $SharedCopy != ""
    !insertmacro RefuseUnlessAdministrator "${TITLE} is already installed for everyone, so only an administrator can update it."
    StrCpy $ForEveryone yes
  ${EndIf}
  !insertmacro ReadSwitch /NoCasino
  ${IfNot} ${Errors}
    !insertmacro RefuseUnlessAdministrator "/NoCasino is for every account, so it needs an administrator."
    StrCpy $NoCasino yes
    StrCpy $ForEveryone yes
  ${EndIf}
  !insertmacro ReadSwitch /Desktop
  ${IfNot} ${Errors}
    StrCpy $OnDesktop yes
  ${EndIf}
  ${If} $INSTDIR == ""
    Call ChooseFolder
  ${EndIf}
FunctionEnd

Function ChooseFolder
  ; NSIS drops a /D that it can't use, and hides it from $CMDLINE.
  System::Call "kernel32::GetCommandLineW() w .r0"
  ClearErrors
  ${GetOptions} $0 "/D=" $0
  ${IfNot} ${Errors}
    !insertmacro Refuse "Can't install in $0. Give /D last, with a whole path on a drive that exists."
  ${ElseIf} $SharedCopy != ""
    StrCpy $INSTDIR $SharedCopy
  ${ElseIf} $ForEveryone == yes
    StrCpy $INSTDIR "$PROGRAMFILES64\${TITLE}"
  ${ElseIf} $OwnCopy != ""
    StrCpy $INSTDIR $OwnCopy
  ${Else}
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\${TITLE}"
  ${EndIf}
FunctionEnd

; One computer has one copy. Nothing is removed until the new one is known to have a place.
Function MakeRoom
  ClearErrors
  CreateDirectory "$INSTDIR"
  GetTempFileName $0 "$INSTDIR"
  ${If} ${Errors}
    !insertmacro Refuse "Can't write to $INSTDIR."
  ${EndIf}
  Delete $0
  !insertmacro WaitForTheGame "$INSTDIR"
  !insertmacro WaitForTheGame "$OwnCopy"
  !insertmacro WaitForTheGame "$SharedCopy"
  ${If} $OwnCopy != ""
    !insertmacro RemoveCopy "$OwnCopy"
  ${EndIf}
  ${If} $ForEveryone == yes
    SetShellVarContext all
  ${EndIf}
  ${If} $SharedCopy != ""
    !insertmacro RemoveCopy "$SharedCopy"
  ${EndIf}
  RMDir /r "$INSTDIR\${CONTENTS}" ; of a zip that was unpacked there
FunctionEnd

Function PutOnDesktop
  CreateShortcut "$DESKTOP\${TITLE}.lnk" "$INSTDIR\${GAME}.exe"
FunctionEnd

Section
  Call MakeRoom
  ClearErrors
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  File /oname=uninstall.exe "${UNINSTALL}"
  File "/oname=${CONTENTS}\prompt.cmd" prompt.cmd
  WriteUninstaller "$INSTDIR\${REMOVER}"
  ${If} ${Errors}
    !insertmacro Refuse "Can't write to $INSTDIR."
  ${EndIf}

  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "$INSTDIR\${GAME}.exe"
  CreateShortcut "$SMPROGRAMS\${PROMPT}.lnk" "$SYSDIR\cmd.exe" \
      '/k call "$INSTDIR\${CONTENTS}\prompt.cmd"' "$INSTDIR\${GAME}.exe"
  ${If} $OnDesktop == yes
    Call PutOnDesktop
  ${EndIf}
  ${If} $NoCasino == yes
    CreateDirectory "$APPDATA\${GAME}"
    FileOpen $0 "${NO_CASINO}" w
    FileWrite $0 "Delete this file to let ${TITLE} offer Blackjack again.$\r$\n"
    FileClose $0
  ${EndIf}

  WriteRegStr SHCTX "${LISTING}" DisplayName "${TITLE}"
  WriteRegStr SHCTX "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${LISTING}" DisplayIcon "$INSTDIR\${GAME}.exe"
  WriteRegStr SHCTX "${LISTING}" Publisher "${PUBLISHER}"
  WriteRegStr SHCTX "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr SHCTX "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr SHCTX "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD SHCTX "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD SHCTX "${LISTING}" NoModify 1
  WriteRegDWORD SHCTX "${LISTING}" NoRepair 1
SectionEnd

Function un.onInit
  SetRegView 64
  ${GetParent} $INSTDIR $INSTDIR
  ReadRegStr $0 HKLM "${LISTING}" InstallLocation
  ${If} $0 == $INSTDIR
    SetShellVarContext all
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro WaitForTheGame "$INSTDIR"
  Sleep 500 ; for the two programs that started this one to end, so that they can be deleted
  !insertmacro RemoveCopy "$INSTDIR"
  Delete "${NO_CASINO}" ; an upgrade leaves it, so that no school gets a casino by surprise
  RMDir "$APPDATA\${GAME}"
SectionEnd
