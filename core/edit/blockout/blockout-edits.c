/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/edit/blockout/blockout-edits.h"

#include "core/base/error.h"
#include "core/edit/art/art-slicing.h"
#include "core/edit/blockout/materials.h"
#include "core/edit/capacity.h"
#include "core/edit/layers/layer-edits.h"
#include "core/edit/tools/area-edits.h"
#include "core/edit/unique-name.h"
#include "core/model/game/object-pose.h"

#include <glib/gi18n.h>

/* The Amiga has these colours exactly. */
static const BlMaterial stock_materials[] = {
  { N_ ("Rock"), 0x778899, BL_FLAG_SOLID },    { N_ ("Platform"), 0xcc8844, BL_FLAG_ONE_WAY },
  { N_ ("Ladder"), 0xeedd55, BL_FLAG_LADDER }, { N_ ("Water"), 0x3377dd, 0 },
  { N_ ("Hazard"), 0xdd3344, BL_FLAG_HAZARD },
};

static gboolean
provide_materials (BlProject *project, const BlLevel *level, GError **error)
{
  if (bl_project_find_blockout_tileset (project, level->cell_width, level->cell_height) >= 0)
    return TRUE;

  int index = bl_project_add_blockout_tileset (project, _ ("Materials"), level->cell_width,
                                               level->cell_height, error);

  for (guint i = 0; index >= 0 && i < G_N_ELEMENTS (stock_materials); i++)
    bl_project_add_material (
        project, index,
        (BlMaterial){ _ (stock_materials[i].name), stock_materials[i].colour, stock_materials[i].flags },
        NULL);
  return index >= 0;
}

/* Flags count only in a playfield that follows the camera. Returns 0 if no tile layer is in one. */
static guint
find_ground (const BlLevel *level)
{
  for (guint i = level->layers->len; i-- > 0;)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      if (layer->kind == BL_LAYER_TILES
          && bl_playfield_follows_camera (bl_level_get_playfield (level, layer->playfield)))
        return layer->id;
    }
  return 0;
}

guint
bl_project_start_blockout (BlProject *project, guint level_index, GError **error)
{
  const BlLevel *level = bl_project_get_level (project, level_index);

  if (!bl_project_has_capacity_for_layer (project, level, BL_LAYER_TILES, error)
      || !provide_materials (project, level, error))
    return 0;

  BlLevel *edited = bl_project_edit_level (project, level_index);
  BlLayer *layer = bl_layer_new_tiles (_ ("Blockout"), edited->width, edited->height);

  bl_properties_set (&layer->properties, BL_BLOCKOUT_PROPERTY, BL_PROPERTY_BOOL, "true");
  return bl_level_insert_layer_above (edited, find_ground (edited), layer);
}

/* Returns the tileset of the first tile that `is_material` or is not; failing that, of any; or NULL. Only the
 * first chunk with tiles is searched, since the editor asks after every edit. */
static const BlTileset *
find_first_tileset (const BlProject *project, const BlGrid *grid, gboolean is_material)
{
  const BlTileset *found = NULL;

  for (int chunk = 0; found == NULL && chunk < grid->chunk_columns * grid->chunk_rows; chunk++)
    {
      BlSpan span = bl_grid_chunk_span (grid, chunk);

      for (int i = 0; span.cells != NULL && i < BL_CHUNK_CELLS; i++)
        {
          BlCell cell = bl_span_get (span, i);

          if (cell.tileset != 0 && (found == NULL || found->is_blockout != is_material))
            found = bl_project_cell_tileset (project, cell);
        }
    }
  return found;
}

int
bl_layer_find_materials (const BlProject *project, const BlLevel *level, const BlLayer *layer)
{
  if (layer->kind != BL_LAYER_TILES || layer->auto_layer != NULL)
    return -1;
  for (guint i = 0; i < level->layers->len; i++)
    if (bl_layer_get_blockout (bl_level_get_layer (level, i)) == layer->id)
      return bl_project_tileset_index (
          project,
          bl_project_find_auto_tiler (project, bl_level_get_layer (level, i)->auto_layer->tiler)->tileset);

  gboolean has_property = bl_layer_has_blockout_property (layer);
  int any = bl_project_find_blockout_tileset (project, level->cell_width, level->cell_height);
  const BlTileset *tileset = any < 0 ? NULL : find_first_tileset (project, layer->grid, has_property);

  if (tileset != NULL)
    return tileset->is_blockout ? bl_project_tileset_index (project, tileset->id) : -1;
  return has_property ? any : -1;
}

const BlLayer *
bl_level_find_blockout (const BlProject *project, const BlLevel *level, const BlLayer *current)
{
  if (current != NULL && current->auto_layer != NULL)
    return bl_level_get_layer (level, bl_level_find_layer (level, current->auto_layer->blockout));
  if (current != NULL && bl_layer_find_materials (project, level, current) >= 0)
    return current;
  for (guint i = level->layers->len; i-- > 0;)
    if (bl_layer_find_materials (project, level, bl_level_get_layer (level, i)) >= 0)
      return bl_level_get_layer (level, i);
  return NULL;
}

