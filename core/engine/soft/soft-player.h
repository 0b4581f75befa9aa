/* SPDX-License-Identifier: MIT-0 */
/* A whole player without a machine: the session's loop, on a soft display and the mixer, over a game file.
 * The browser and a kit's host program give it memory and keys, and take its pictures and samples. */
#pragma once

#include "core/engine/game/saves/saves.h"
#include "core/engine/soft/game-file.h"
#include "core/engine/soft/soft-display.h"
#include "core/engine/soft/soft-sound.h"

/* No pack's screen is larger. */
#define BL_SOFT_SCREEN_PIXELS (BL_PAL_WIDTH * BL_PAL_HEIGHT)

/* What the player asks of the program around it. */
typedef struct
{
  /* Gets the report line, without a line end, when the script has ended. */
  void (*report) (const char *line);

  const BlStorage *storage; /* or NULL to keep nothing between runs */
} BlSoftSystem;

/* Callers may read this, and change nothing. */
typedef struct
{
  const BlGameFile *file;
  const BlSoftSystem *system;
  const BlHardware *hardware; /* its `frames_per_second` is the rate for bl_soft_player_advance() */
  BlPack pack;                /* its header has the screen's size */
  BlSoftDisplay *display;     /* its `fault` tells of a bug in the engine */
  void *display_memory;
  BlSession session;
  BlSaves saves;
  BlSoftSound sound;
  _Alignas(max_align_t) uint8_t level_memory[];
} BlSoftPlayer;

/* Returns the bytes of memory that a player needs for the file, or 0 if it is cut short, is no game file, or
 * needs a feature that this build lacks. The file must be aligned for any type. */
uint32_t bl_soft_player_measure (const void *file, uint32_t size);

/* `memory` is as many bytes as were measured, aligned for any type. The file and `system` must outlive the
 * player, which has nothing else to free. If the file has a script, that plays in place of the keys. */
BlSoftPlayer *bl_soft_player_start (void *memory, const void *file, const BlSoftSystem *system);

/* Lets the time of one of the machine's pictures pass. `commands` are the BL_COMMAND_… given since the last
 * call. Returns false once the game has quit. After a script, the last picture stays. */
bool bl_soft_player_advance (BlSoftPlayer *player, BlKeys keys, uint16_t commands);

/* Stores a best score that is not stored yet. Call it when the program may end without the game's quitting.
 */
void bl_soft_player_save (BlSoftPlayer *player);

/* Writes the present picture, row by row. It may be left out for any pictures, but not come before the first
 * bl_soft_player_advance(). */
void bl_soft_player_scan_out (BlSoftPlayer *player, BlColour *screen);

/* Writes the next so many pairs of a left and a right sample, at BL_HOST_SOUND_RATE. The sound keeps its own
 * time, so a caller may take a little more or less than a picture's worth, or none at all. */
void bl_soft_player_mix (BlSoftPlayer *player, int16_t *samples, uint32_t frames);
