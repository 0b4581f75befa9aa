/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Marks every cell and tile object of the level that shows one of the stamp's tiles. */
#include "ui/canvas/overlays/overlay.h"
#include "ui/tilesets/current-tiles.h"

#include <glib/gi18n.h>

/* This limit keeps a level quick to draw when it is zoomed far out. */
#define MOST_MARKS 4000

typedef struct
{
  GtkSnapshot *snapshot;
  const BlViewport *viewport;
  guint tileset_id;
  GHashTable *ids;
  int marks;
} Marking;

static gboolean
is_wanted (const Marking *marking, BlCell cell)
{
  return cell.tileset == marking->tileset_id
         && g_hash_table_contains (marking->ids, GUINT_TO_POINTER (cell.tile));
}

static void
mark (Marking *marking, const BlLayer *layer, BlRect pixels)
{
  static const GdkRGBA yellow = { 1, 0.85f, 0.1f, 1 };

  pixels.x += layer->offset_x;
  pixels.y += layer->offset_y;
  marking->marks++;
  bl_draw_highlight (marking->snapshot, marking->viewport, pixels, &yellow);
}

static void
mark_cells (Marking *marking, const BlLevel *level, const BlLayer *layer)
{
  BlRect pixels = bl_viewport_get_pixels (marking->viewport);

  pixels.x -= layer->offset_x;
  pixels.y -= layer->offset_y;

  BlRect cells = bl_rect_to_cells (bl_rect_intersect (pixels, bl_level_bounds (level)), level->cell_width,
                                   level->cell_height);

  for (int row = cells.y; row < cells.y + cells.height && marking->marks < MOST_MARKS; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      {
        BlCell cell = bl_grid_get (layer->grid, column, row);

        if (is_wanted (marking, cell))
          mark (marking, layer,
                (BlRect){ column * level->cell_width + cell.offset_x,
                          row * level->cell_height + cell.offset_y, level->cell_width, level->cell_height });
      }
}

static void
mark_objects (Marking *marking, const BlLayer *layer)
{
  for (guint i = 0; i < layer->objects->len; i++)
    {
      const BlObject *object = bl_layer_get_object (layer, i);

      if (is_wanted (marking, object->tile))
        mark (marking, layer, (BlRect){ object->x, object->y, object->width, object->height });
    }
}

static void
draw (BlEditorState *state, GtkSnapshot *snapshot, const BlViewport *viewport)
{
  const BlLevel *level = bl_editor_state_get_level (state);
  g_autoptr (GArray) tiles = bl_list_current_tiles (state);
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  const BlTileset *tileset = bl_current_tileset (state);
  Marking marking = { snapshot, viewport, tileset == NULL ? 0 : tileset->id, ids };

  for (guint i = 0; i < tiles->len; i++)
    g_hash_table_add (ids, GUINT_TO_POINTER (g_array_index (tiles, guint, i)));
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (!bl_viewport_shows_playfield (viewport, layer->playfield))
        continue;
      if (layer->kind == BL_LAYER_TILES)
        mark_cells (&marking, level, layer);
      else
        mark_objects (&marking, layer);
    }
}

const BlOverlay bl_tile_use_overlay = {
  .id = "tile-uses",
  .label = N_ ("Where the Tile Is _Used"),
  .key = "u",
  .plane = BL_OVERLAY_ON_EACH_PLAYFIELD,
  .draw = draw,
};
