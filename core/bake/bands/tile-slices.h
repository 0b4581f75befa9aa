/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tiles of a playfield with scroll bands. A band can end on any line, so each is a slice: some lines of a
 * flattened tile, moved to the top. */
#pragma once

#include "core/bake/pack/pack-playfield.h"

typedef struct
{
  BlPackedPlayfield *packed;
  BlByteStore *tiles;      /* in the machine's form */
  BlByteStore *sequences;  /* as in the pack */
  GArray *sequence_starts; /* guint: the index in `words` of each */
  GArray *words;           /* guint16: all sequences */
} BlTileSlices;

void bl_tile_slices_init (BlTileSlices *slices, BlPackedPlayfield *packed);
void bl_tile_slices_clear (BlTileSlices *slices);

/* These two take the playfield's lines from `top` on, which must lie in one row of its map. */
gboolean bl_tile_slice_is_animated (const BlFlatPlayfield *flat, int column, int top, int height);

/* Returns the slice's word for a map. */
guint16 bl_tile_slices_add (BlTileSlices *slices, int column, int top, int height);

/* Adds the tiles and their sequences to the pack and to the playfield's record. Returns FALSE if a word
 * cannot number them all. */
gboolean bl_tile_slices_add_to_pack (const BlTileSlices *slices, BlPackBuilder *builder);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlTileSlices, bl_tile_slices_clear)

static inline const guint16 *
bl_flat_playfield_word_at (const BlFlatPlayfield *flat, int column, int y)
{
  return &flat->map[(gsize) (y / BL_TILE_SIZE) * flat->columns + column];
}

/* Returns the pixels of a flattened tile from the playfield's line `y` on. */
static inline const BlPixel *
bl_flat_playfield_tile_line (const BlFlatPlayfield *flat, guint tile, int y)
{
  return bl_baked_tiles_get_pixels (&flat->baked, tile) + (gsize) (y % BL_TILE_SIZE) * BL_TILE_SIZE;
}
