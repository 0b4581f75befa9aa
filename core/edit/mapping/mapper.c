/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the roles of parts and of tiles, and the layers that mapping adds. */
#include "core/edit/mapping/mapper.h"

#include "core/edit/capacity.h"
#include "core/edit/types/plain-properties.h"

#include <glib/gi18n.h>

BlRoles
bl_mapper_find_roles (const BlMapper *mapper, const BlProperties *properties, const char *layer,
                      const char *type)
{
  BlRoles roles = 0;

  for (guint i = 0; i < mapper->mappings->len; i++)
    {
      BlTrackedMapping *tracked = &g_array_index (mapper->mappings, BlTrackedMapping, i);

      if (!bl_mapping_matches (&tracked->mapping, properties, layer, type))
        continue;
      tracked->has_matched = TRUE;
      roles |= tracked->mapping.roles | BL_MATCHED
               | (tracked->mapping.kind == BL_SUBJECT_TYPE ? BL_TYPE_MATCHED : 0);
    }
  return roles;
}

BlRoles
bl_mapper_find_roles_of_name (const BlMapper *mapper, const BlObject *object)
{
  BlRoles roles = 0;

  for (guint i = 0; i < mapper->mappings->len && *object->name != '\0'; i++)
    {
      BlTrackedMapping *tracked = &g_array_index (mapper->mappings, BlTrackedMapping, i);

      if (tracked->mapping.kind != BL_SUBJECT_OBJECT
          || g_ascii_strcasecmp (tracked->mapping.name, object->name) != 0)
        continue;
      tracked->has_matched = TRUE;
      roles |= tracked->mapping.roles | BL_MATCHED | BL_TYPE_MATCHED;
    }
  return roles;
}

static void
add_listed_roles (BlTrackedMapping *tracked, const BlTileset *tileset, BlRoles *roles)
{
  g_autofree guint8 *is_listed = g_malloc0 (tileset->tiles->len + 1);

  if (!bl_mapping_list_tiles (&tracked->mapping, tileset, is_listed))
    return;
  for (guint id = 0; id < tileset->tiles->len; id++)
    if (is_listed[id])
      {
        roles[id] |= tracked->mapping.roles;
        tracked->has_matched = TRUE;
      }
}

/* A list of tiles that names no tileset means this one, wherever it has been moved to. */
static gboolean
is_oldest_tileset (const BlProject *project, const BlTileset *tileset)
{
  for (guint id = 1; id < tileset->id; id++)
    if (bl_project_find_tileset (project, id) != NULL)
      return FALSE;
  return TRUE;
}

void
bl_mapper_map_tileset (BlMapper *mapper, guint index)
{
  BlTileset *tileset = bl_project_edit_tileset (mapper->project, index);
  BlRoles *roles = g_new0 (BlRoles, tileset->tiles->len + 1);
  BlRoles shared = bl_mapper_find_roles (mapper, tileset->properties, NULL, NULL);

  g_ptr_array_add (mapper->tile_roles, roles);
  for (guint i = 0; i < mapper->mappings->len; i++)
    {
      BlTrackedMapping *tracked = &g_array_index (mapper->mappings, BlTrackedMapping, i);

      if (tracked->mapping.kind == BL_SUBJECT_TILES
          && (is_oldest_tileset (mapper->project, tileset) || strchr (tracked->mapping.name, '/') != NULL))
        add_listed_roles (tracked, tileset, roles);
    }
  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      BlTile *tile = bl_tileset_edit_tile (tileset, id);

      roles[id] |= shared | bl_mapper_find_roles (mapper, tile->properties, NULL, NULL);
      if (roles[id] & BL_MATCHED)
        {
          tile->flags &= ~bl_properties_get_assumed_roles (tile->properties);
          bl_properties_remove (&tile->properties, BL_ASSUMED_ROLES);
        }
      tile->flags |= roles[id] & BL_FLAG_ROLES;
      if (roles[id] & BL_ROLE_SCENERY)
        bl_tile_keep_properties_plain (tile);
      mapper->all_tile_roles |= roles[id];
    }
}

BlRoles
bl_mapper_get_tile_roles (const BlMapper *mapper, BlCell cell)
{
  guint index = bl_project_tileset_index (mapper->project, cell.tileset);

  if (index >= mapper->tile_roles->len || bl_project_cell_tile (mapper->project, cell) == NULL)
    return 0;
  return ((const BlRoles *) mapper->tile_roles->pdata[index])[cell.tile];
}

BlLayer *
bl_mapper_provide_layer (const BlMapper *mapper, const char *name, BlLayerKind kind, const BlLayer *beside)
{
  BlLevel *level = mapper->level;
  guint index = 0;

  for (; index < level->layers->len && bl_level_get_layer (level, index)->playfield <= beside->playfield;
       index++)
    {
      const BlLayer *layer = bl_level_get_layer (level, index);

      if (layer->playfield == beside->playfield && layer->kind == kind && g_str_equal (layer->name, name))
        return bl_level_edit_layer (level, index);
    }
  if (!bl_project_has_capacity_for_layer (mapper->project, level, kind, NULL))
    {
      bl_task_warn (mapper->task, _ ("level “%s” has no room for a layer “%s”"), level->name, name);
      return NULL;
    }

  BlLayer *layer = kind == BL_LAYER_TILES ? bl_layer_new_tiles (name, level->width, level->height)
                                          : bl_layer_new_objects (name);

  layer->playfield = beside->playfield;
  if (kind == BL_LAYER_TILES)
    bl_layer_make_hidden_marker (layer);
  return bl_level_insert_layer (level, (int) index, layer);
}
