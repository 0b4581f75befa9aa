/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Builds the sector index of core/engine/pack/pack-grids.h. */
#pragma once

#include "core/bake/pack/pack-builder.h"
#include "core/base/rect.h"
#include "core/engine/pack/pack-grids.h"

typedef struct
{
  int columns;
  int rows;
  GArray *entries;
} BlSectorIndex;

/* `width` and `height` are in pixels. */
void bl_sector_index_init (BlSectorIndex *index, int width, int height);
void bl_sector_index_clear (BlSectorIndex *index);

/* Appends words to the list of each sector under an area of pixels, and returns those sectors. */
BlSectors bl_sector_index_add (BlSectorIndex *index, BlRect area, const guint16 *words, guint count);

/* Returns the index's offset in the grids. */
guint32 bl_sector_index_add_to_pack (BlSectorIndex *index, BlPackBuilder *builder);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BlSectorIndex, bl_sector_index_clear)
