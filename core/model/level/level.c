/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/level/level.h"

static void
adopt_level (gpointer copy)
{
  BlLevel *level = copy;

  level->name = g_strdup (level->name);
  level->playfields = g_array_copy (level->playfields);
  level->layers = bl_shared_list_copy (level->layers);
  bl_shared_ref (level->properties);
}

static void
clear_level (gpointer part)
{
  BlLevel *level = part;

  g_free (level->name);
  g_array_unref (level->playfields);
  g_ptr_array_unref (level->layers);
  bl_shared_unref (level->properties);
}

BlLevel *
bl_level_new (const char *name, int width, int height, int cell_width, int cell_height)
{
  static const BlSharedClass class = { sizeof (BlLevel), adopt_level, clear_level };
  BlLevel *level = bl_shared_new (&class);
  BlPlayfield playfield = { .parallax_x = 1, .parallax_y = 1 };

  level->name = g_strdup (name);
  level->width = width;
  level->height = height;
  level->cell_width = cell_width;
  level->cell_height = cell_height;
  level->playfields = g_array_new (FALSE, TRUE, sizeof (BlPlayfield));
  g_array_append_val (level->playfields, playfield);
  level->layers = bl_shared_list_new ();
  return level;
}

BlLayer *
bl_level_insert_layer (BlLevel *level, int index, BlLayer *layer)
{
  layer->id = level->last_imported_layer + 1;
  for (guint i = 0; i < level->layers->len; i++)
    layer->id = MAX (layer->id, bl_level_get_layer (level, i)->id + 1);
  g_ptr_array_insert (level->layers, index, layer);
  return layer;
}

int
bl_level_find_layer (const BlLevel *level, guint id)
{
  for (guint i = 0; i < level->layers->len; i++)
    if (bl_level_get_layer (level, i)->id == id)
      return (int) i;
  return -1;
}

int
bl_level_find_layer_named (const BlLevel *level, BlLayerKind kind, const char *name, guint skipped)
{
  for (guint i = 0; i < level->layers->len; i++)
    if (bl_level_get_layer (level, i)->kind == kind && g_str_equal (bl_level_get_layer (level, i)->name, name)
        && skipped-- == 0)
      return (int) i;
  return -1;
}
