#!/bin/sh
# SPDX-License-Identifier: MIT-0
# Usage: link-segments.sh PROGRAM LAYOUT COMPILER [FLAG...] NAME.SEGMENT.o...
#
# gcc knows only near calls, which reach 64K. So each segment of code is linked by itself, and each function
# that it lacks is replaced by a thunk from far-call.inc. All segments share the data. A pointer to a function
# is good only in the segment that took it. The parts stay in PROGRAM.parts, for a look at their sizes.
set -euf
export LC_ALL=C

program=$1 layout=$2 parts=$1.parts
shift 2
segments='system engine game'
compiler='' link_flags='' objects=''
for word; do
  case $word in
    *.o) objects="$objects $word" ;;
    -Wl,*) link_flags="$link_flags $word" ;;
    *) compiler="$compiler $word" ;;
  esac
done
nm=$($compiler -print-prog-name=nm)
objcopy=$($compiler -print-prog-name=objcopy)

# Prints the global names of the types in $1, in the objects that follow.
list_names() {
  types=$1
  shift
  "$nm" --extern-only --portability "$@" 2>/dev/null | sed -n "s/^\([^ ]*\) [$types].*/\1/p" | sort -u
}

objects_in() {
  for object in $objects; do
    case $object in *."$1".o) echo "$object" ;; esac
  done
}

# Whatever no other segment needs is private, so that gcc can inline it or drop it. It does that only for
# what it takes to be a whole program.
# shellcheck disable=SC2046,SC2086
link_segment() {
  others=$(for other in $segments; do [ $other = "$1" ] || objects_in $other; done)
  list_names Uw $others >"$parts/wanted"
  exports=$(list_names A-TV-Z $(objects_in "$1") | comm -12 - "$parts/wanted" | sed 's/^/-u /')
  $compiler -r -flinker-output=exec -fwhole-program -Wl,-z,noexecstack $exports $(objects_in "$1") \
    -o "$parts/$1.o"
}

rm -rf "$parts"
mkdir "$parts"
segments=$(for segment in $segments; do [ -z "$(objects_in "$segment")" ] || echo "$segment"; done)
for segment in $segments; do
  link_segment "$segment"
  list_names TW "$parts/$segment.o" >"$parts/$segment.functions"
done

cp "$(dirname "$0")/far-call.inc" "$parts/thunks.s"
for caller in $segments; do
  for callee in $segments; do
    for name in $(list_names Uw "$parts/$caller.o" | comm -12 - "$parts/$callee.functions"); do
      echo "far_call $name, $caller, $callee" >>"$parts/thunks.s"
      echo "$name $name.from.$caller"
    done
  done >"$parts/$caller.thunks"
  [ ! -s "$parts/$caller.thunks" ] || "$objcopy" --redefine-syms="$parts/$caller.thunks" "$parts/$caller.o"
done

set --
for segment in $segments; do
  set -- "$@" "$parts/$segment.o"
done
# shellcheck disable=SC2086
$compiler $link_flags -T "$layout" "$@" "$parts/thunks.s" -o "$program"
