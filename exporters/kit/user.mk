# SPDX-License-Identifier: MIT-0
# Your Makefile. Exporting again leaves this file alone.
#
#   make          build/game.adf and build/dos/PLAY.EXE
#   make amiga    or make dos: only one
#   make clean

GAME_SOURCES = $(wildcard *.c)
GAME_CFLAGS =

include blitloom/kit.mk
