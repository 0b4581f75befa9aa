/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/kit-names.h"

#include "core/model/game/behaviour.h"
#include "core/model/game/kit-properties.h"
#include "core/model/game/type-order.h"

#include <glib/gi18n.h>

void
bl_kit_add_listed_types (GPtrArray *types, const BlProject *project, const BlLevel *level, BlTask *task)
{
  g_auto (GStrv) list = bl_level_read_list (level, BL_KIT_TYPES_PROPERTY);

  for (GStrv name = list; name != NULL && *name != NULL; name++)
    {
      const BlActorType *type = bl_project_find_type (project, *name);
      gboolean can_spawn =
          type != NULL
          && bl_properties_parameter (type->properties, BL_PARAMETER_MOVEMENT) != BL_MOVES_PLAYED;

      if (can_spawn && !g_ptr_array_find (types, type, NULL))
        g_ptr_array_add (types, (gpointer) type);
      if (!can_spawn)
        bl_task_warn (task,
                      _ ("Level “%s”: “kit-types” lists “%s”, which is no actor type that can be spawned"),
                      level->name, *name);
    }
}

static gboolean
is_same_type (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (a, b) == 0;
}

/* A built-in type that no object has needs a number once a game can spawn it. */
static void
add_listed_types (BlKitNames *names, const BlProject *project)
{
  g_autoptr (GPtrArray) types = g_ptr_array_new ();

  for (guint i = 0; i < project->levels->len; i++)
    bl_kit_add_listed_types (types, project, bl_project_get_level (project, i), NULL);
  for (guint i = 0; i < types->len; i++)
    {
      char *name = ((const BlActorType *) types->pdata[i])->name;

      if (!g_ptr_array_find_with_equal_func (names->types, name, is_same_type, NULL))
        g_ptr_array_add (names->types, name);
    }
}

static void
add_animations (BlKitNames *names, const BlSprite *sprite)
{
  for (guint i = 0; i < sprite->animations->len; i++)
    {
      BlKitAnimation each = { sprite, bl_sprite_get_animation (sprite, i) };

      if (each.animation->frames->len > 0)
        g_array_append_val (names->animations, each);
    }
}

static void
add_tiles (BlKitNames *names, const BlTileset *tileset)
{
  for (guint id = 0; id < tileset->tiles->len; id++)
    {
      const BlProperty *name = bl_properties_find (bl_tileset_get_tile (tileset, id)->properties, "name");

      if (name != NULL && *name->value != '\0')
        g_array_append_vals (names->tiles, &(BlKitTile){ name->value, { id, tileset->id } }, 1);
    }
}

void
bl_kit_names_init (BlKitNames *names, const BlProject *project)
{
  names->animations = g_array_new (FALSE, FALSE, sizeof (BlKitAnimation));
  names->tiles = g_array_new (FALSE, FALSE, sizeof (BlKitTile));
  names->types = bl_project_list_type_names (project);
  add_listed_types (names, project);
  for (guint i = 0; i < project->sprites->len; i++)
    add_animations (names, bl_project_get_sprite (project, i));
  for (guint i = 0; i < project->tilesets->len; i++)
    if (!bl_project_get_tileset (project, i)->is_blockout)
      add_tiles (names, bl_project_get_tileset (project, i));
}

void
bl_kit_names_clear (BlKitNames *names)
{
  g_clear_pointer (&names->animations, g_array_unref);
  g_clear_pointer (&names->tiles, g_array_unref);
  g_clear_pointer (&names->types, g_ptr_array_unref);
}

/* An object can spell one of the project's types in any letter case. */
guint
bl_kit_names_find_type (const BlKitNames *names, const BlObject *object)
{
  guint index;

  if (!g_ptr_array_find_with_equal_func (names->types, object->type, g_str_equal, &index)
      && !g_ptr_array_find_with_equal_func (names->types, object->type, is_same_type, &index))
    return 0;
  return BL_KIT_FIRST_TYPE + index;
}
