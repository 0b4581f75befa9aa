/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs the steps of the conversion, for each level of a file. */
#include "core/formats/tiled/convert/convert.h"
#include "core/edit/mapping/mapping.h"
#include "core/formats/tiled/convert/redraw.h"

static int
compare_first_gids (gconstpointer a, gconstpointer b)
{
  return (int) (*(BlTiledTileset *const *) a)->first_gid - (int) (*(BlTiledTileset *const *) b)->first_gid;
}

static gboolean
is_blank (const BlProject *project, BlCell cell)
{
  const BlTile *tile = bl_project_cell_tile (project, cell);

  for (int y = 0; tile != NULL && y < tile->box.height; y++)
    for (int x = 0; x < tile->box.width; x++)
      if (!(bl_image_row (bl_project_cell_tileset (project, cell)->sheet, tile->box.y + y)[tile->box.x + x]
            & BL_PIXEL_TRANSPARENT))
        return FALSE;
  return TRUE;
}

static gboolean
shows_anything (const BlProject *project, const BlLevel *level)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);
      g_autoptr (GArray) cells = bl_tiled_list_cells (layer);

      for (guint cell = 0; !layer->is_marker && cell < cells->len; cell++)
        if (!is_blank (project, g_array_index (cells, BlCell, cell)))
          return TRUE;
    }
  return FALSE;
}

/* A map opens without some of its art, as in Tiled. With none left, it would only make a blank game. */
static gboolean
check_missing_art (const BlTiledConverter *converter, GError **error)
{
  BlTiledMap *file = converter->map->file;

  if (file->missing_art == NULL)
    return TRUE;
  for (guint i = 0; i < converter->project->levels->len; i++)
    if (shows_anything (converter->project, bl_project_get_level (converter->project, i)))
      return TRUE;
  g_propagate_error (error, g_steal_pointer (&file->missing_art));
  return FALSE;
}

/* Cells and actors are opaque, upright, and of their tile's size and colours. Whatever is not so in Tiled is
 * drawn into new tiles. The layers are done from the bottom, so all that lies below one is already plain. */
static gboolean
redraw_layers (BlTiledConverter *converter, GError **error)
{
  BlLevel *level = converter->level;
  g_autoptr (GHashTable) scenery = bl_tiled_choose_scenery (converter);

  for (guint index = 0; index < level->layers->len; index++)
    {
      const BlLayer *layer = bl_level_get_layer (level, index);
      const BlTiledOrigin *origin = bl_tiled_get_origin (converter, layer);
      guint id = layer->id;

      if (origin != NULL && origin->undrawn != NULL)
        bl_tiled_draw_loose_tiles (converter, index, origin->undrawn);
      else if (origin != NULL && bl_tiled_layer_needs_redrawing (converter, index))
        bl_tiled_redraw_layer (converter, index, NULL);
      if (origin == NULL || layer->kind != BL_LAYER_OBJECTS)
        continue;
      bl_tiled_convert_scenery (converter, index, scenery);
      if (bl_level_find_layer (level, id) < 0)
        continue;
      index = bl_level_find_layer (level, id);
      bl_tiled_draw_actors (converter, index);
    }
  return bl_task_advance (converter->task, 1, 1, error);
}

/* Rewriting a rule replaces its tileset by a copy. */
static void
find_tilesets_again (BlTiledConverter *converter)
{
  for (BlTiledTilesetEntry *set = converter->sets; set < converter->sets + converter->set_count; set++)
    if (set->number != 0)
      set->tileset = bl_project_edit_tileset (converter->project, set->number - 1);
}

static void
select_level (BlTiledConverter *converter, guint index)
{
  converter->notes = &g_array_index (converter->all_notes, BlTiledLevelNotes, index);
  converter->map = converter->notes->map;
  converter->level =
      index < converter->project->levels->len ? bl_project_edit_level (converter->project, index) : NULL;
}

