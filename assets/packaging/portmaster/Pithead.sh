#!/bin/bash
# Started from the handheld's list of ports. PortMaster's control.txt gives what is not set here.
# shellcheck disable=SC1090,SC1091,SC2154

XDG_DATA_HOME=${XDG_DATA_HOME:-$HOME/.local/share}
for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster \
    "$XDG_DATA_HOME/PortMaster" /roms/ports/PortMaster; do
    [ -d "$controlfolder" ] && break
done

source "$controlfolder/control.txt" || exit 1
[ -f "$controlfolder/mod_$CFW_NAME.txt" ] && source "$controlfolder/mod_$CFW_NAME.txt"
get_controls

GAMEDIR=/$directory/ports/pithead
BINARY=pithead.$DEVICE_ARCH
cd "$GAMEDIR" || exit 1
exec > >(tee log.txt) 2>&1

# A card that was filled on another system may have lost the mode.
$ESUDO chmod +x "$BINARY"
# A handheld has no mouse, and its pointer would lie on the picture for good.
mkdir -p data
[ -f data/settings.toml ] || printf '[display]\npointer = false\n' >data/settings.toml
export SDL_GAMECONTROLLERCONFIG="$sdl_controllerconfig"

# The game reads the controller itself. This gives it the firmware's chord for leaving a port.
$GPTOKEYB "$BINARY" &
pm_platform_helper "$GAMEDIR/$BINARY"
"./$BINARY" --fullscreen --scale fit --data-dir "$GAMEDIR/data"

pm_finish
