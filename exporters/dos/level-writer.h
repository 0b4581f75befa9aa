/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes the level and sound files that the DOS player loads. */
#pragma once

#include "core/bake/packed/packed-game.h"
#include "exporters/dos/player/level-file.h"
#include "exporters/output.h"

/* The levels and their prefaces are numbered as the loader numbers them, with the twins after the packs. */
typedef struct
{
  guint pack_count;
  BlDosPreface *prefaces; /* in the host's byte order; blank for a twin that is not needed */
  BlPackedGame *packed;
} BlDosGame;

BlDosGame *bl_dos_game_new (const GPtrArray *bakes, const GPtrArray *sounds, guint first_pack,
                            gboolean keeps_game_over);
void bl_dos_game_free (BlDosGame *game);

/* Returns the conventional memory for a pack, its sounds and the kept files. `is_safe` is for PLAY /SAFE. */
gint64 bl_dos_game_measure_level (const BlDosGame *game, guint pack, gboolean is_safe);

void bl_dos_game_add_files (const BlDosGame *game, BlOutput *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlDosGame, bl_dos_game_free)
