/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a map's classes and rules mean for its objects and tiles. */
#include "core/edit/art/sprite-edits.h"
#include "core/edit/mapping/mapping.h"
#include "core/edit/types/rule-names.h"
#include "core/edit/types/type-edits.h"
#include "core/formats/tiled/convert/tile-transform.h"
#include "core/model/game/rules/rule-check.h"

#include <glib/gi18n.h>

static void
take_type (BlTiledConverter *converter, BlTiledTile *tile, guint tileset)
{
  BlProject *project = converter->project;
  g_autoptr (BlProperties) properties = g_steal_pointer (&tile->part.properties);
  const char *name = tile->part.class;

  if (*name == '\0' || bl_project_type_index (project, name) >= 0
      || !bl_project_has_capacity_for_type (project, NULL))
    {
      bl_tiled_warn (
          converter->map->warnings,
          _ ("its class is empty or another type’s, or there are too many, so it is no actor type"), 1,
          _ ("tile %u of “%s”"), tile->id, bl_project_find_tileset (project, tileset)->name);
      return;
    }

  BlActorType *type = bl_actor_type_new (name);

  g_ptr_array_add (project->types, type);
  if (bl_properties_has_value (properties, BL_TILED_TYPE, BL_TILED_TYPE_SEEN))
    type->sprite = bl_project_add_tile_sprite (project, name, (BlCell){ tile->id, tileset });
  g_hash_table_insert (converter->type_tiles, bl_tile_key (tileset, tile->id),
                       GUINT_TO_POINTER (type->sprite));
  bl_properties_remove (&properties, BL_TILED_TYPE);
  type->properties = g_steal_pointer (&properties);
}

void
bl_tiled_take_types (BlTiledConverter *converter, const BlTiledTilesetEntry *set)
{
  for (guint i = 0; i < set->tiled->tiles->len; i++)
    {
      BlTiledTile *tile = set->tiled->tiles->pdata[i];

      if (bl_properties_find (tile->part.properties, BL_TILED_TYPE) != NULL)
        take_type (converter, tile, set->number);
    }
}

/* An object that shows its type's tile goes back to showing the type's sprite. */
static void
drop_tile_of_type (BlTiledConverter *converter, BlObject *object)
{
  const BlActorType *type = bl_project_find_type (converter->project, object->type);
  const BlTiledTileObject *tiled =
      g_hash_table_lookup (converter->notes->tile_objects, GUINT_TO_POINTER (object->id));
  gpointer sprite = g_hash_table_lookup (converter->type_tiles, bl_cell_tile_key (object->tile));

  if (sprite == NULL || type == NULL || type->sprite != GPOINTER_TO_UINT (sprite)
      || object->tile.flips & ~BL_FLIP_HORIZONTAL
      || !bl_tiled_transform_is_plain (converter, &tiled->transform))
    return;
  object->tile = (BlCell){ .flips = object->tile.flips };
  g_hash_table_remove (converter->notes->tile_objects, GUINT_TO_POINTER (object->id));
}

void
bl_tiled_read_type (BlTiledConverter *converter, const BlLayer *layer, BlObject *object)
{
  if (bl_properties_find (object->properties, BL_TILED_AS_STATED) == NULL
      && bl_project_type_index (converter->project, object->type) < 0)
    g_hash_table_add (converter->classed_objects, GUINT_TO_POINTER (object->id));
  bl_properties_remove (&object->properties, BL_TILED_AS_STATED);
  bl_tiled_take_inert (&object->properties);
  drop_tile_of_type (converter, object);
  /* Another engine's word would stop a hero or a patrol from moving at all. */
  if (bl_object_parameter_is_valid (converter->project, object, BL_PARAMETER_MOVEMENT))
    return;
  bl_properties_make_inert (&object->properties, bl_parameter_info (BL_PARAMETER_MOVEMENT)->property);
  bl_tiled_warn_of_layer (converter, layer,
                          _ ("an object’s “movement” is none of Blitloom’s, so it is only data"), 1);
}

/* The rules of types and tiles run in the map's level too. */
static void
note_named_objects (const BlRuleOwner *owner, gpointer data)
{
  const BlTiledConverter *converter = data;
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  BlRuleOwner here = *owner;
  const BlLayer *layer;

  here.level = converter->level;
  bl_rule_owner_list_objects (&here, names);
  for (guint i = 0; i < names->len; i++)
    {
      const BlObject *object =
          bl_rule_owner_read_object (&here, &(BlArgument){ names->pdata[i], FALSE, 1 }, &layer);

      if (object != NULL)
        g_hash_table_add (converter->notes->named_objects, GUINT_TO_POINTER (object->id));
    }
}

static void
note_named_outside_level (const BlRuleOwner *owner, gpointer converter)
{
  if (owner->level == NULL)
    note_named_objects (owner, converter);
}

void
bl_tiled_find_named_objects (BlTiledConverter *converter)
{
  bl_project_foreach_rule_owner (converter->project, note_named_outside_level, converter);
  bl_level_foreach_rule_owner (converter->project, converter->level, note_named_objects, converter);
}

gboolean
bl_tiled_takes_part (const BlTiledConverter *converter, const BlObject *object)
{
  const BlProject *project = converter->project;

  if (bl_object_behaviour (object) != BL_BEHAVIOUR_SCENERY
      || bl_project_type_index (project, object->type) >= 0
      || *bl_rule_owner_text (&(BlRuleOwner){ project, .object = object }) != '\0'
      || g_hash_table_contains (converter->notes->named_objects, GUINT_TO_POINTER (object->id)))
    return TRUE;
  /* A Tiled class gives its objects all its properties, so one with the default value says nothing. */
  for (int i = 0; object->properties != NULL && i < BL_FIRST_LEVEL_PARAMETER; i++)
    if (bl_object_parameter (project, object, i) != bl_parameter_info (i)->fallback
        && bl_object_uses_parameter (project, object, i))
      return TRUE;
  return FALSE;
}

