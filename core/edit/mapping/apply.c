/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Applies mappings to each tileset, level, layer and object of a project. */
#include "core/edit/mapping/mapper.h"
#include "core/edit/types/plain-properties.h"
#include "core/edit/types/stock-types.h"
#include "core/model/game/behaviour.h"

#define TYPE_ROLES (BL_HERO_ROLES | BL_ACTOR_ROLES | BL_FLAG_PICKUP | BL_FLAG_HAZARD)

static void
take_back_assumption (BlLayer *layer)
{
  BlRoles assumed = bl_properties_get_assumed_roles (layer->properties);

  layer->flags &= ~(assumed & BL_FLAG_ROLES);
  if (assumed & BL_ROLE_MARKER)
    {
      layer->is_marker = FALSE;
      layer->visible = TRUE;
    }
  bl_properties_remove (&layer->properties, BL_ASSUMED_ROLES);
}

/* Returns the role of the stock type that the object's class names, unless `roles` say what it is. */
static BlRoles
find_role_of_class (const BlMapper *mapper, const BlObject *object, BlRoles roles)
{
  return mapper->classed != NULL && g_hash_table_contains (mapper->classed, GUINT_TO_POINTER (object->id))
                 && (roles & ~(BL_MATCHED | BL_ROLE_MARKER | BL_FLAG_CLOSE)) == 0
             ? bl_stock_type_role (object->type)
             : 0;
}

/* The shared roles are looked up even if they lose, so that their mappings count as matched. */
static BlRoles
find_object_roles (const BlMapper *mapper, const BlObject *object, BlRoles layer_roles)
{
  BlRoles own = bl_mapper_find_roles_of_name (mapper, object);
  BlRoles shared = layer_roles | bl_mapper_get_tile_roles (mapper, object->tile)
                   | bl_mapper_find_roles (mapper, object->properties, NULL,
                                           *object->type != '\0' ? object->type : object->name);

  return own != 0 ? own : shared;
}

static void
map_objects (BlMapper *mapper, BlLayer *layer, BlRoles layer_roles)
{
  for (guint i = 0; i < layer->objects->len; i++)
    {
      BlObject *object = bl_layer_edit_object (layer, i);
      BlRoles roles = find_object_roles (mapper, object, layer_roles);
      gboolean is_unnamed = *object->name == '\0' && *object->type == '\0' && !(roles & BL_STOCK_ROLES);
      BlRoles of_class = find_role_of_class (mapper, object, roles);

      if (of_class != 0)
        bl_mapper_claim (mapper, object, bl_roles_get_stock_type (of_class));
      else
        bl_mapper_give_type (mapper, object, roles);
      if (bl_object_is_played (mapper->project, object))
        {
          object->visible = object->visible || (roles & BL_HERO_ROLES);
          continue;
        }
      /* Import hid the object as a mere editor's icon, but the mapping makes it an actor. */
      if (roles & TYPE_ROLES && bl_properties_get_assumed_roles (object->properties) & BL_ROLE_MARKER)
        {
          object->visible = TRUE;
          bl_properties_remove (&object->properties, BL_ASSUMED_ROLES);
        }
      if (roles & TYPE_ROLES && object->tile.tileset != 0)
        take_back_assumption (layer);
      if (roles & BL_ROLE_MARKER)
        object->visible = FALSE;
      /* Import turns such scenery into cells, and those must become close terrain, not the ground behind
       * them. */
      if (object->tile.tileset != 0 && is_unnamed && *object->type == '\0')
        {
          layer->flags |= layer_roles & BL_FLAG_CLOSE;
          roles &= ~BL_FLAG_CLOSE;
        }
      if (roles & BL_FLAG_ROLES & ~TYPE_ROLES)
        bl_mapper_flag_shape (mapper, layer, object, roles & BL_FLAG_ROLES & ~TYPE_ROLES);
    }
}

/* Scenery is the only role that a level can have. */
static gboolean
is_plain (const BlMapper *mapper, const BlProperties *properties)
{
  gboolean has_matched = FALSE;

  for (guint i = 0; i < mapper->mappings->len; i++)
    {
      BlTrackedMapping *tracked = &g_array_index (mapper->mappings, BlTrackedMapping, i);

      if (tracked->mapping.roles & BL_ROLE_SCENERY
          && bl_mapping_matches (&tracked->mapping, properties, NULL, NULL))
        has_matched = tracked->has_matched = TRUE;
    }
  return has_matched;
}

