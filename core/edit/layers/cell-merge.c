/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/layers/cell-merge.h"

#include "core/base/error.h"
#include "core/edit/layers/merge-plan.h"
#include "core/edit/layers/tile-composer.h"

#include <glib/gi18n.h>

/* These flags move with the tile. The game finds the others by their cell, whatever the layer's offset. */
#define FLAGS_OF_THE_TILE (BL_FLAG_CLOSE | BL_FLAG_PICKUP)

/* This collects the tiles of one layer that lie on a cell of the merged one. */
typedef struct
{
  const BlLayerMerge *merge;
  int source;
  BlPoint cell;
  GArray *parts;
} Visit;

static guint16
flags_of (const BlLayerMerge *merge, int source, BlCell cell)
{
  return bl_project_cell_flags (merge->project, merge->sources[source].layer, cell);
}

static void
add_part (const BlPlacement *tile, gpointer data)
{
  const Visit *visit = data;
  BlRect square = bl_layer_merge_square (visit->merge, visit->cell);
  BlPoint home = bl_layer_merge_home (visit->merge, visit->source, tile);
  BlRect shown = bl_rect_intersect (bl_placement_get_shown (tile), square);
  BlTilePart part = {
    { tile->cell.tile, tile->cell.tileset, tile->cell.flips,
      .flags = flags_of (visit->merge, visit->source, tile->cell) & FLAGS_OF_THE_TILE },
    { tile->bounds.x - square.x, tile->bounds.y - square.y, tile->bounds.width, tile->bounds.height },
    { shown.x - square.x, shown.y - square.y, shown.width, shown.height },
    home.x == visit->cell.x && home.y == visit->cell.y,
  };

  g_array_append_val (visit->parts, part);
}

/* Gives the tile that a cell keeps, with its new offset, and returns the flags that move with it. */
static guint16
find_kept_tile (const BlLayerMerge *merge, BlPoint home, BlCell *cell)
{
  guint16 flags = 0;

  for (int source = BL_MERGE_LOWER; source < BL_MERGE_SOURCES; source++)
    {
      BlCell own = bl_layer_merge_get_cell (merge, source, home);
      BlPlacement tile;

      if (!bl_layer_merge_find_tile (merge, source, home, &tile))
        {
          /* One that has no picture now may get it back when its sheet is reloaded. */
          if (cell->tileset != 0 || own.tileset == 0 || !merge->sources[source].gives_tiles)
            continue;
          *cell = own;
          flags = flags_of (merge, source, own) & FLAGS_OF_THE_TILE;
        }
      else if (!(*bl_layer_merge_state (merge, (BlPoint){ tile.column, tile.row })
                 & BL_MERGE_FLATTENED (source)))
        {
          *cell = own;
          cell->offset_x = (gint8) (own.offset_x + merge->sources[source].pixels.x);
          cell->offset_y = (gint8) (own.offset_y + merge->sources[source].pixels.y);
          flags = flags_of (merge, source, own) & FLAGS_OF_THE_TILE;
        }
    }
  return flags;
}

/* Returns the flags that a cell gets whatever its tile is. A pickup with nothing to draw stays in its cell
 * too. */
static guint16
find_ground_flags (const BlLayerMerge *merge, BlPoint cell)
{
  guint16 flags = 0;

  for (int source = BL_MERGE_LOWER; source < BL_MERGE_SOURCES; source++)
    {
      const BlLayerMergeSource *from = &merge->sources[source];
      BlCell own = bl_grid_get (from->layer->grid, cell.x, cell.y);
      BlCell arriving = bl_layer_merge_get_cell (merge, source, cell);
      gboolean has_tile = from->gives_tiles && own.tileset != 0;

      flags |= flags_of (merge, source, own) & ~(has_tile ? FLAGS_OF_THE_TILE : BL_FLAG_CLOSE);
      if (from->gives_tiles && arriving.tileset != 0)
        flags |= flags_of (merge, source, arriving) & BL_FLAG_PICKUP;
    }
  return flags;
}

/* Returns the cell, changed so that exactly these flags hold for it in the merged layer. */
static BlCell
with_flags (const BlLayerMerge *merge, BlCell cell, guint16 flags)
{
  gboolean is_new_tile = cell.tileset != 0 && bl_project_cell_tileset (merge->project, cell) == NULL;
  guint16 held =
      is_new_tile ? merge->merged->flags : bl_project_cell_flags (merge->project, merge->merged, cell);

  if (held & ~flags)
    {
      cell.ignores_defaults = TRUE;
      cell.flags = flags;
    }
  else
    cell.flags |= flags & ~held;
  return cell;
}