GPtrArray *
bl_level_list_auto_layers (const BlLevel *level, guint blockout)
{
  GPtrArray *layers = g_ptr_array_new ();

  for (guint i = 0; i < level->layers->len; i++)
    if (bl_layer_get_blockout (bl_level_get_layer (level, i)) == blockout)
      g_ptr_array_add (layers, level->layers->pdata[i]);
  return layers;
}

static gboolean
has_tiler_named (gconstpointer data, const char *name)
{
  const BlProject *project = data;

  for (guint i = 0; i < project->auto_tilers->len; i++)
    if (g_str_equal (bl_project_get_auto_tiler (project, i)->name, name))
      return TRUE;
  return FALSE;
}

static guint
add_tiler (BlProject *project, guint tileset)
{
  g_autofree char *name = bl_make_unique_name (_ ("Auto tiles"), has_tiler_named, project);
  guint id = 1;

  while (bl_project_find_auto_tiler (project, id) != NULL)
    id++;
  g_ptr_array_add (project->auto_tilers, bl_auto_tiler_new (id, name, tileset));
  return id;
}

guint
bl_project_add_auto_layer (BlProject *project, guint level_index, guint blockout, guint tiler, GError **error)
{
  const BlLevel *before = bl_project_get_level (project, level_index);
  int index = bl_level_find_layer (before, blockout);
  int materials = bl_layer_find_materials (project, before, bl_level_get_layer (before, index));

  g_return_val_if_fail (materials >= 0, 0);
  if (tiler == 0 && project->auto_tilers->len == BL_MAX_AUTO_TILERS)
    return bl_fail (error, BL_ERROR_LIMIT, _ ("A project can have %d auto-tilers"), BL_MAX_AUTO_TILERS);
  if (!bl_project_has_capacity_for_layer (project, before, BL_LAYER_TILES, error))
    return 0;
  if (tiler == 0)
    tiler = add_tiler (project, bl_project_get_tileset (project, materials)->id);

  BlLevel *level = bl_project_edit_level (project, level_index);
  BlLayer *source = bl_level_edit_layer (level, index);
  g_autoptr (GPtrArray) others = bl_level_list_auto_layers (level, blockout);
  const BlLayer *below = others->len == 0 ? source : others->pdata[others->len - 1];
  BlLayer *layer =
      bl_layer_new_tiles (bl_project_find_auto_tiler (project, tiler)->name, level->width, level->height);

  source->is_marker = TRUE;
  layer->offset_x = source->offset_x;
  layer->offset_y = source->offset_y;
  layer->auto_layer = bl_auto_layer_new (level, blockout, tiler);
  /* Rules of two auto-tilers have the same ids, and should not have the same luck. */
  layer->auto_layer->seed = others->len;
  return bl_level_insert_layer_above (level, below->id, layer);
}

guint
bl_project_count_auto_layers (const BlProject *project, guint tiler)
{
  guint count = 0;

  for (guint i = 0; i < project->levels->len; i++)
    for (guint j = 0; j < bl_project_get_level (project, i)->layers->len; j++)
      {
        const BlAutoLayer *layer = bl_level_get_layer (bl_project_get_level (project, i), j)->auto_layer;

        count += layer != NULL && layer->tiler == tiler;
      }
  return count;
}

void
bl_project_remove_unused_auto_tilers (BlProject *project)
{
  for (guint i = project->auto_tilers->len; i-- > 0;)
    if (bl_project_count_auto_layers (project, bl_project_get_auto_tiler (project, i)->id) == 0)
      g_ptr_array_remove_index (project->auto_tilers, i);
}

gboolean
bl_layer_give_back_cells (BlLayer *layer, const BlSelection *area)
{
  g_autoptr (BlSelection) all = area == NULL ? bl_selection_new_painted (layer->auto_layer->by_hand) : NULL;

  return bl_area_erase (bl_shared_edit (&bl_layer_edit_auto_layer (layer)->by_hand),
                        area == NULL ? all : area);
}

gboolean
bl_cell_shows_art (const BlProject *project, BlCell cell)
{
  const BlTileset *tileset = bl_project_cell_tileset (project, cell);
  const BlTile *tile = bl_project_cell_tile (project, cell);

  if (tile == NULL || tileset->is_blockout)
    return FALSE;
  return tile->frames != NULL || !bl_image_box_is_clear (tileset->sheet, tile->box);
}

void
bl_auto_rule_add_stamp (BlAutoRule *rule, const BlProject *project, const BlGrid *stamp)
{
  rule->prefab = 0;
  for (int i = 0;
       stamp != NULL && i < stamp->width * stamp->height && rule->tiles->len < BL_MAX_AUTO_RULE_TILES; i++)
    {
      BlCell cell = bl_grid_get (stamp, i % stamp->width, i / stamp->width);

      if (bl_cell_shows_art (project, cell))
        g_array_append_val (rule->tiles, cell);
    }
}
