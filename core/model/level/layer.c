/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/level/layer.h"

static void
adopt_layer (gpointer copy)
{
  BlLayer *layer = copy;

  layer->name = g_strdup (layer->name);
  bl_shared_ref (layer->grid);
  bl_shared_ref (layer->auto_layer);
  bl_shared_ref (layer->properties);
  if (layer->objects != NULL)
    layer->objects = bl_shared_list_copy (layer->objects);
}

static void
clear_layer (gpointer part)
{
  BlLayer *layer = part;

  g_free (layer->name);
  bl_shared_unref (layer->grid);
  bl_shared_unref (layer->auto_layer);
  bl_shared_unref (layer->properties);
  g_clear_pointer (&layer->objects, g_ptr_array_unref);
}

static BlLayer *
new_layer (const char *name, BlLayerKind kind)
{
  static const BlSharedClass class = { sizeof (BlLayer), adopt_layer, clear_layer };
  BlLayer *layer = bl_shared_new (&class);

  layer->name = g_strdup (name);
  layer->kind = kind;
  layer->visible = TRUE;
  return layer;
}

BlLayer *
bl_layer_new_tiles (const char *name, int width, int height)
{
  BlLayer *layer = new_layer (name, BL_LAYER_TILES);

  layer->grid = bl_grid_new (width, height);
  return layer;
}

BlLayer *
bl_layer_new_objects (const char *name)
{
  BlLayer *layer = new_layer (name, BL_LAYER_OBJECTS);

  layer->objects = bl_shared_list_new ();
  return layer;
}
