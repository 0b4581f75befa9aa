/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the Amiga's targets share: the player, the files that it reads, and the memory that they take. */
#pragma once

#include "exporters/amiga/hunk-writer.h"
#include "exporters/target.h"

/* The bake takes these unasked, and does without them in a game that has no memory for them. */
#define BL_OPTIONAL_FEATURES (BL_FEATURE_SPRITES | BL_FEATURE_SPRITE_BACKDROP | BL_FEATURE_COLOUR_RELOADS)

/* Returns a file that the build has embedded, such as the player. */
GBytes *bl_amiga_get_built_file (const char *name);

/* Makes the smallest stock player that has those features. */
gboolean bl_amiga_make_player (BlHunk *hunk, BlFeatures features, GError **error);

/* Adds the script, if there is one, each pack and each sound file. Returns the packs' BlBake. */
GPtrArray *bl_amiga_add_game_files (const BlExport *export, BlOutput *files, BlTask *task, GError **error);

/* Returns whether the export does without BL_OPTIONAL_FEATURES. It bakes the whole game to find out. */
gboolean bl_amiga_export_spares_code (const BlExport *export);

/* Returns the most that the program and a level's map may take together, if the level takes `chip_bytes` of
 * chip memory. */
typedef gint64 (*BlOtherMemoryLimit) (const BlHardware *hardware, gint64 chip_bytes, gint64 map_bytes);

/* On a disk, what could go anywhere has only what the graphics leave of the memory that is free at boot. */
gint64 bl_adf_other_memory_limit (const BlHardware *hardware, gint64 chip_bytes, gint64 map_bytes);
gint64 bl_hunk_other_memory_limit (const BlHardware *hardware, gint64 chip_bytes, gint64 map_bytes);

/* Adds the memory that each pack takes with its sounds, which are among the `files`. `program_bytes` stay in
 * memory throughout. */
void bl_amiga_add_memory_costs (BlBudget *budget, const BlExport *export, const GPtrArray *bakes,
                                const BlOutput *files, gint64 program_bytes, BlOtherMemoryLimit limit);
