; uninstall.exe, which refuses with exit code 2, or else starts the real uninstaller.
; That one can't refuse so: it copies itself elsewhere to run, and exits with 0 at once.

!include common.nsh
OutFile "${UNINSTALL}"
Icon "${ICON}"

Function .onInit
  SetRegView 64
  ReadRegStr $0 HKLM "${LISTING}" InstallLocation
  ${If} $0 == $EXEDIR
    !insertmacro RefuseUnlessAdministrator "${TITLE} is installed for everyone, so only an administrator can remove it."
  ${EndIf}
  !insertmacro WaitForTheGame "$EXEDIR"
  ${GetParameters} $0
  ClearErrors
  Exec '"$EXEDIR\${REMOVER}" $0'
  ${If} ${Errors}
    !insertmacro Refuse "A part of ${TITLE} is missing. Install it again, and then remove it."
  ${EndIf}
  SetErrorLevel 0
  Quit
FunctionEnd

Section
SectionEnd
