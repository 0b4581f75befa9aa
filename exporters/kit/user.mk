# SPDX-License-Identifier: MIT-0
# Your Makefile. Exporting again leaves this file alone.
#
#   make          build/game.adf and build/dos/PLAY.EXE
#   make amiga    or make dos: only one
#   make run      plays it in FS-UAE; also run-dos, run-host and run-web
#   make hunk     build/hunk: an AmigaDOS program and its icon
#   make web      build/web: a page for the browser
#   make host     build/host/game, for gdb and the sanitizers
#   make where ADDRESS=0a1b2   names the function and the line of a crash on the Amiga
#   make clean

GAME_SOURCES = $(wildcard *.c)
GAME_CFLAGS =

include blitloom/kit.mk