static gboolean
merge_cell (BlLayerMerge *merge, BlTileComposer *composer, GArray *parts, BlPoint home, GError **error)
{
  BlCell cell = { 0 };
  guint16 ground_flags = find_ground_flags (merge, home);
  guint16 tile_flags;

  if (*bl_layer_merge_state (merge, home) & BL_MERGE_COMPOSED)
    {
      g_array_set_size (parts, 0);
      for (Visit visit = { merge, BL_MERGE_LOWER, home, parts }; visit.source < BL_MERGE_SOURCES;
           visit.source++)
        if (merge->sources[visit.source].gives_tiles)
          bl_layer_foreach_placement (merge->project, merge->level, merge->sources[visit.source].layer,
                                      bl_layer_merge_square (merge, home), add_part, &visit);
      if (!bl_tile_composer_find (composer, parts, &cell, error))
        return FALSE;
      tile_flags = cell.flags;
      cell.flags = 0;
    }
  else
    tile_flags = find_kept_tile (merge, home, &cell);
  if (cell.tileset != 0 && (ground_flags & ~tile_flags & BL_FLAG_PICKUP))
    return bl_fail (error, BL_ERROR_UNSUPPORTED,
                    _ ("a pickup meets another tile, which would vanish with it"));
  cell = with_flags (merge, cell, ground_flags | tile_flags);
  if (!bl_cell_is_empty (cell))
    bl_grid_set (merge->merged->grid, home.x, home.y, cell);
  return TRUE;
}

static BlLayer *
copy_moved_back (const BlLayer *layer, BlPoint by)
{
  BlLayer *copy = bl_shared_copy (layer);

  copy->offset_x -= by.x;
  copy->offset_y -= by.y;
  return copy;
}

gboolean
bl_layer_merge_cells (const BlProject *project, const BlLevel *level, const BlLayer *lower,
                      const BlLayer *upper, BlLayer *merged, BlTileset **new_tiles, GError **error)
{
  const BlPlayfield *playfield = bl_level_get_playfield (level, lower->playfield);
  const BlLayer *base = lower->is_marker && !upper->is_marker ? upper : lower;
  /* On an axis that repeats, an offset only rotates the period, so it is taken out here and put back at the
   * end. */
  BlPoint turn = { playfield->repeat_width > 0 ? base->offset_x : 0,
                   playfield->repeat_height > 0 ? base->offset_y : 0 };
  g_autoptr (BlLayer) turned_lower = copy_moved_back (lower, turn);
  g_autoptr (BlLayer) turned_upper = copy_moved_back (upper, turn);
  g_autofree guint8 *states = g_malloc ((gsize) level->width * level->height);
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (BlPoint));
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (BlTilePart));
  g_autoptr (BlTileComposer) composer = bl_tile_composer_new (project, level->cell_width, level->cell_height);
  BlLayerMerge merge = {
    project,
    level,
    playfield,
    merged,
    .sources = { { turned_lower, base == lower }, { turned_upper, !upper->is_marker || lower->is_marker } },
    .states = states,
    .waiting = waiting,
  };

  bl_shared_unref (merged->grid);
  merged->grid = bl_grid_new (level->width, level->height);
  merged->flags = base->flags;
  bl_layer_merge_plan (&merge, (BlPoint){ base->offset_x - turn.x, base->offset_y - turn.y });
  /* Without an offset, a layer has a cell for every pixel of the level. */
  if (merge.leaves_gaps)
    bl_layer_merge_plan (&merge, (BlPoint){ 0 });
  if (merge.loses_tiles || merge.leaves_gaps)
    return bl_fail (error, BL_ERROR_UNSUPPORTED,
                    _ ("Tiles that an offset has moved out of sight would be lost: give the two layers the "
                       "same offset first"));
  for (BlPoint cell = { 0 }; cell.y < level->height; cell.y++)
    for (cell.x = 0; cell.x < level->width; cell.x++)
      if (!merge_cell (&merge, composer, parts, cell, error))
        {
          g_prefix_error (error, _ ("The layers cannot be merged at cell %d, %d: "), cell.x, cell.y);
          return FALSE;
        }
  merged->offset_x += turn.x;
  merged->offset_y += turn.y;
  *new_tiles = bl_tile_composer_make_tileset (composer, "");
  return TRUE;
}