/* Runs a step for each level in turn. The last one stays selected. */
static gboolean
for_each_level (BlTiledConverter *converter, gboolean (*step) (BlTiledConverter *, GError **), GError **error)
{
  for (guint i = 0; i < converter->all_notes->len; i++)
    {
      select_level (converter, i);
      if (!step (converter, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
settle_roles (BlTiledConverter *converter, GError **error)
{
  bl_tiled_warn_of_idle_rules (converter);
  bl_tiled_find_named_objects (converter);
  bl_tiled_assume_roles (converter);
  return bl_task_advance (converter->task, 0, 1, error);
}

/* What each layer means is settled before anything is drawn, and the colours come last, so that only what the
 * game shows is blended and takes entries of the palette. */
static gboolean
convert (BlTiledConverter *converter, GError **error)
{
  select_level (converter, 0);
  if (converter->map->file == converter->map)
    bl_tiled_read_classes (converter->map, converter->task);
  bl_tiled_complete_properties (converter->map, &converter->map->part, "map");
  if (!bl_tiled_check_skipped (converter, error) || !for_each_level (converter, bl_tiled_survey_level, error)
      || !bl_tiled_read_tilesets (converter, error))
    return FALSE;
  bl_scorpion_translate_properties (converter);
  if (!bl_tiled_convert_tilesets (converter, error)
      || !for_each_level (converter, bl_tiled_cut_image_layers, error)
      || !for_each_level (converter, bl_tiled_convert_level, error))
    return FALSE;
  bl_tiled_find_translucent_tiles (converter);
  bl_scorpion_convert_icons (converter);

  guint first_stock_type = converter->project->types->len;

  bl_import_give_roles (converter->options, converter->project, converter->classed_objects, converter->task);
  find_tilesets_again (converter);
  select_level (converter, 0);
  bl_tiled_settle_tile_rules (converter);
  if (!for_each_level (converter, settle_roles, error) || !check_missing_art (converter, error)
      || !for_each_level (converter, redraw_layers, error))
    return FALSE;
  bl_tiled_report_warnings (converter->map->warnings, converter->map->path, converter->task);
  bl_tiled_merge_colours (converter);
  bl_project_add_placeholders (converter->project, converter->options->mappings, first_stock_type,
                               converter->task);
  return TRUE;
}

static void
clear_notes (gpointer data)
{
  BlTiledLevelNotes *notes = data;

  g_hash_table_unref (notes->origins);
  g_hash_table_unref (notes->tile_objects);
  g_hash_table_unref (notes->object_ids);
  g_hash_table_unref (notes->named_objects);
}

static GArray *
start_notes (BlTiledMap *file)
{
  GArray *all_notes = g_array_new (FALSE, FALSE, sizeof (BlTiledLevelNotes));

  g_array_set_clear_func (all_notes, clear_notes);
  for (guint i = 0; i < MAX (file->levels->len, 1); i++)
    {
      BlTiledLevelNotes notes = { .map = file->levels->len == 0 ? file : file->levels->pdata[i],
                                  .origins = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                                  .tile_objects = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                                  .object_ids = g_hash_table_new (NULL, NULL),
                                  .named_objects = g_hash_table_new (NULL, NULL) };

      g_array_append_val (all_notes, notes);
    }
  return all_notes;
}

BlProject *
bl_tiled_convert (BlTiledMap *map, const BlImportOptions *options, BlTask *task, GError **error)
{
  g_autoptr (BlProject) project = bl_project_new ();
  g_autoptr (GArray) all_notes = start_notes (map);
  g_autoptr (GHashTable) type_tiles = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) classed_objects = g_hash_table_new (NULL, NULL);
  g_autofree BlTiledTilesetEntry *sets =
      g_new0 (BlTiledTilesetEntry, map->tilesets->len + 1); /* never NULL */
  g_autoptr (GHashTable) translucent_tiles = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) painters =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) bl_tiled_painter_free);
  g_autoptr (GPtrArray) art = g_ptr_array_new_with_free_func ((GDestroyNotify) bl_art_free);
  g_autoptr (GHashTable) image_layers = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  BlTiledConverter converter = { .all_notes = all_notes,
                                 .options = options,
                                 .art = art,
                                 .image_layers = image_layers,
                                 .task = task,
                                 .project = project,
                                 .sets = sets,
                                 .set_count = map->tilesets->len,
                                 .translucent_tiles = translucent_tiles,
                                 .painters = painters,
                                 .type_tiles = type_tiles,
                                 .classed_objects = classed_objects };

  g_ptr_array_sort (map->tilesets, compare_first_gids);
  for (guint i = 0; i < map->tilesets->len; i++)
    sets[i].tiled = map->tilesets->pdata[i];
  return convert (&converter, error) ? g_steal_pointer (&project) : NULL;
}
