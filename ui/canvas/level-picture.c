/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/canvas/level-picture.h"

#include "core/canvas/cache-map.h"

#include <math.h>

struct BlLevelPicture
{
  BlCacheMap *map;
  const BlProject *project; /* the map's snapshot */
  guint level_index;
  guint bright_layer;

  /* The last texture is kept, because most frames only move something over the level. */
  GdkTexture *texture;
  BlRect view;
  double zoom;
  GAsyncQueue *spares; /* Buffer */
};

/* A texture's pixels are used again once GTK is done with them. Freed, they can go back to the system, and
 * faulting in a whole view's pages takes far longer than composing it. */
typedef struct
{
  GAsyncQueue *home; /* a reference, while a texture has the buffer */
  gsize size;
  guint32 pixels[];
} Buffer;

static void
give_back (gpointer buffer)
{
  g_autoptr (GAsyncQueue) home = ((Buffer *) buffer)->home;

  g_async_queue_push (home, buffer);
}

static Buffer *
borrow_buffer (BlLevelPicture *picture, gsize size)
{
  Buffer *buffer = g_async_queue_try_pop (picture->spares);

  if (buffer == NULL || buffer->size < size)
    {
      g_free (buffer);
      buffer = g_malloc (sizeof *buffer + size);
      buffer->size = size;
    }
  buffer->home = g_async_queue_ref (picture->spares);
  return buffer;
}

static GdkTexture *
compose (BlLevelPicture *picture, BlRect view, double zoom)
{
  gsize stride = view.width * sizeof (guint32);
  Buffer *buffer = borrow_buffer (picture, stride * view.height);
  g_autoptr (GBytes) bytes =
      g_bytes_new_with_free_func (buffer->pixels, stride * view.height, give_back, buffer);

  bl_cache_map_compose (picture->map, view, zoom, buffer->pixels);
  return gdk_memory_texture_new (view.width, view.height, GDK_MEMORY_DEFAULT, bytes, stride);
}

BlLevelPicture *
bl_level_picture_new (void)
{
  BlLevelPicture *picture = g_new0 (BlLevelPicture, 1);

  picture->map = bl_cache_map_new ();
  picture->spares = g_async_queue_new_full (g_free);
  return picture;
}

void
bl_level_picture_free (BlLevelPicture *picture)
{
  bl_cache_map_free (picture->map);
  g_clear_object (&picture->texture);
  g_async_queue_unref (picture->spares);
  g_free (picture);
}

void
bl_level_picture_set_level (BlLevelPicture *picture, const BlProject *project, guint level_index,
                            guint bright_layer)
{
  if (project == picture->project && level_index == picture->level_index
      && bright_layer == picture->bright_layer)
    return;
  bl_cache_map_set_level (picture->map, project, level_index, bright_layer);
  picture->project = project;
  picture->level_index = level_index;
  picture->bright_layer = bright_layer;
  g_clear_object (&picture->texture);
}

void
bl_level_picture_set_camera (BlLevelPicture *picture, const BlPoint *camera)
{
  bl_cache_map_set_camera (picture->map, camera);
  g_clear_object (&picture->texture);
}

void
bl_level_picture_set_colours (BlLevelPicture *picture, const BlShownColours *colours)
{
  bl_cache_map_set_colours (picture->map, colours);
  g_clear_object (&picture->texture);
}

GdkTexture *
bl_texture_new_take (guint32 *pixels, int width, int height)
{
  gsize stride = width * sizeof *pixels;
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * height);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

void
bl_level_picture_draw (BlLevelPicture *picture, GtkSnapshot *snapshot, const BlViewport *viewport,
                       BlRect pixels)
{
  BlRect area = viewport->area;
  BlRect place =
      bl_rect_intersect (bl_viewport_place (viewport, pixels), (BlRect){ 0, 0, area.width, area.height });
  int scale = viewport->scale;
  BlRect view = { (area.x + place.x) * scale, (area.y + place.y) * scale, place.width * scale,
                  place.height * scale };
  double zoom = viewport->zoom * scale;

  if (bl_rect_is_empty (place))
    return;
  if (picture->texture == NULL || zoom != picture->zoom || memcmp (&view, &picture->view, sizeof view) != 0)
    {
      g_clear_object (&picture->texture);
      picture->texture = compose (picture, view, zoom);
      picture->view = view;
      picture->zoom = zoom;
    }
  gtk_snapshot_append_texture (snapshot, picture->texture,
                               &GRAPHENE_RECT_INIT (place.x, place.y, place.width, place.height));
}

BlRect
bl_viewport_place (const BlViewport *viewport, BlRect pixels)
{
  int x = (int) ceil (pixels.x * viewport->zoom);
  int y = (int) ceil (pixels.y * viewport->zoom);

  return (BlRect){ x - viewport->area.x, y - viewport->area.y,
                   (int) ceil ((pixels.x + pixels.width) * viewport->zoom) - x,
                   (int) ceil ((pixels.y + pixels.height) * viewport->zoom) - y };
}

BlRect
bl_viewport_get_pixels (const BlViewport *viewport)
{
  BlRect area = viewport->area;
  int x = (int) floor (area.x / viewport->zoom);
  int y = (int) floor (area.y / viewport->zoom);

  return (BlRect){ x, y, (int) ceil ((area.x + area.width) / viewport->zoom) - x,
                   (int) ceil ((area.y + area.height) / viewport->zoom) - y };
}
