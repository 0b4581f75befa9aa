/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares a player in its emulator with the host on every frame of a script, by the running checksums of
 * core/engine/game/checksum.h. */
#pragma once

#include "exporters/target.h"

/* Plays the export at `path` in an emulator, and returns the player's report line. */
typedef char *(*BlEmulatorRun) (const char *path, gconstpointer data);

/* Exports with checksums and fails unless they are the host's. A failure names the first wrong frame, which
 * it finds by playing shorter scripts. The player runs many times slower, so this says nothing of dropped
 * frames. */
void bl_assert_every_frame (const BlTarget *target, BlExport export, BlEmulatorRun run, gconstpointer data);
