/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/preview/memory-view.h"

static void
free_buffer (gpointer data)
{
  BlBufferView *buffer = data;

  g_free (buffer->name);
  g_free (buffer->pixels);
  g_array_unref (buffer->marks);
  g_free (buffer);
}

BlMemoryView *
bl_memory_view_new (void)
{
  return g_ptr_array_new_with_free_func (free_buffer);
}

BlBufferView *
bl_memory_view_add (BlMemoryView *view, const char *name, int width, int height)
{
  BlBufferView *buffer = g_new (BlBufferView, 1);

  *buffer = (BlBufferView){ g_strdup (name), width, height, g_new0 (BlColour, (gsize) width * height),
                            g_array_new (FALSE, FALSE, sizeof (BlMark)) };
  g_ptr_array_add (view, buffer);
  return buffer;
}

void
bl_buffer_view_mark (BlBufferView *buffer, BlMarkKind kind, BlRect area)
{
  BlRect bounds = { 0, 0, buffer->width, buffer->height };

  for (int y = bl_floor_mod (area.y, bounds.height); y + area.height > 0; y -= bounds.height)
    for (int x = bl_floor_mod (area.x, bounds.width); x + area.width > 0; x -= bounds.width)
      {
        BlMark mark = { kind, bl_rect_intersect ((BlRect){ x, y, area.width, area.height }, bounds) };

        g_array_append_val (buffer->marks, mark);
      }
}
