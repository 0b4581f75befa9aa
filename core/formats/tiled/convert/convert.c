/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs the steps of the conversion, and makes the levels and their layers. Groups are flattened. */
#include "core/formats/tiled/convert/convert.h"
#include "core/edit/mapping/mapping.h"
#include "core/formats/tiled/convert/redraw.h"
#include "core/model/game/object-pose.h"

#include <glib/gi18n.h>

/* A layer's settings, combined with those of the groups around it. */
typedef struct
{
  double offset_x;
  double offset_y;
  double parallax_x;
  double parallax_y;
  BlTiledStyle style;
  guint losses;
} Inherited;

static gboolean
is_skipped (const BlImportOptions *options, const BlTiledLayer *layer)
{
  for (; layer != NULL; layer = layer->group)
    if (bl_import_skips (options, layer->part.name))
      return TRUE;
  return FALSE;
}

static void
note_use (const BlTiledConverter *converter, guint32 gid, BlTiledUse use)
{
  BlTiledTilesetEntry *set = bl_tiled_find_tileset (converter, gid);

  if (set == NULL)
    return;

  guint id = (gid & BL_GID_TILE) - set->tiled->first_gid;

  set->uses |= use;
  if (use == BL_USE_KEPT && id < BL_MAX_TILES)
    set->last_id = MAX (set->last_id, id);
}

static void
note_uses (BlTiledConverter *converter, const BlTiledLayer *layer, BlTiledUse use)
{
  for (guint i = 0; i < layer->gids->count; i++)
    note_use (converter, layer->gids->values[i], use);
  for (guint i = 0; i < layer->loose_tiles->len; i++)
    note_use (converter, g_array_index (layer->loose_tiles, BlTiledLooseTile, i).gid, use);
  for (guint i = 0; i < layer->chunks->len; i++)
    {
      const BlTiledChunk *chunk = &g_array_index (layer->chunks, BlTiledChunk, i);

      for (gsize cell = 0; chunk->unnumbered != NULL && cell < bl_tiled_count_cells (chunk); cell++)
        note_use (converter, chunk->unnumbered[cell], use);
    }
  for (guint i = 0; i < layer->objects->len; i++)
    {
      const BlTiledObject *object = layer->objects->pdata[i];

      note_use (converter, object->gid, use);
      converter->notes->last_object_id = MAX (converter->notes->last_object_id, object->id);
    }
}

static gboolean
refuse_layers (const BlTiledMap *map, GError **error)
{
  return bl_fail (error, BL_ERROR_LIMIT, _ ("%s: the map has more than %d layers"), map->path, BL_MAX_LAYERS);
}

static gboolean
check_skipped (const BlTiledConverter *converter, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint level = 0; level < converter->all_notes->len; level++)
    {
      const GPtrArray *layers = g_array_index (converter->all_notes, BlTiledLevelNotes, level).map->layers;

      for (guint i = 0; i < layers->len; i++)
        if (g_hash_table_add (seen, ((BlTiledPart *) layers->pdata[i])->name))
          g_ptr_array_add (names, ((BlTiledPart *) layers->pdata[i])->name);
    }
  return bl_import_check_skipped (converter->options, names, converter->map->path, error);
}

/* Finds which tiles are used, and refuses what it can before any picture is read. */
static gboolean
survey (BlTiledConverter *converter, GError **error)
{
  const BlTiledMap *map = converter->map;
  guint kept = 0;

  if (map->is_infinite && !bl_tiled_measure_infinite_map (converter, error))
    return FALSE;
  for (guint i = 0; i < map->layers->len; i++)
    {
      BlTiledLayer *layer = map->layers->pdata[i];
      BlTiledUse use = is_skipped (converter->options, layer) ? BL_USE_SKIPPED : BL_USE_KEPT;

      bl_tiled_complete_properties (map, &layer->part, "layer");
      note_uses (converter, layer, use);
      if (use == BL_USE_SKIPPED || layer->kind == BL_TILED_GROUP)
        continue;
      if (bl_properties_find (layer->part.properties, BL_TILED_ROLE) == NULL && ++kept > BL_MAX_LAYERS)
        return refuse_layers (map, error);
      converter->cell_count += layer->kind == BL_TILED_OBJECTS ? 0 : map->width * map->height;
      if (converter->cell_count > BL_MAX_PROJECT_CELLS)
        return bl_fail (error, BL_ERROR_LIMIT, _ ("%s: the map has more than %d cells"), map->path,
                        BL_MAX_PROJECT_CELLS);
    }
  converter->notes->spare_layers = BL_MAX_LAYERS - kept;
  return TRUE;
}

