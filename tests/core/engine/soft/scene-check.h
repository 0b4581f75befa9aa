/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plays a seeded random scene on a machine's display model, and compares every frame with the plain redraw.
 */
#pragma once

#include "core/bake/bake.h"
#include "core/preview/simulator.h"
#include "tests/support/random-scene.h"

/* Compares the frame that it shows now. `seed` is only for the message. */
void bl_check_display_frame (BlSimulator *simulator, const BlProject *project, BlMachine machine,
                             guint32 seed);

/* Plays random input for `frames` frames, with a jump now and then. */
void bl_check_display_scene (BlMachine machine, BlSettings settings, BlRandomScene shape, guint32 seed,
                             guint frames);

/* Does the same for a scene that the test has changed. */
void bl_check_display (const BlProject *project, BlMachine machine, BlSettings settings, guint32 seed,
                       guint frames);

/* Returns the bake's project, in the colours that it says it shows. No two playfields may have an entry in
 * common. */
BlProject *bl_project_as_shown (const BlBake *bake);

/* Plays a bake that may merge colours, and compares it with that. */
void bl_check_merged_display (const BlBake *bake, guint32 seed, guint frames);
