/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/art/sheet-edits.h"

static void
adopt_edits (gpointer copy)
{
  bl_shared_ref (((BlSheetEdits *) copy)->unpainted);
  bl_shared_ref (((BlSheetEdits *) copy)->pages);
}

static void
clear_edits (gpointer part)
{
  bl_shared_unref (((BlSheetEdits *) part)->unpainted);
  bl_shared_unref (((BlSheetEdits *) part)->pages);
}

BlSheetEdits *
bl_tileset_edit_edits (BlTileset *tileset)
{
  static const BlSharedClass class = { sizeof (BlSheetEdits), adopt_edits, clear_edits };

  if (tileset->edits == NULL)
    {
      tileset->edits = bl_shared_new (&class);
      tileset->edits->unpainted = bl_shared_ref (tileset->sheet);
    }
  return bl_shared_edit (&tileset->edits);
}

BlImage *
bl_tileset_edit_pixels (BlTileset *tileset, BlRect box)
{
  return bl_sheet_pages_edit (&bl_tileset_edit_edits (tileset)->pages, &tileset->sheet, box);
}

gboolean
bl_tileset_tile_is_painted (const BlTileset *tileset, guint id)
{
  BlRect box = bl_tileset_get_tile (tileset, id)->box;

  for (int i = 0; tileset->edits != NULL && i < box.width * box.height; i++)
    if (bl_tileset_pixel_is_painted (tileset, box.x + i % box.width, box.y + i / box.width))
      return TRUE;
  return bl_tileset_box_is_added (tileset, box);
}

gboolean
bl_tileset_is_only_repainted (const BlTileset *before, const BlTileset *after)
{
  gsize common = MIN (before->tiles->len, after->tiles->len) * sizeof (BlTile);

  return before->id == after->id && before->offset_x == after->offset_x && before->offset_y == after->offset_y
         && before->tile_width == after->tile_width && before->tile_height == after->tile_height
         && before->margin == after->margin && before->spacing == after->spacing
         && before->properties == after->properties && before->is_blockout == after->is_blockout
         && (common == 0 || memcmp (before->tiles->data, after->tiles->data, common) == 0);
}

gboolean
bl_tileset_box_differs (const BlTileset *before, const BlTileset *after, BlRect box)
{
  if (bl_sheet_pages_are_shared (bl_tileset_get_pages (before), before->sheet, bl_tileset_get_pages (after),
                                 after->sheet, box))
    return FALSE;
  for (int y = box.y; y < box.y + box.height; y++)
    if (memcmp (bl_image_row (before->sheet, y) + box.x, bl_image_row (after->sheet, y) + box.x,
                box.width * sizeof (BlPixel))
        != 0)
      return TRUE;
  return FALSE;
}