/* A group does not hand down its blend mode. */
static Inherited
inherit (const BlTiledLayer *tiled, BlLayer *layer)
{
  Inherited sum = tiled->group == NULL
                      ? (Inherited){ .parallax_x = 1, .parallax_y = 1, .style = BL_TILED_PLAIN_STYLE }
                      : inherit (tiled->group, layer);

  sum.offset_x += tiled->offset_x;
  sum.offset_y += tiled->offset_y;
  sum.parallax_x = CLAMP (sum.parallax_x * tiled->parallax_x, -BL_MAX_PARALLAX, BL_MAX_PARALLAX);
  sum.parallax_y = CLAMP (sum.parallax_y * tiled->parallax_y, -BL_MAX_PARALLAX, BL_MAX_PARALLAX);
  sum.style = (BlTiledStyle){ sum.style.opacity * tiled->style.opacity,
                              bl_tiled_tint (sum.style.tint, tiled->style.tint), tiled->style.mode };
  sum.losses |= tiled->part.losses;
  if (!tiled->visible || tiled->style.opacity <= 0)
    bl_layer_make_hidden_marker (layer);
  layer->locked = layer->locked || tiled->locked;
  bl_tiled_take_properties (&tiled->part, &layer->properties, &layer->flags);
  if (tiled->kind == BL_TILED_GROUP && bl_properties_count (layer->properties) < BL_MAX_PROPERTIES)
    bl_properties_set (&layer->properties, "group", BL_PROPERTY_STRING, tiled->part.name);
  return sum;
}

