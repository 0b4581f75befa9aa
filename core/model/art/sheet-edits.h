/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What has been painted on a tileset's sheet since its source was last read or written. */
#pragma once

#include "core/model/art/sheet-pages.h"
#include "core/model/art/tileset.h"

typedef struct BlSheetEdits
{
  BlShared shared;
  /* The sheet as it would be without the painting. Whatever renumbers the palette must reach it too. It is no
   * larger than the sheet, and tiles that were added lie below it. */
  BlImage *unpainted;
  BlSheetPages *pages; /* or NULL */
} BlSheetEdits;

/* Returns the tileset's edits for changing. If it had none, its sheet as it is now counts as unpainted. */
BlSheetEdits *bl_tileset_edit_edits (BlTileset *tileset);

/* Returns the sheet, for painting in `box` and nowhere else. */
BlImage *bl_tileset_edit_pixels (BlTileset *tileset, BlRect box);

static inline const BlSheetPages *
bl_tileset_get_pages (const BlTileset *tileset)
{
  return tileset->edits == NULL ? NULL : tileset->edits->pages;
}

static inline const BlImage *
bl_tileset_get_unpainted (const BlTileset *tileset)
{
  return tileset->edits != NULL ? tileset->edits->unpainted : tileset->sheet;
}

/* Returns a pixel without the index of a transparent one, for comparing. All round an image is transparent.
 */
static inline BlPixel
bl_image_get_visible (const BlImage *image, int x, int y)
{
  return bl_rect_contains (bl_image_bounds (image), x, y)
             ? MIN (bl_image_row (image, y)[x], BL_PIXEL_TRANSPARENT)
             : BL_PIXEL_TRANSPARENT;
}

static inline gboolean
bl_tileset_pixel_is_painted (const BlTileset *tileset, int x, int y)
{
  return bl_image_get_visible (tileset->sheet, x, y)
         != bl_image_get_visible (bl_tileset_get_unpainted (tileset), x, y);
}

/* Whether the box is on the part of the sheet that was added for new tiles. */
static inline gboolean
bl_tileset_box_is_added (const BlTileset *tileset, BlRect box)
{
  return !bl_rect_is_empty (box) && box.y >= bl_tileset_get_unpainted (tileset)->height;
}

/* Whether the tile was added or painted on. */
gboolean bl_tileset_tile_is_painted (const BlTileset *tileset, guint id);

/* Whether two snapshots of a tileset differ in no more than their pixels, and in tiles that only one has. */
gboolean bl_tileset_is_only_repainted (const BlTileset *before, const BlTileset *after);

/* Whether two snapshots of a tileset have other pixels in a box that is on both sheets. */
gboolean bl_tileset_box_differs (const BlTileset *before, const BlTileset *after, BlRect box);
