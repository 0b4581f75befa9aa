/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/bake/kit-names.h"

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
add_types (BlKitNames *names, const BlLevel *level)
{
  for (guint i = 0; i < level->layers->len; i++)
    {
      const BlLayer *layer = bl_level_get_layer (level, i);

      for (guint j = 0; layer->kind == BL_LAYER_OBJECTS && j < layer->objects->len; j++)
        {
          const BlObject *object = bl_layer_get_object (layer, j);

          if (*object->type != '\0' && bl_kit_names_find_type (names, object) == 0)
            g_ptr_array_add (names->types, object->type);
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
    add_types (names, bl_project_get_level (project, i));
}

void
bl_kit_names_clear (BlKitNames *names)
{
  g_clear_pointer (&names->animations, g_array_unref);
  g_clear_pointer (&names->tiles, g_array_unref);
  g_clear_pointer (&names->types, g_ptr_array_unref);
}

guint
bl_kit_names_find_type (const BlKitNames *names, const BlObject *object)
{
  guint index;

  if (!g_ptr_array_find_with_equal_func (names->types, object->type, g_str_equal, &index))
    return 0;
  return BL_KIT_FIRST_TYPE + index;
}
