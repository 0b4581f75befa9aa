#!/bin/sh
# SPDX-License-Identifier: MIT-0
# Usage: run-emulator.sh amiga|dos GAME CONFIGURATION SCRATCH EMULATOR [FLAG...]
#
# Plays a disk in FS-UAE or a folder in DOSBox, and prints the game's log and its report as they come.
# For the Amiga, the variable KICKSTART may name a ROM.
set -eu

machine=$1 game=$(realpath "$2") configuration=$(realpath "$3") scratch=$(realpath -m "$4") name=$5
shift 5

fail() {
  echo "$*" >&2
  exit 1
}

# FS-UAE's "internal" ROM is this same one, but brings 1 MB more memory, which would hide a disk that does not
# fit.
unpack_roms() {
  archive=$(dirname "$(realpath "$emulator")")/../share/fs-uae/fs-uae.dat
  [ -e "$archive" ] || archive=/usr/share/fs-uae/fs-uae.dat
  command -v unzip >/dev/null ||
    fail "Unpacking the AROS ROM needs the program unzip: install that package, or name a ROM with KICKSTART=FILE"
  unzip -qoj "$archive" 'share/fs-uae/aros-amiga-m68k-*.bin' -d "$scratch" ||
    fail "Cannot take the AROS ROM out of $archive: name a ROM with KICKSTART=FILE"
}

case $machine in
  amiga) package=fs-uae variable=FS_UAE ;;
  *) package=dosbox variable=DOSBOX ;;
esac
emulator=$(command -v "$name") ||
  fail "Running the game needs the program $name: install the package $package, or name another with $variable=PROGRAM"
emulator=$(realpath -s "$emulator")
# Without a display, SDL draws off screen, and the emulator runs unseen for ever.
[ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-}" ] ||
  fail "The emulator needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set"
mkdir -p "$scratch"

if [ "$machine" = amiga ]; then
  # AROS writes to the serial port too, and only its lines have a carriage return.
  log=$scratch/serial.txt report=/dev/null filter='/\r/d'
  : >"$log"
  set -- --base_dir="$scratch" --floppy_drive_0="$game" --serial_port="$log" "$@"
  if [ -n "${KICKSTART:-}" ]; then
    [ -f "$KICKSTART" ] || fail "KICKSTART names no file: $KICKSTART"
    set -- "$configuration" --kickstart_file="$(realpath "$KICKSTART")" "$@"
  else
    unpack_roms
    set -- "$configuration" --kickstart_file="$scratch/aros-amiga-m68k-rom.bin" \
      --kickstart_ext_file="$scratch/aros-amiga-m68k-ext.bin" "$@"
  fi
else
  log=$game/LOG.TXT report=$game/STATS.TXT filter='s/\r$//'
  rm -f "$log" "$report"
  ln -sfn "$game" "$scratch/drive-c"
  set -- -conf "$configuration" --noprimaryconf --nolocalconf "$@"
fi

cd "$scratch"
"$emulator" "$@" >emulator.txt 2>&1 &
running=$!
# shellcheck disable=SC2064
trap "kill $running" HUP INT TERM

tail -qF -c +1 -s 0.2 --pid=$running "$log" "$report" 2>/dev/null | LC_ALL=C sed -u "$filter" &
status=0
wait $running || status=$?
wait
# DOSBox's status is 0 even if it could not start.
! grep -q '^Exit to error' emulator.txt || status=1
[ $status -eq 0 ] || [ $status -gt 128 ] || fail "$name failed: $(tail -n 5 emulator.txt)"
exit $status
