/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/kit-names.h"

#include "core/model/game/actor-type.h"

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

static void
add_type (BlKitNames *names, const char *name)
{
  if (*name != '\0' && !g_ptr_array_find_with_equal_func (names->types, name, g_str_equal, NULL))
    g_ptr_array_add (names->types, (gpointer) name);
}

static void
add_types (BlKitNames *names, const BlProject *project, const BlLevel *level)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      for (guint j = 0; layer->kind == BL_LAYER_OBJECTS && j < layer->objects->len; j++)
        {
          const BlObject *object = bl_layer_get_object (layer, j);
          int own = bl_project_type_index (project, object->type);

          add_type (names, own < 0 ? object->type : bl_project_get_type (project, own)->name);
        }
    }
}

void
bl_kit_names_init (BlKitNames *names, const BlProject *project)
{
  names->animations = g_array_new (FALSE, FALSE, sizeof (BlKitAnimation));
  names->tiles = g_array_new (FALSE, FALSE, sizeof (BlKitTile));
  names->types = g_ptr_array_new ();
  for (guint i = 0; i < project->sprites->len; i++)
    add_animations (names, bl_project_get_sprite (project, i));
  for (guint i = 0; i < project->tilesets->len; i++)
    add_tiles (names, bl_project_get_tileset (project, i));
  for (guint i = 0; i < project->levels->len; i++)
    add_types (names, project, bl_project_get_level (project, i));
  for (guint i = 0; i < project->types->len; i++)
    add_type (names, bl_project_get_type (project, i)->name);
}

void
bl_kit_names_clear (BlKitNames *names)
{
  g_clear_pointer (&names->animations, g_array_unref);
  g_clear_pointer (&names->tiles, g_array_unref);
  g_clear_pointer (&names->types, g_ptr_array_unref);
}

static gboolean
is_same_type (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (a, b) == 0;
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
