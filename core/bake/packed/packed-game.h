/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes the files that core/engine/loader reads. */
#pragma once

#include "core/bake/packed/level-parts.h"
#include "core/engine/loader/packed-files.h"

/* Mends what points into a level's graphics. `offsets` has the new place of each of its units. */
typedef void (*BlRelocateUnits) (const BlLevelParts *parts, const guint32 *offsets, guint8 *graphics);

typedef struct
{
  const BlHardware *hardware;

  /* The memory that is free while any pack loads, beside its sounds, art, tables and grids. With 0, levels
   * share no art, and so take no memory for placement tables. */
  guint32 scratch_bytes;

  gboolean keeps_game_over;

  /* If this is set, the units may move, and must end the graphics with no gaps between them. Each group then
   * becomes one run, after the level's own art. A unit whose size is a multiple of 16 stays on such an
   * offset.
   */
  BlRelocateUnits relocate;
} BlPackingOptions;

typedef struct
{
  GPtrArray *levels; /* GBytes */
  GArray *headers;   /* their BlLevelFileHeader, in the host's byte order */
  GPtrArray *sounds; /* GBytes, or NULL where the bake has none */
  GBytes *shared;    /* or NULL */
} BlPackedGame;

/* `levels` has BlLevelParts, and starts with the game's packs in order. `sounds` is what
 * bl_bake_sound_files() returns. */
BlPackedGame *bl_packed_game_new (const GPtrArray *levels, const GPtrArray *sounds,
                                  const BlPackingOptions *options);
void bl_packed_game_free (BlPackedGame *game);

/* Says that a game has no room to keep its game-over card. */
void bl_warn_of_game_over_on_disk (BlTask *task);

static inline const BlLevelFileHeader *
bl_packed_game_header (const BlPackedGame *game, guint level)
{
  return &g_array_index (game->headers, BlLevelFileHeader, level);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlPackedGame, bl_packed_game_free)
