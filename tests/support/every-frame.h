/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares a player in its emulator with the host on every frame of a script, by the running checksums of
 * core/engine/game/checksum.h. */
#pragma once

#include "core/base/rect.h"
#include "exporters/target.h"

/* What happened in the host's play, so that a test can make sure that it reached what it was written for. */
typedef struct
{
  int levels_entered; /* after the first */
  int cards_entered;
  int lives_lost;
  int pickups_taken;
  BlRect travel; /* all the places of the screen's top left corner */
  int buffers;   /* of the display, in the first level */
} BlPlaySummary;

/* Plays the export at `path` in an emulator, and returns the player's report line. */
typedef char *(*BlEmulatorRun) (const char *path, gconstpointer data);

/* Exports with checksums and fails unless they are the host's. A failure names the first wrong frame, which
 * it finds by playing shorter scripts. The player runs many times slower, so this says nothing of dropped
 * frames. */
BlPlaySummary bl_assert_every_frame (const BlTarget *target, BlExport export, BlEmulatorRun run,
                                     gconstpointer data);
