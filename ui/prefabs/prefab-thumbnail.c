/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/prefabs/prefab-thumbnail.h"

#include "core/canvas/actor-picture.h"
#include "core/canvas/cache-map.h"
#include "core/edit/prefabs/piece.h"
#include "ui/canvas/level-picture.h"

#include <math.h>

#define OPAQUE 0xff000000u

GtkWidget *
bl_prefab_thumbnail_new (const BlProject *art, const BlLevel *piece, int side)
{
  BlPoint origin;
  BlRect extent;
  g_autoptr (BlProject) drawing = bl_piece_to_drawing (art, piece, &origin, &extent);
  const BlLevel *level = bl_project_get_level (drawing, 0);
  g_autoptr (GArray) geometries = bl_level_object_geometries (drawing, level);
  g_autoptr (BlCacheMap) map = bl_cache_map_new ();
  double fit = (double) side / MAX (extent.width, extent.height);
  double zoom = fit >= 1 ? floor (fit) : fit;
  BlRect view = { (int) ((extent.x + extent.width / 2.0) * zoom) - side / 2,
                  (int) ((extent.y + extent.height / 2.0) * zoom) - side / 2, side, side };
  guint32 *pixels = g_new (guint32, (gsize) side * side);

  bl_cache_map_set_level (map, drawing, 0, 0);
  bl_cache_map_compose (map, view, zoom, pixels);
  for (int i = 0; i < side * side; i++)
    pixels[i] = pixels[i] == 0 ? OPAQUE | piece->backdrop : pixels[i];
  bl_actors_compose (geometries, drawing, level, NULL, view, zoom, pixels);

  g_autoptr (GdkTexture) texture = bl_texture_new_take (pixels, side, side);

  return g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", side, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}
