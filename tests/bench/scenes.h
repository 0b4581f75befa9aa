/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Helps the benchmarks of both players to save, bake and inspect their scenes. */
#pragma once

#include "core/bake/bake.h"
#include "core/engine/game/world.h"
#include "tests/support/scene-tour.h"

/* Saves both in the current folder, over the last ones, and frees the project. */
BlSceneTour bl_bench_save_tour (BlProject *project, const char *script, BlSettings settings);

/* Saves a random scene whose hero stands still. With `opens_box`, a box of four rows opens, turns and closes.
 */
BlSceneTour bl_bench_save_text_tour (BlRandomScene shape, gboolean opens_box, BlSettings settings);

/* Reads a number from a player's report line, such as "dropped". */
int bl_bench_read_number (const char *report, const char *name);

/* Returns what `check` says that the tour's first level takes of a budget, such as "chip-memory". */
gint64 bl_bench_find_cost (const BlSceneTour *tour, const char *target, const char *id);

BlBake *bl_bench_bake (const BlSceneTour *tour, BlMachine machine);

/* Returns the keys of each frame, as BlKeys. */
GArray *bl_bench_list_keys (const BlSceneTour *tour);

/* Fails unless that many Bobs are in view on every frame. */
void bl_bench_check_bobs_in_view (const BlSceneTour *tour, BlMachine machine, int bobs);

/* Returns the largest number from `least` to `most` that fits, or `least` - 1. */
int bl_bench_find_most (int least, int most, gboolean (*fits) (int number, gconstpointer data),
                        gconstpointer data);
