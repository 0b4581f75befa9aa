/* SPDX-License-Identifier: MIT-0 */
/* What make-disk.c and make-program.c both do with the game's ELF file. Either function may end the tool. */
#pragma once

#include "exporters/amiga/hunk-writer.h"

BlHunk bl_linked_game_read (const char *path);

/* Prints how much of the room it takes. `room` is a number of bytes, as the Makefile gives it. */
void bl_linked_game_check_room (const char *path, size_t bytes, const char *room);