static void
note_tile (const BlRuleOwner *owner, gpointer tiles)
{
  if (owner->tile.tileset != 0)
    g_array_append_val (tiles, owner->tile);
}

static gboolean
has_mistakes (const BlRuleOwner *owner, const GPtrArray *counters)
{
  g_autoptr (GArray) rules = bl_rules_parse (bl_rule_owner_text (owner));
  g_autoptr (GArray) mistakes = bl_rule_mistakes_new ();

  bl_rules_check (owner, rules, counters, mistakes);
  return mistakes->len > 0;
}

static GHashTable *
list_tiles (const BlLevel *level, BlLayerKind kind)
{
  GHashTable *tiles = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < level->layers->len; i++)
    {
      if (bl_level_get_layer (level, i)->kind != kind)
        continue;

      g_autoptr (GArray) cells = bl_tiled_list_cells (bl_level_get_layer (level, i));

      for (guint j = 0; j < cells->len; j++)
        g_hash_table_add (tiles, bl_cell_tile_key (g_array_index (cells, BlCell, j)));
    }
  return tiles;
}

/* Whether the property holds rules, though its name may be spelt otherwise. */
static gboolean
looks_like_rules (const BlProperty *property)
{
  g_autofree char *name = g_strstrip (g_strdup (property->name));
  g_autoptr (GArray) rules =
      g_ascii_strcasecmp (name, BL_RULES_PROPERTY) == 0 || g_ascii_strcasecmp (name, "rule") == 0
          ? bl_rules_parse (property->value)
          : NULL;

  return rules != NULL && rules->len > 0 && g_array_index (rules, BlRule, 0).mistake == NULL;
}

/* Returns why the rules among these properties do nothing, or NULL if there are none such. */
static const char *
find_idle_rules (const BlProperties *properties, gboolean can_have_rules)
{
  for (guint i = 0; i < bl_properties_count (properties); i++)
    {
      const BlProperty *property = bl_properties_get (properties, i);

      if ((!can_have_rules || !g_str_equal (property->name, BL_RULES_PROPERTY))
          && looks_like_rules (property))
        return can_have_rules ? _ ("rules do nothing unless their property’s name is exactly “rules”")
                              : _ ("rules do nothing here; give them to an object, a tile or the map");
    }
  return NULL;
}

void
bl_tiled_warn_of_idle_rules (const BlTiledConverter *converter)
{
  BlTiledWarnings *warnings = converter->map->warnings;
  const char *cause = find_idle_rules (converter->level->properties, TRUE);

  if (cause != NULL)
    bl_tiled_warn (warnings, cause, 1, _ ("level “%s”"), converter->level->name);
  for (guint i = 0; i < converter->project->tilesets->len; i++)
    {
      const BlTileset *tileset = bl_project_get_tileset (converter->project, i);

      cause = find_idle_rules (tileset->properties, FALSE);
      if (cause != NULL)
        bl_tiled_warn (warnings, cause, 1, _ ("tileset “%s”"), tileset->name);
      for (guint id = 0; id < tileset->tiles->len; id++)
        {
          cause = find_idle_rules (bl_tileset_get_tile (tileset, id)->properties, TRUE);
          if (cause != NULL)
            bl_tiled_warn (warnings, cause, 1, _ ("tile %u of “%s”"), id, tileset->name);
        }
    }
  for (guint i = 0; i < converter->level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (converter->level, i);

      cause = find_idle_rules (layer->properties, FALSE);
      if (cause != NULL)
        bl_tiled_warn_of_layer (converter, layer, cause, 1);
      for (guint j = 0; layer->kind == BL_LAYER_OBJECTS && j < layer->objects->len; j++)
        {
          cause = find_idle_rules (bl_layer_get_object (layer, j)->properties, TRUE);
          if (cause != NULL)
            bl_tiled_warn (warnings, cause, 1, _ ("object %u"), bl_layer_get_object (layer, j)->id);
        }
    }
}

/* An actor's rule, such as "when beaten", is a mistake on a tile. The objects have their own copies by now.
 */
void
bl_tiled_settle_tile_rules (BlTiledConverter *converter)
{
  BlProject *project = converter->project;
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (BlCell));

  bl_project_foreach_rule_owner (project, note_tile, tiles);
  if (tiles->len == 0)
    return;

  g_autoptr (GPtrArray) counters = bl_project_list_counters (project);
  g_autoptr (GHashTable) painted = list_tiles (converter->level, BL_LAYER_TILES);
  g_autoptr (GHashTable) placed = list_tiles (converter->level, BL_LAYER_OBJECTS);

  for (guint i = 0; i < tiles->len; i++)
    {
      BlCell cell = g_array_index (tiles, BlCell, i);
      gpointer key = bl_cell_tile_key (cell);
      BlTile *tile = bl_tileset_edit_tile (bl_project_edit_tileset (project, cell.tileset - 1), cell.tile);

      if (!g_hash_table_contains (painted, key)
          && (g_hash_table_contains (placed, key) || bl_properties_find (tile->properties, "class") != NULL)
          && has_mistakes (&(BlRuleOwner){ project, .tile = cell }, counters))
        bl_properties_make_inert (&tile->properties, BL_RULES_PROPERTY);
    }
}
