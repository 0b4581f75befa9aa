/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the maps of Scorpion Engine, a game maker for the Amiga, mean by their properties and tilesets. */
#include "core/edit/mapping/mapping.h"
#include "core/formats/tiled/convert/convert.h"
#include "core/model/game/behaviour.h"

#include <glib/gi18n.h>

#define AMIGA_SWITCH "amiga_ocs"
#define NAME "Name"

/* Scorpion Engine writes these two tilesets, with an icon for each kind of actor and of block. */
#define ACTORS "actors"
#define BLOCKS "blocks"

static const struct
{
  const char *property;
  const char *flag;
} tile_flags[] = { { "IsSolid", "solid" }, { "IsPlatform", "one-way" } };

static gboolean
is_icon_set (const BlTiledTileset *tileset, const char *name)
{
  for (guint i = 0; g_ascii_strcasecmp (tileset->part.name, name) == 0 && i < tileset->tiles->len; i++)
    if (bl_properties_find (((const BlTiledPart *) tileset->tiles->pdata[i])->properties, NAME) != NULL)
      return TRUE;
  return FALSE;
}

/* Sets `flag` on each tile that has `property`, unless the user has mapped that property to something. */
static void
translate_tile_flag (BlTiledConverter *converter, const BlTiledTileset *tileset, const char *property,
                     const char *flag)
{
  g_autoptr (BlProperties) only_property = NULL;
  BlRoles roles;

  bl_properties_set (&only_property, property, BL_PROPERTY_BOOL, "true");

  gboolean is_mapped = bl_mappings_match (converter->options->mappings, NULL, only_property, &roles);

  for (guint i = 0; i < tileset->tiles->len; i++)
    {
      BlTiledPart *tile = tileset->tiles->pdata[i];

      converter->is_scorpion |= bl_properties_find (tile->properties, property) != NULL;
      if (!is_mapped && bl_properties_has_value (tile->properties, property, "true"))
        bl_tiled_set_property (tile, flag, "bool", "true", NULL);
    }
}

void
bl_scorpion_translate_properties (BlTiledConverter *converter)
{
  const BlTiledMap *map = converter->map;

  for (guint i = 0; i < map->tilesets->len; i++)
    {
      converter->is_scorpion |= is_icon_set (map->tilesets->pdata[i], ACTORS);
      for (guint flag = 0; flag < G_N_ELEMENTS (tile_flags); flag++)
        translate_tile_flag (converter, map->tilesets->pdata[i], tile_flags[flag].property,
                             tile_flags[flag].flag);
    }
  for (guint i = 0; i < map->layers->len; i++)
    converter->is_scorpion |=
        bl_properties_find (((const BlTiledPart *) map->layers->pdata[i])->properties, AMIGA_SWITCH) != NULL;
  if (converter->is_scorpion && converter->options->art.transparency.kind == BL_TRANSPARENT_AS_FILE)
    bl_task_warn (converter->task,
                  _ ("%s: this looks like a map for Scorpion Engine, so magenta is transparent; "
                     "--transparent chooses another colour"),
                  map->path);
}

/* Whether a layer uses the tilesets of icons that have one name, and whether it uses others. */
typedef struct
{
  gboolean is_icon[BL_MAX_TILESETS + 1]; /* by its number in cells */
  gboolean has_icons;
  gboolean has_others;
} Icons;

static Icons
find_icons (const BlTiledConverter *converter, const BlLayer *layer, const char *name)
{
  g_autoptr (GArray) cells = bl_tiled_list_cells (layer);
  Icons icons = { 0 };

  for (guint number = 0; number <= BL_MAX_TILESETS; number++)
    icons.is_icon[number] = converter->numbered_sets[number] != NULL
                            && is_icon_set (converter->numbered_sets[number]->tiled, name);
  for (guint i = 0; i < cells->len; i++)
    {
      guint number = g_array_index (cells, BlCell, i).tileset;

      icons.has_icons |= icons.is_icon[number];
      icons.has_others |= number != 0 && !icons.is_icon[number];
    }
  return icons;
}

/* The engine shows an actor's own sprite, and never its icon. So the icon is hidden until a mapping needs it.
 */
