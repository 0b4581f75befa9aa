/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A machine on the host: the engine's world, and the model of the display that shows it. */
#pragma once

#include "core/engine/game/checksum.h"
#include "core/model/game/script.h"
#include "core/model/project/machine.h"
#include "core/preview/memory-view.h"

typedef struct BlSimulator BlSimulator;

/* The pack must outlive the simulator. */
BlSimulator *bl_simulator_new (const BlPack *pack, BlMachine machine);
void bl_simulator_free (BlSimulator *simulator);

/* Gives the game's pack of that number, which must last until the next call; or NULL, to start the level
 * again. */
typedef const BlPack *(*BlPackLoader) (guint number, gpointer data);

/* Without a loader, whatever leaves the level starts it again. */
void bl_simulator_set_loader (BlSimulator *simulator, BlPackLoader loader, gpointer data);

/* Goes on from where a simulator of an earlier bake of the same level is. */
void bl_simulator_resume (BlSimulator *simulator, const BlSimulator *earlier);

const BlWorld *bl_simulator_get_world (const BlSimulator *simulator);
void bl_simulator_set_controls (BlSimulator *simulator, BlControls controls);

void bl_simulator_step (BlSimulator *simulator, BlKeys keys);
void bl_simulator_play (BlSimulator *simulator, const BlScript *script);

/* Puts the screen's top left corner at a pixel of the level, or as near as its edges allow, and a hero in the
 * middle. */
void bl_simulator_jump (BlSimulator *simulator, int x, int y);

/* Call this when the pack's contents have changed. */
void bl_simulator_redraw (BlSimulator *simulator);

/* The machine's screen, of the size that the pack gives. Valid until the next call. */
const BlColour *bl_simulator_scan_out (BlSimulator *simulator);

/* The colour of the border above that screen, then beside each of its lines, and then below it. Valid until
 * the next call. */
const BlColour *bl_simulator_scan_border (BlSimulator *simulator);

/* Adds the present frame to the checksums, as a player does. */
void bl_simulator_add_to_checksums (BlSimulator *simulator, BlChecksums *sums);

/* The buffers behind that screen. */
BlMemoryView *bl_simulator_view_memory (BlSimulator *simulator);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlSimulator, bl_simulator_free)
