/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the Amiga's targets share: the player, the files that it reads, and the memory that they take. */
#pragma once

#include "core/bake/packed/packed-game.h"
#include "exporters/amiga/boot-disk.h"
#include "exporters/target.h"

/* The bake takes these unasked, and does without them in a game that has no memory for them. */
#define BL_OPTIONAL_FEATURES (BL_FEATURE_SPRITES | BL_FEATURE_SPRITE_BACKDROP | BL_FEATURE_COLOUR_RELOADS)

/* Returns a file that the build has embedded, such as the player. */
GBytes *bl_amiga_get_built_file (const char *name);

/* These make the smallest stock player that has those features: for AmigaDOS, and for the boot block. */
gboolean bl_amiga_make_player (BlHunk *hunk, BlFeatures features, GError **error);
gboolean bl_amiga_make_boot_player (BlBootProgram *program, BlFeatures features, GError **error);

typedef struct
{
  GPtrArray *bakes;  /* BlBake */
  GPtrArray *sounds; /* as bl_bake_sound_files() returns them */
  GBytes *script;    /* or NULL */
  BlPackedGame *packed;
  GBytes *archive; /* of all those */

  /* The memory that the game-over card and its tune take if they are kept, or 0 in a game without them. */
  gint64 kept_bytes;
  gboolean keeps_game_over; /* a disk with the stock player has room for that */
} BlAmigaGame;

BlAmigaGame *bl_amiga_game_new (const BlExport *export, BlTask *task, GError **error);

/* Returns a game with only its bakes, sounds and script, which is quicker. */
BlAmigaGame *bl_amiga_game_bake (const BlExport *export, BlTask *task, GError **error);
void bl_amiga_game_free (BlAmigaGame *game);

/* Returns the most that the program and a level's map may take together, if the level takes `chip_bytes` of
 * chip memory. */
typedef gint64 (*BlOtherMemoryLimit) (const BlHardware *hardware, gint64 chip_bytes, gint64 map_bytes);

/* On a disk, what could go anywhere has only what the graphics leave of the memory that is free at boot. */
gint64 bl_adf_other_memory_limit (const BlHardware *hardware, gint64 chip_bytes, gint64 map_bytes);
gint64 bl_hunk_other_memory_limit (const BlHardware *hardware, gint64 chip_bytes, gint64 map_bytes);

/* Adds the memory that each pack takes with its sounds. `program_bytes` stay in memory throughout. */
void bl_amiga_add_memory_costs (BlBudget *budget, const BlAmigaGame *game, gint64 program_bytes,
                                BlOtherMemoryLimit limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlAmigaGame, bl_amiga_game_free)
