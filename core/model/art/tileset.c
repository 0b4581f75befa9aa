/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/art/tileset.h"

#include "core/base/error.h"
#include "core/base/size-limits.h"

#include <glib/gi18n.h>

static void
adopt_tileset (gpointer copy)
{
  BlTileset *tileset = copy;

  tileset->name = g_strdup (tileset->name);
  tileset->source = g_strdup (tileset->source);
  tileset->source_digest = g_strdup (tileset->source_digest);
  if (tileset->source_colours != NULL)
    g_array_ref (tileset->source_colours);
  bl_shared_ref (tileset->sheet);
  bl_shared_ref (tileset->edits);
  bl_shared_ref (tileset->properties);
  tileset->wang_sets = bl_shared_list_copy (tileset->wang_sets);
  tileset->tiles = g_array_copy (tileset->tiles);
  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlTile *tile = bl_tileset_edit_tile (tileset, id);

      if (tile->frames != NULL)
        g_array_ref (tile->frames);
      bl_shared_ref (tile->properties);
    }
}

static void
clear_tileset (gpointer part)
{
  BlTileset *tileset = part;

  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlTile *tile = bl_tileset_edit_tile (tileset, id);

      g_clear_pointer (&tile->frames, g_array_unref);
      bl_shared_unref (tile->properties);
    }
  g_array_unref (tileset->tiles);
  g_ptr_array_unref (tileset->wang_sets);
  bl_shared_unref (tileset->properties);
  bl_shared_unref (tileset->sheet);
  bl_shared_unref (tileset->edits);
  g_clear_pointer (&tileset->source_colours, g_array_unref);
  g_free (tileset->source_digest);
  g_free (tileset->source);
  g_free (tileset->name);
}

BlTileset *
bl_tileset_new (const char *name, const BlImage *sheet, int tile_width, int tile_height)
{
  static const BlSharedClass class = { sizeof (BlTileset), adopt_tileset, clear_tileset };
  BlTileset *tileset = bl_shared_new (&class);

  tileset->name = g_strdup (name);
  tileset->sheet = bl_shared_ref (sheet);
  tileset->tile_width = tile_width;
  tileset->tile_height = tile_height;
  tileset->tiles = g_array_new (FALSE, TRUE, sizeof (BlTile));
  tileset->wang_sets = bl_shared_list_new ();
  return tileset;
}

guint
bl_tileset_add_tile (BlTileset *tileset, BlRect box)
{
  BlTile tile = { .box = box, .probability = 1 };

  tileset->tile_width = MAX (tileset->tile_width, box.width);
  tileset->tile_height = MAX (tileset->tile_height, box.height);
  g_array_append_val (tileset->tiles, tile);
  return tileset->tiles->len - 1;
}

static int
count_boxes (const BlTileset *tileset, int sheet_side, int tile_side)
{
  return MAX (sheet_side - tileset->margin + tileset->spacing, 0) / (tile_side + tileset->spacing);
}

static gpointer
corner_key (BlRect box)
{
  return GINT_TO_POINTER (box.y * BL_MAX_PICTURE_SIDE + box.x);
}

gboolean
bl_tileset_cut (BlTileset *tileset, GError **error)
{
  int columns = count_boxes (tileset, tileset->sheet->width, tileset->tile_width);
  int rows = count_boxes (tileset, tileset->sheet->height, tileset->tile_height);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (BlRect));

  for (guint id = 0; id < tileset->tiles->len; id++)
    if (!bl_rect_is_empty (bl_tileset_get_tile (tileset, id)->box))
      g_hash_table_add (taken, corner_key (bl_tileset_get_tile (tileset, id)->box));

  for (int i = 0; i < columns * rows; i++)
    {
      BlRect box = { tileset->margin + i % columns * (tileset->tile_width + tileset->spacing),
                     tileset->margin + i / columns * (tileset->tile_height + tileset->spacing),
                     tileset->tile_width, tileset->tile_height };

      if (!g_hash_table_contains (taken, corner_key (box)))
        g_array_append_val (boxes, box);
      if (tileset->tiles->len + boxes->len > BL_MAX_TILES)
        return bl_fail (error, BL_ERROR_LIMIT, _ ("Tileset “%s” would have more than %d tiles"),
                        tileset->name, BL_MAX_TILES);
    }
  for (guint i = 0; i < boxes->len; i++)
    bl_tileset_add_tile (tileset, g_array_index (boxes, BlRect, i));
  return TRUE;
}