static gboolean
cut_image_layers (BlTiledConverter *converter, GError **error)
{
  const BlTiledMap *map = converter->map;

  for (guint i = 0; i < map->layers->len; i++)
    {
      BlTiledLayer *tiled = map->layers->pdata[i];

      if (!bl_tiled_has_image (&tiled->image) || is_skipped (converter->options, tiled))
        continue;

      g_autoptr (BlLayer) unused = bl_layer_new_objects ("");
      Inherited sum = inherit (tiled, unused);
      BlPoint offset = {
        bl_tiled_round (sum.offset_x - converter->notes->origin.x * map->tile_width, &tiled->part.losses),
        bl_tiled_round (sum.offset_y - converter->notes->origin.y * map->tile_height, &tiled->part.losses)
      };

      if (!bl_tiled_cut_image_layer (converter, tiled, offset, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
can_show_tiles (const BlLayer *layer)
{
  for (guint i = 0; layer->kind == BL_LAYER_OBJECTS && i < layer->objects->len; i++)
    if (bl_layer_get_object (layer, i)->tile.tileset != 0)
      return TRUE;
  return layer->kind == BL_LAYER_TILES;
}

/* Neighbours with the same factors share a playfield. The machines have few, so markers never start one. */
static void
choose_playfield (BlLevel *level, BlLayer *layer, BlPlayfield playfield)
{
  BlPlayfield *last = &g_array_index (level->playfields, BlPlayfield, level->playfields->len - 1);
  gboolean is_first = TRUE;

  for (guint i = 0; i + 1 < level->layers->len; i++)
    is_first = is_first && !can_show_tiles (bl_level_get_layer (level, i));
  if (can_show_tiles (layer) && is_first)
    *last = playfield;
  else if (can_show_tiles (layer)
           && (last->parallax_x != playfield.parallax_x || last->parallax_y != playfield.parallax_y
               || last->repeat_width != playfield.repeat_width
               || last->repeat_height != playfield.repeat_height))
    g_array_append_val (level->playfields, playfield);
  layer->playfield = level->playfields->len - 1;
}

/* A blended layer, such as fog, is drawn into a copy of the ground below it, and so must scroll with that. */
static void
scroll_with_ground (const BlTiledConverter *converter, const BlLayer *layer, BlPlayfield *playfield)
{
  const BlLevel *level = converter->level;

  for (guint i = level->layers->len; i-- > 0 && !bl_playfield_follows_camera (playfield);)
    {
      const BlLayer *below = bl_level_get_layer (level, i);

      if (below->is_marker || !can_show_tiles (below))
        continue;
      if (!bl_playfield_follows_camera (bl_level_get_playfield (level, below->playfield)))
        return;
      *playfield = *bl_level_get_playfield (level, below->playfield);
      bl_tiled_warn_of_layer (converter, layer,
                              _ ("it is blended with the layers below it, so it scrolls with them"), 1);
    }
}

static int
take_repeat (BlLayer *layer, const char *name)
{
  int pixels = bl_tiled_get_number (layer->properties, name, BL_MAX_POSITION);

  if (pixels > 0)
    bl_properties_remove (&layer->properties, name);
  return MAX (pixels, 0);
}

static void
take_left_out (BlLayer *layer)
{
  const BlProperty *property = bl_properties_find (layer->properties, BL_TILED_LEFT_OUT);
  g_auto (GStrv) words = g_strsplit (property == NULL ? "" : property->value, " ", -1);

  for (int machine = 0; machine < BL_MACHINE_COUNT; machine++)
    if (g_strv_contains ((const char *const *) words, bl_machine_info (machine)->id))
      layer->left_out |= 1u << machine;
  if (layer->left_out != 0)
    bl_properties_remove (&layer->properties, BL_TILED_LEFT_OUT);
}

/* The picture fills the level, which is all that is seen of a playfield whose factor is 1. */
static void
fill_image_layer (const BlTiledConverter *converter, const BlTiledLayer *tiled, BlLayer *layer,
                  BlPlayfield *playfield)
{
  const BlTiledImageLayer *image_layer = g_hash_table_lookup (converter->image_layers, tiled);

  layer->offset_x = layer->offset_y = 0;
  if (image_layer == NULL)
    return;
  bl_tiled_fill_image_layer (image_layer, layer);
  if (image_layer->columns < image_layer->cells.width && playfield->parallax_x != 1)
    playfield->repeat_width = image_layer->columns * converter->level->cell_width;
  if (image_layer->rows < image_layer->cells.height && playfield->parallax_y != 1)
    playfield->repeat_height = image_layer->rows * converter->level->cell_height;
}

/* Turns the object layers that our TMX export adds back into cells. Returns whether no object is left. */
static gboolean
absorb_exported_objects (BlTiledConverter *converter, BlLayer *layer)
{
  const BlProperty *role = bl_properties_find (layer->properties, BL_TILED_ROLE);

  if (role == NULL || converter->last_tiles == NULL)
    {
      converter->last_tiles = NULL;
      return FALSE;
    }
  if (g_str_equal (role->value, BL_TILED_ROLE_FLAGS))
    bl_tiled_objects_to_flags (converter, layer, converter->last_tiles);
  else
    bl_tiled_objects_to_cells (converter, layer, converter->last_tiles);
  bl_properties_remove (&layer->properties, BL_TILED_ROLE);
  return layer->objects->len == 0;
}

static gboolean
take_as_stated (const BlTiledLayer *tiled, BlLayer *layer)
{
  const BlProperty *solid = bl_properties_find (tiled->part.properties, "solid");
  gboolean is_as_stated = bl_properties_find (layer->properties, BL_TILED_AS_STATED) != NULL;

  bl_properties_remove (&layer->properties, BL_TILED_AS_STATED);
  return is_as_stated || (solid != NULL && g_str_equal (solid->value, "false"));
}

static void
add_layer (BlTiledConverter *converter, BlLayer *layer, BlPlayfield playfield, BlTiledOrigin origin)
{
  choose_playfield (converter->level, bl_level_insert_layer (converter->level, -1, bl_shared_ref (layer)),
                    playfield);
  g_hash_table_insert (converter->notes->origins, GUINT_TO_POINTER (layer->id),
                       g_memdup2 (&origin, sizeof origin));
}

/* Adds a layer like `model` for each grid. Those above the first are in a group of its name, so that a
 * mapping finds them all. */
static void
add_stack (BlTiledConverter *converter, const BlLayer *model, const GPtrArray *grids, const GArray *undrawn,
           BlPlayfield playfield, BlTiledOrigin origin)
{
  for (guint i = 0; i < grids->len; i++)
    {
      g_autoptr (BlLayer) layer = bl_shared_copy (model);
      g_autofree char *name = g_strdup_printf ("%s %u", model->name, i + 1);

      if (i > 0)
        {
          bl_set_string (&layer->name, name);
          bl_properties_set_default (&layer->properties, "group", BL_PROPERTY_STRING, model->name);
        }
      bl_shared_set (&layer->grid, grids->pdata[i]);
      origin.undrawn = i + 1 == grids->len && undrawn->len > 0 ? undrawn : NULL;
      add_layer (converter, layer, playfield, origin);
    }
}

static void
convert_layer (BlTiledConverter *converter, BlTiledLayer *tiled)
{
  BlLevel *level = converter->level;
  g_autoptr (BlLayer) layer = tiled->kind == BL_TILED_OBJECTS
                                  ? bl_layer_new_objects (tiled->part.name)
                                  : bl_layer_new_tiles (tiled->part.name, level->width, level->height);
  Inherited sum = inherit (tiled, layer);
  BlPlayfield playfield = { .parallax_x = sum.parallax_x, .parallax_y = sum.parallax_y };
  BlTiledOrigin origin = { tiled->kind, sum.style, take_as_stated (tiled, layer),
                           converter->map->file == converter->map ? NULL : tiled->part.name };
  g_autoptr (GPtrArray) stack = NULL;

  playfield.repeat_width = take_repeat (layer, BL_TILED_REPEAT_WIDTH);
  playfield.repeat_height = take_repeat (layer, BL_TILED_REPEAT_HEIGHT);
  take_left_out (layer);
  layer->offset_x = bl_tiled_round (sum.offset_x, &sum.losses);
  layer->offset_y = bl_tiled_round (sum.offset_y, &sum.losses);
  if (tiled->kind == BL_TILED_OBJECTS)
    bl_tiled_convert_objects (converter, tiled, sum.style, layer);
  else if (tiled->kind == BL_TILED_IMAGE)
    fill_image_layer (converter, tiled, layer, &playfield);
  else if (tiled->loose_tiles->len > 0)
    stack = bl_tiled_unstack (converter, tiled, layer, &sum.losses);
  else
    bl_tiled_convert_cells (converter, tiled, layer, &sum.losses);
  bl_tiled_note_losses (converter, sum.losses, _ ("layer “%s”"), layer->name);
  if (layer->kind == BL_LAYER_TILES)
    converter->last_tiles = layer;
  else if (absorb_exported_objects (converter, layer))
    return;
  if (bl_tiled_style_is_blended (sum.style) && !layer->is_marker && can_show_tiles (layer))
    scroll_with_ground (converter, layer, &playfield);
  if (stack != NULL)
    add_stack (converter, layer, stack, tiled->loose_tiles, playfield, origin);
  else
    add_layer (converter, layer, playfield, origin);
}

static char *
name_level (const BlTiledMap *map)
{
  if (map->file != map)
    return g_strdup (map->part.name);

  char *name = g_filename_display_basename (map->path);
  char *extension = strrchr (name, '.');

  if (extension != NULL && extension != name)
    *extension = '\0';
  return name;
}

static gboolean
convert_level (BlTiledConverter *converter, GError **error)
{
  const BlTiledMap *map = converter->map;
  g_autofree char *name = name_level (map);

  converter->last_tiles = NULL;
  converter->level = bl_level_new (name, map->width, map->height, map->tile_width, map->tile_height);
  g_ptr_array_add (converter->project->levels, converter->level);
  if (map->background != BL_TILED_NO_COLOUR)
    converter->level->backdrop = map->background;
  bl_tiled_take_properties (&map->part, &converter->level->properties, NULL);
  for (guint i = 0; i < map->layers->len; i++)
    {
      BlTiledLayer *layer = map->layers->pdata[i];

      if (!bl_task_advance (converter->task, i, map->layers->len, error))
        return FALSE;
      if (is_skipped (converter->options, layer))
        converter->last_tiles = NULL;
      else if (layer->kind != BL_TILED_GROUP)
        convert_layer (converter, layer);
      if (converter->level->layers->len > BL_MAX_LAYERS)
        return refuse_layers (map, error);
      g_array_set_size (layer->chunks, 0);
      g_clear_pointer (&layer->gids, bl_shared_unref);
    }
  bl_tiled_note_losses (
      converter,
      map->part.losses
          | (map->has_parallax_origin && converter->level->playfields->len > 1 ? BL_LOST_PARALLAX_ORIGIN : 0),
      _ ("level “%s”"), name);
  return TRUE;
}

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
  if (!check_skipped (converter, error) || !for_each_level (converter, survey, error)
      || !bl_tiled_read_tilesets (converter, error))
    return FALSE;
  bl_scorpion_translate_properties (converter);
  if (!bl_tiled_convert_tilesets (converter, error) || !for_each_level (converter, cut_image_layers, error)
      || !for_each_level (converter, convert_level, error))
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