static void
map_level (BlMapper *mapper, BlLevel *level)
{
  guint ids[BL_MAX_LAYERS];
  guint count = MIN (level->layers->len, BL_MAX_LAYERS);

  mapper->level = level;
  mapper->has_hero = FALSE;
  mapper->last_object_id = level->last_imported_object;
  for (guint i = 0; i < count; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      ids[i] = layer->id;
      for (guint number = 0; layer->kind == BL_LAYER_OBJECTS && number < layer->objects->len; number++)
        {
          mapper->has_hero |= bl_object_is_played (mapper->project, bl_layer_get_object (layer, number));
          mapper->last_object_id = MAX (mapper->last_object_id, bl_layer_get_object (layer, number)->id);
        }
    }
  if (is_plain (mapper, level->properties))
    bl_level_keep_properties_plain (level);
  /* Layers are added on the way. */
  for (guint i = 0; i < count; i++)
    {
      BlLayer *layer = bl_level_edit_layer (level, bl_level_find_layer (level, ids[i]));
      BlRoles roles = bl_mapper_find_roles (mapper, layer->properties, layer->name, NULL);

      if (roles & BL_MATCHED)
        take_back_assumption (layer);
      if (roles & BL_ROLE_SCENERY)
        bl_layer_keep_properties_plain (layer);
      if (layer->kind == BL_LAYER_OBJECTS)
        map_objects (mapper, layer, roles);
      else
        {
          if (roles & BL_ROLE_MARKER && !layer->is_marker)
            bl_layer_make_hidden_marker (layer);
          bl_mapper_map_cells (mapper, layer, roles);
        }
    }
}

GStrv
bl_project_give_roles (BlProject *project, const BlProperties *mappings, GHashTable *classed, BlTask *task)
{
  g_autoptr (BlProperties) snapshot = bl_shared_ref (mappings); /* they may be the project's own */
  g_autoptr (GArray) tracked_mappings = g_array_new (FALSE, FALSE, sizeof (BlTrackedMapping));
  g_autoptr (GPtrArray) tile_roles = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GStrvBuilder) unmatched = g_strv_builder_new ();
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (BlTypeClaim));
  BlMapper mapper = { project, task, tracked_mappings, tile_roles, classed, claims };

  for (guint i = 0; i < bl_properties_count (snapshot); i++)
    {
      const BlProperty *property = bl_properties_get (snapshot, i);
      BlTrackedMapping tracked = { 0 };

      bl_properties_remove (&project->mappings, property->name);
      if (!bl_mapping_parse (property->name, property->value, &tracked.mapping, NULL))
        continue;
      g_array_append_val (tracked_mappings, tracked);
      if (bl_properties_count (project->mappings) < BL_MAX_PROPERTIES)
        bl_properties_set (&project->mappings, property->name, BL_PROPERTY_STRING, property->value);
    }
  for (guint i = 0; tracked_mappings->len > 0 && i < project->tilesets->len; i++)
    bl_mapper_map_tileset (&mapper, i);
  for (guint i = 0; (tracked_mappings->len > 0 || classed != NULL) && i < project->levels->len; i++)
    map_level (&mapper, bl_project_edit_level (project, i));
  bl_mapper_settle_claims (&mapper);
  for (guint i = 0; i < tracked_mappings->len; i++)
    {
      const BlTrackedMapping *tracked = &g_array_index (tracked_mappings, BlTrackedMapping, i);
      g_autofree char *subject = bl_mapping_subject (tracked->mapping.kind, tracked->mapping.name);

      if (!tracked->has_matched)
        g_strv_builder_add (unmatched, subject);
    }
  return g_strv_builder_end (unmatched);
}

GStrv
bl_project_apply_mappings (BlProject *project, const BlProperties *mappings, BlTask *task)
{
  g_autoptr (BlProperties) snapshot = bl_shared_ref (mappings);
  guint first_type = project->types->len;
  GStrv unmatched = bl_project_give_roles (project, snapshot, NULL, task);

  bl_project_add_placeholders (project, snapshot, first_type, task);
  return unmatched;
}
