/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes a level and its layers out of a map. Groups are flattened. */
#include "core/formats/tiled/convert/convert.h"
#include "core/formats/tiled/tiled-bands.h"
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

gboolean
bl_tiled_check_skipped (const BlTiledConverter *converter, GError **error)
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
gboolean
bl_tiled_survey_level (BlTiledConverter *converter, GError **error)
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

gboolean
bl_tiled_cut_image_layers (BlTiledConverter *converter, GError **error)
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
  else if (can_show_tiles (layer) && !bl_playfield_equal (last, &playfield))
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
take_bands (const BlTiledConverter *converter, BlLayer *layer, BlPlayfield *playfield)
{
  const BlProperty *property = bl_properties_find (layer->properties, BL_TILED_SCROLL_BANDS);
  g_autoptr (GError) error = NULL;

  if (property == NULL)
    return;
  if (bl_tiled_read_bands (playfield, property->value, &error))
    {
      bl_properties_remove (&layer->properties, BL_TILED_SCROLL_BANDS);
      return;
    }

  g_autofree char *text = g_strdup_printf (_ ("its scroll bands are left out: %s"), error->message);

  bl_tiled_warn_of_layer (converter, layer, text, 1);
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
  take_bands (converter, layer, &playfield);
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

gboolean
bl_tiled_convert_level (BlTiledConverter *converter, GError **error)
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
