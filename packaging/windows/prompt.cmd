@echo off
rem The Start menu's command prompt, which knows `twentyone` with no change to anyone's PATH.
rem It opens in a folder of the user's own, with a copy of the examples to work on.
set "PATH=%~dp0..;%PATH%"
if not exist "%USERPROFILE%\Game of 21" mkdir "%USERPROFILE%\Game of 21"
cd /d "%USERPROFILE%\Game of 21"
if not exist examples xcopy /e /i /q "%~dp0..\game-of-21-examples" examples >nul
echo This prompt knows the command twentyone. To mark a class of five examples, type:
echo     twentyone grade examples\class
echo For the other commands, type: twentyone --help
