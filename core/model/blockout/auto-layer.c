/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/model/blockout/auto-layer.h"

static void
adopt_auto_layer (gpointer copy)
{
  bl_shared_ref (((BlAutoLayer *) copy)->by_hand);
}

static void
clear_auto_layer (gpointer part)
{
  bl_shared_unref (((BlAutoLayer *) part)->by_hand);
}

BlAutoLayer *
bl_auto_layer_new (const BlLevel *level, guint blockout, guint tiler)
{
  static const BlSharedClass class = { sizeof (BlAutoLayer), adopt_auto_layer, clear_auto_layer };
  BlAutoLayer *auto_layer = bl_shared_new (&class);

  auto_layer->blockout = blockout;
  auto_layer->tiler = tiler;
  auto_layer->by_hand = bl_grid_new (level->width, level->height);
  return auto_layer;
}

static gboolean
is_made_from (const BlLayer *layer, guint id)
{
  return layer->auto_layer != NULL && layer->auto_layer->blockout == id;
}

gboolean
bl_level_is_auto_tiled_from (const BlLevel *level, guint id)
{
  for (guint i = 0; i < level->layers->len; i++)
    if (is_made_from (bl_level_get_layer (level, i), id))
      return TRUE;
  return FALSE;
}

gboolean
bl_level_shows_layer (const BlLevel *level, const BlLayer *layer)
{
  for (guint i = 0; layer->is_marker && i < level->layers->len; i++)
    if (bl_level_get_layer (level, i)->visible && is_made_from (bl_level_get_layer (level, i), layer->id))
      return FALSE;
  return layer->visible;
}

void
bl_level_detach_auto_layers (BlLevel *level, guint id)
{
  for (guint i = 0; i < level->layers->len; i++)
    if (is_made_from (bl_level_get_layer (level, i), id))
      bl_shared_set (&bl_level_edit_layer (level, i)->auto_layer, NULL);
}
