@echo off
rem The Start menu's command prompt, which knows `twentyone` with no change to anyone's PATH.
rem It opens in a folder of the user's own, with a copy of the examples to work on.
set "PATH=%~dp0..;%PATH%"
if not exist "%USERPROFILE%\Game of 21" mkdir "%USERPROFILE%\Game of 21"
cd /d "%USERPROFILE%\Game of 21"
rem The s asks for the short form of the path. Wine's xcopy fails at a space in the long one.
if not exist examples xcopy /e /i /q "%~sdp0..\game-of-21-examples" examples >nul
echo This prompt knows the command twentyone. To mark a class of five examples, type:
echo     twentyone grade examples\class
echo For the other commands, type: twentyone --help
