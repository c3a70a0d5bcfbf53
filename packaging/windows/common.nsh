; What installer.nsi and uninstall.nsi share. installer.py defines the names in capitals.

!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode ; not every NSIS has it, and a 64-bit Wine runs no other
!else
  Unicode true
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name "${TITLE}"

!include FileFunc.nsh
!include LogicLib.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${GAME}"
!define REMOVER "${CONTENTS}\remove.exe"

!macro Refuse why
  MessageBox MB_OK|MB_ICONSTOP "${why}" /SD IDOK
  SetErrorLevel 2
  Quit
!macroend

!macro RefuseUnlessAdministrator why
  UserInfo::GetAccountType
  Pop $0
  ${If} $0 != "Admin"
    !insertmacro Refuse "${why}"
  ${EndIf}
!macroend

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "${TITLE} is running. Close it, and press Retry." /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro WaitForTheGame folder
  !insertmacro WaitUntilClosed "${folder}\${GAME}.exe"
  !insertmacro WaitUntilClosed "${folder}\${COMMAND}.exe"
!macroend
