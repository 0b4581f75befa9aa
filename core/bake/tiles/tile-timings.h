/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How many frames each step of a tile animation lasts. Animations that overlap are baked into one sequence,
 * so they need a short common period. Where they have none, their durations are adjusted: alike in every
 * tile that has those durations, so that the water under a coin keeps in step with the water beside it.
 *
 * The overlaps are found by baking: bake, call bl_tile_timings_adjust(), and bake again if it says so. */
#pragma once

#include "core/base/task.h"
#include "core/model/project/project.h"

typedef struct BlTileTimings BlTileTimings;

BlTileTimings *bl_tile_timings_new (int frames_per_second);
void bl_tile_timings_free (BlTileTimings *timings);

/* Returns the frames of each step, as guint, for a tile's array of BlTileFrame. Once adjusted, the steps can
 * go through the tile's frames several times. */
const GArray *bl_tile_timings_get (BlTileTimings *timings, const GArray *frames);

/* Notes that those frame arrays play on one block. `is_too_long` asks for them to be adjusted. */
void bl_tile_timings_note_overlap (BlTileTimings *timings, const GPtrArray *animations, gboolean is_too_long);

gboolean bl_tile_timings_are_adjusted (const BlTileTimings *timings);

/* Adjusts the timings that need it, with one warning, and returns whether any did. `level` is NULL for all
 * levels. */
gboolean bl_tile_timings_adjust (BlTileTimings *timings, const BlLevel *level, BlTask *task);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlTileTimings, bl_tile_timings_free)