static BlObject *
make_actor (BlTiledConverter *converter, BlCell cell, int column, int row)
{
  const BlTile *tile = bl_project_cell_tile (converter->project, cell);
  const BlProperty *name = bl_properties_find (tile->properties, NAME);
  BlObject *object = bl_object_new (bl_tiled_choose_object_id (converter, 0), BL_SHAPE_RECTANGLE);

  bl_set_string (&object->type, name == NULL ? "" : name->value);
  object->tile = (BlCell){ .tileset = cell.tileset, .tile = cell.tile, .flips = cell.flips };
  object->width = tile->box.width;
  object->height = tile->box.height;
  object->x = column * converter->level->cell_width;
  object->y = (row + 1) * converter->level->cell_height - object->height;
  object->visible = bl_object_behaviour (object) != BL_BEHAVIOUR_SCENERY;
  if (!object->visible)
    bl_properties_set (&object->properties, BL_ASSUMED_ROLES, BL_PROPERTY_STRING, "marker");
  return object;
}

/* Moves the icons to a new layer of that kind above this one. Returns that layer, or NULL if the level has
 * too many. */
static BlLayer *
move_icons (BlTiledConverter *converter, guint index, const Icons *icons, BlLayerKind kind)
{
  BlLayer *layer = bl_level_edit_layer (converter->level, index);
  BlLayer *target = bl_tiled_add_layer_like (converter, index, kind, index + 1);

  if (target == NULL)
    return NULL;
  target->offset_x = layer->offset_x;
  target->offset_y = layer->offset_y;
  for (int row = 0; row < layer->grid->height; row++)
    for (int column = 0; column < layer->grid->width; column++)
      {
        BlCell cell = bl_grid_get (layer->grid, column, row);

        if (!icons->is_icon[cell.tileset])
          continue;
        if (kind == BL_LAYER_OBJECTS)
          g_ptr_array_add (target->objects, make_actor (converter, cell, column, row));
        else
          bl_grid_set (target->grid, column, row, cell);
        bl_grid_set (bl_layer_edit_grid (layer), column, row, (BlCell){ 0 });
      }
  return target;
}

/* Returns FALSE if the layer held only icons, and so has been replaced by the object layer. */
static gboolean
convert_actors (BlTiledConverter *converter, guint index)
{
  const BlLayer *layer = bl_level_get_layer (converter->level, index);
  Icons icons = find_icons (converter, layer, ACTORS);
  BlLayer *actors = icons.has_icons ? move_icons (converter, index, &icons, BL_LAYER_OBJECTS) : NULL;

  if (actors == NULL)
    return TRUE;
  bl_tiled_warn_of_layer (converter, actors,
                          _ ("the icons of Scorpion Engine’s actors became hidden objects, to be mapped by "
                             "type; --map layer:NAME=none keeps them cells"),
                          actors->objects->len);
  if (icons.has_others)
    return TRUE;
  g_hash_table_remove (converter->notes->origins, GUINT_TO_POINTER (layer->id));
  g_ptr_array_remove_index (converter->level->layers, index);
  return FALSE;
}

static void
hide_blocks (BlTiledConverter *converter, guint index)
{
  BlLayer *layer = bl_level_edit_layer (converter->level, index);
  Icons icons = find_icons (converter, layer, BLOCKS);

  if (layer->is_marker || !icons.has_icons)
    return;

  BlLayer *blocks = icons.has_others ? move_icons (converter, index, &icons, BL_LAYER_TILES) : layer;

  if (blocks == NULL)
    return;
  bl_tiled_assume_marker (blocks, 0);
  bl_tiled_warn_of_layer (converter, layer,
                          _ ("the icons of Scorpion Engine’s blocks are assumed to be markers; --map "
                             "layer:NAME=none undoes that"),
                          1);
}

void
bl_scorpion_convert_icons (BlTiledConverter *converter)
{
  for (guint index = converter->level->layers->len; converter->is_scorpion && index-- > 0;)
    {
      BlLayer *layer = bl_level_edit_layer (converter->level, index);
      BlRoles roles;
      gboolean is_mapped =
          bl_mappings_match (converter->options->mappings, layer->name, layer->properties, &roles);

      /* The setting replaces the property, or an export would bring back what the user has changed. */
      if (bl_properties_has_value (layer->properties, AMIGA_SWITCH, "false"))
        {
          layer->left_out |= 1u << BL_MACHINE_AMIGA;
          bl_properties_remove (&layer->properties, AMIGA_SWITCH);
        }
      if (layer->kind != BL_LAYER_TILES || bl_tiled_get_origin (converter, layer)->is_as_stated)
        continue;
      if ((!is_mapped || roles != 0) && convert_actors (converter, index) && !is_mapped)
        hide_blocks (converter, index);
    }
}
