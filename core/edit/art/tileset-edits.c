/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/art/tileset-edits.h"
#include "core/edit/blockout/auto-references.h"
#include "core/model/level/prefab.h"
#include "core/model/level/tile-placement.h"

typedef struct Change
{
  /* Returns what a cell of the tileset becomes. */
  BlCell (*change) (BlCell cell, const BlLevel *level, const struct Change *change);
  const BlTileset *tileset;
  const guint16 *ids;
} Change;

static BlCell
change_cell (const Change *change, BlCell cell, const BlLevel *level)
{
  return cell.tileset == change->tileset->id ? change->change (cell, level, change) : cell;
}

static void
change_cells (BlProject *project, guint level_index, guint layer_index, const Change *change)
{
  const BlLevel *level = bl_project_get_map (project, level_index);
  g_autoptr (BlGrid) before = bl_shared_ref (bl_level_get_layer (level, layer_index)->grid);
  BlGrid *after = NULL;
  int length;

  for (int row = 0; row < before->height; row++)
    for (int column = 0; column < before->width; column += length)
      {
        BlSpan span = bl_grid_span (before, column, row, &length);

        for (int i = 0; span.cells != NULL && i < length; i++)
          {
            BlCell cell = change_cell (change, bl_span_get (span, i), level);

            if (bl_cell_equal (cell, bl_span_get (span, i)))
              continue;
            if (after == NULL)
              after = bl_layer_edit_grid (
                  bl_level_edit_layer (bl_project_edit_map (project, level_index), layer_index));
            bl_grid_set (after, column + i, row, cell);
          }
      }
}

static void
change_objects (BlProject *project, guint level_index, guint layer_index, const Change *change)
{
  BlLevel *level = bl_project_edit_map (project, level_index);
  BlLayer *layer = bl_level_edit_layer (level, layer_index);

  for (guint i = 0; i < layer->objects->len; i++)
    {
      BlCell before = bl_layer_get_object (layer, i)->tile;
      BlCell after = change_cell (change, before, level);

      if (!bl_cell_equal (before, after))
        bl_layer_edit_object (layer, i)->tile = after;
    }
}

static void
change_levels (BlProject *project, Change change)
{
  for (guint i = 0; i < bl_project_count_maps (project); i++)
    for (guint layer = 0; layer < bl_project_get_map (project, i)->layers->len; layer++)
      if (bl_level_get_layer (bl_project_get_map (project, i), layer)->kind == BL_LAYER_TILES)
        change_cells (project, i, layer, &change);
      else
        change_objects (project, i, layer, &change);
}

static BlCell
empty_cell (BlCell cell, const BlLevel *level, const Change *change)
{
  return (BlCell){ 0 };
}

static void
remove_frames (BlSprite *sprite, guint tileset_id)
{
  for (guint i = 0; i < sprite->animations->len; i++)
    {
      GArray *frames = bl_sprite_edit_animation (sprite, i)->frames;

      for (guint j = frames->len; j-- > 0;)
        if (g_array_index (frames, BlFrame, j).tileset == tileset_id)
          g_array_remove_index (frames, j);
    }
}

/* Nothing may go on naming the tileset, since its id is given again once the ids have gone round. */
void
bl_project_remove_tileset (BlProject *project, guint index)
{
  g_autoptr (BlTileset) tileset = bl_project_steal_tileset (project, index);

  change_levels (project, (Change){ empty_cell, tileset });
  for (guint i = 0; i < project->sprites->len; i++)
    remove_frames (bl_project_edit_sprite (project, i), tileset->id);
  for (guint i = 0; i < project->imports->len; i++)
    {
      g_autoptr (BlImportRecord) record = project->imports->pdata[i];

      project->imports->pdata[i] = bl_import_record_without_tileset (record, tileset->id);
    }
}

static BlCell
renumber_cell (BlCell cell, const BlLevel *level, const Change *change)
{
  if (cell.tile < change->tileset->tiles->len)
    cell.tile = change->ids[cell.tile];
  return cell;
}

static BlCell
change_rule_tile (BlCell cell, gconstpointer change)
{
  return change_cell (change, cell, NULL);
}

void
bl_project_renumber_tiles (BlProject *project, guint index, const guint16 *ids)
{
  Change change = { renumber_cell, bl_project_get_tileset (project, index), ids };

  change_levels (project, change);
  bl_project_change_rule_tiles (project, change_rule_tile, &change);
}

void
bl_project_move_tileset (BlProject *project, guint from, guint to)
{
  bl_project_insert_tileset (project, to, bl_project_steal_tileset (project, from));
}

gboolean
bl_tileset_is_on_grid (const BlTileset *tileset)
{
  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlRect box = bl_tileset_get_tile (tileset, id)->box;

      if (!bl_rect_is_empty (box)
          && (box.width != tileset->tile_width || box.height != tileset->tile_height
              || (box.x - tileset->margin) % (box.width + tileset->spacing) != 0
              || (box.y - tileset->margin) % (box.height + tileset->spacing) != 0))
        return FALSE;
    }
  return TRUE;
}

static BlCell
limit_offset (BlCell cell, const BlLevel *level, const Change *change)
{
  int limit = bl_offset_limit (change->tileset, level);

  cell.offset_x = CLAMP (cell.offset_x, -limit, limit);
  cell.offset_y = CLAMP (cell.offset_y, -limit, limit);
  return cell;
}

gboolean
bl_project_regrid_tileset (BlProject *project, guint index, BlSheetGrid grid, GError **error)
{
  BlTileset *tileset = bl_project_edit_tileset (project, index);

  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlRect *box = &bl_tileset_edit_tile (tileset, id)->box;
      int column = (box->x - tileset->margin) / (tileset->tile_width + tileset->spacing);
      int row = (box->y - tileset->margin) / (tileset->tile_height + tileset->spacing);
      BlRect moved = { grid.margin + column * (grid.tile_width + grid.spacing),
                       grid.margin + row * (grid.tile_height + grid.spacing), grid.tile_width,
                       grid.tile_height };
      gboolean fits =
          moved.x + moved.width <= tileset->sheet->width && moved.y + moved.height <= tileset->sheet->height;

      *box = fits && !bl_rect_is_empty (*box) ? moved : (BlRect){ 0 };
    }
  tileset->tile_width = grid.tile_width;
  tileset->tile_height = grid.tile_height;
  tileset->margin = grid.margin;
  tileset->spacing = grid.spacing;
  change_levels (project, (Change){ limit_offset, tileset });
  return bl_tileset_cut (tileset, error);
}

void
bl_tileset_set_frames (BlTileset *tileset, guint id, const BlTileFrame *frames, guint count)
{
  BlTile *tile = bl_tileset_edit_tile (tileset, id);
  GArray *copy =
      count == 0 ? NULL : g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *frames), frames, count);

  g_clear_pointer (&tile->frames, g_array_unref);
  tile->frames = copy;
}

guint
bl_tile_frames_at (const BlTileFrame *frames, guint count, gint64 milliseconds)
{
  gint64 period = 0;
  guint at = 0;

  for (guint i = 0; i < count; i++)
    period += frames[i].milliseconds;
  for (gint64 left = period == 0 ? -1 : milliseconds % period; left >= frames[at].milliseconds; at++)
    left -= frames[at].milliseconds;
  return frames[at].tile;
}
