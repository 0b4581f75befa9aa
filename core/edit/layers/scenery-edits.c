/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/layers/scenery-edits.h"

#include "core/edit/layers/layer-edits.h"
#include "core/edit/objects/object-edits.h"
#include "core/model/game/behaviour.h"
#include "core/model/level/tile-placement.h"

#include <glib/gi18n.h>

typedef struct
{
  const BlProject *project;
  const BlLayer *layer;
  GArray *placements;
} Gathering;

static void
gather (const BlPlacement *placement, gpointer data)
{
  const Gathering *gathering = data;
  BlCell cell = placement->cell;

  if ((cell.offset_x != 0 || cell.offset_y != 0)
      && MAX (placement->bounds.width, placement->bounds.height) <= BL_MAX_FRAME_SIDE
      && !(bl_project_cell_flags (gathering->project, gathering->layer, cell) & BL_FLAG_PICKUP))
    g_array_append_vals (gathering->placements, placement, 1);
}

static GArray *
list_scenery (const BlProject *project, const BlLevel *level, const BlLayer *layer)
{
  const BlPlayfield *playfield = bl_level_get_playfield (level, layer->playfield);
  Gathering gathering = { project, layer, g_array_new (FALSE, FALSE, sizeof (BlPlacement)) };

  if (layer->kind == BL_LAYER_TILES && bl_playfield_follows_camera (playfield)
      && !bl_playfield_repeats (playfield))
    bl_layer_foreach_placement (project, level, layer, bl_level_bounds (level), gather, &gathering);
  return gathering.placements;
}

guint
bl_layer_count_scenery (const BlProject *project, const BlLevel *level, const BlLayer *layer)
{
  g_autoptr (GArray) placements = list_scenery (project, level, layer);

  return placements->len;
}

static BlObject *
make_actor (const BlPlacement *placement, guint id)
{
  BlObject *actor = bl_object_new (id, BL_SHAPE_RECTANGLE);
  BlCell cell = placement->cell;

  bl_set_string (&actor->type, bl_behaviour_info (BL_BEHAVIOUR_SCENERY)->type);
  actor->tile = (BlCell){ .tile = cell.tile, .tileset = cell.tileset, .flips = cell.flips };
  actor->x = placement->bounds.x - placement->tileset->offset_x;
  actor->y = placement->bounds.y - placement->tileset->offset_y;
  actor->width = placement->bounds.width;
  actor->height = placement->bounds.height;
  return actor;
}

guint
bl_project_make_scenery (BlProject *project, guint level_index, guint layer_id, GError **error)
{
  guint id = bl_project_add_layer (project, level_index, layer_id, BL_LAYER_OBJECTS, error);

  if (id == 0)
    return 0;

  BlLevel *level = bl_project_edit_level (project, level_index);
  BlLayer *cells = bl_level_edit_layer (level, bl_level_find_layer (level, layer_id));
  BlLayer *actors = bl_level_edit_layer (level, bl_level_find_layer (level, id));
  g_autoptr (GArray) placements = list_scenery (project, level, cells);
  g_autofree char *name = g_strdup_printf (_ ("%s (actors)"), cells->name);
  guint first_id = bl_level_next_object_id (level);

  bl_set_string (&actors->name, name);
  actors->visible = cells->visible;
  actors->is_marker = cells->is_marker;
  actors->left_out = cells->left_out;
  for (guint i = 0; i < placements->len; i++)
    {
      const BlPlacement *placement = &g_array_index (placements, BlPlacement, i);
      BlCell rest = { .flags = bl_project_cell_flags (project, cells, placement->cell) & ~BL_FLAG_CLOSE };

      g_ptr_array_add (actors->objects, make_actor (placement, first_id + i));
      bl_grid_set (bl_layer_edit_grid (cells), placement->column, placement->row, rest);
    }
  return id;
}
