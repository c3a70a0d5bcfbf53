#!/bin/sh
# Puts the game in your applications menu, and its commands in ~/.local/bin. The game stays in
# this folder, so run this again if you move it. With --remove, takes them out again.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
entry=${XDG_DATA_HOME:-$HOME/.local/share}/applications/game-of-21.desktop
bin=$HOME/.local/bin

if [ "${1:-}" = --remove ]; then
    rm -f "$entry"
    for name in game-of-21 twentyone; do
        if [ "$(readlink "$bin/$name")" = "$here/$name" ]; then rm "$bin/$name"; fi
    done
    echo "Game of 21 is out of the menu. Delete $here to remove the rest."
    exit
fi

mkdir -p "$(dirname "$entry")" "$bin"
# A desktop entry has rules of its own for a quoted path.
quoted=$(printf %s "$here" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/game-of-21.desktop"
    printf 'Exec="%s/game-of-21"\nIcon=%s/game-of-21.png\n' "$quoted" "$here"
} >"$entry"
for name in game-of-21 twentyone; do
    if [ -e "$bin/$name" ] && [ ! -L "$bin/$name" ]; then
        echo "$bin/$name is another program, and is left as it is."
    else
        ln -sf "$here/$name" "$bin/$name"
    fi
done
echo "Game of 21 is in your applications menu."
