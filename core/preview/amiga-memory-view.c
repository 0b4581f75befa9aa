/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/preview/amiga-memory-view.h"

#include <glib/gi18n.h>

/* Adds one bitmap of a playfield's ring to the view. The columns that have wrapped round really lie one
 * bitplane's row further on in memory, but are shown in line with the others. */
static BlBufferView *
show_bitmap (const BlAmigaVideo *video, int index, const guint8 *bitmap, const char *name, BlMemoryView *view)
{
  const BlRing *ring = &video->playfields[index].ring;
  g_autofree char *full_name = !video->is_dual ? g_strdup (name)
                               : index == 0    ? g_strdup_printf (_ ("%s, back playfield"), name)
                                               : g_strdup_printf (_ ("%s, front playfield"), name);
  BlBufferView *buffer = bl_memory_view_add (view, full_name, 8 * ring->row_bytes, ring->rows * BL_TILE_SIZE);
  int first_register = video->is_dual && index == 0 ? 1 << ring->depth : 0;
  const guint8 *line = bitmap + ring->left;

  for (int y = 0; y < buffer->height; y++, line += ring->line_bytes)
    for (int x = 0; x < buffer->width; x++)
      {
        int value = 0;

        for (int plane = 0; plane < ring->depth; plane++)
          value |= (line[plane * ring->row_bytes + x / 8] >> (7 - x % 8) & 1) << plane;
        buffer->pixels[y * buffer->width + (x + 8 * ring->left) % buffer->width] = bl_amiga_colours_get (
            &video->colours, video->world->pack->header, value == 0 ? 0 : first_register + value);
      }
  bl_buffer_view_mark (buffer, BL_MARK_WRAP, (BlRect){ 0, buffer->height - 1, buffer->width, 1 });
  return buffer;
}

static void
mark_patches (BlBufferView *buffer, BlMarkKind kind, const BlRing *ring, const BlPatches *patches)
{
  for (const BlPatch *patch = patches->first; patch < patches->end; patch++)
    {
      /* The window may since have moved on by a column or two. */
      int line = ((int) patch->offset - (int) ring->left + ring->row_bytes) / ring->line_bytes;

      bl_buffer_view_mark (buffer, kind,
                           (BlRect){ 8 * (int) (patch->offset % ring->row_bytes), line,
                                     (patch->size & BL_BLIT_WORDS_MASK) * BL_TILE_SIZE,
                                     (patch->size >> BL_BLIT_ROWS_SHIFT) / ring->depth });
    }
}

static void
show_playfield (const BlAmigaVideo *video, int index, BlMemoryView *view)
{
  const BlAmigaPlayfield *playfield = &video->playfields[index];
  const BlRing *ring = &playfield->ring;
  BlBufferView *shown = show_bitmap (video, index, playfield->drawn, _ ("Shown buffer"), view);

  bl_buffer_view_mark (shown, BL_MARK_SCREEN,
                       (BlRect){ 8 * (int) ring->left + BL_TILE_SIZE + ring->phase_x,
                                 bl_ring_first_line (ring), video->screen.width,
                                 video->screen.view_end - video->screen.top });
  if (playfield->other != NULL)
    show_bitmap (video, index, playfield->other, _ ("Hidden buffer"), view);
  mark_patches (shown, playfield->has_bobs && playfield->clean == NULL ? BL_MARK_DRAWN : BL_MARK_COPIED, ring,
                &playfield->old_tiles);
  mark_patches (shown, BL_MARK_DRAWN, ring, &playfield->bobs);
  mark_patches (shown, playfield->clean == NULL ? BL_MARK_DRAWN : BL_MARK_COPIED, ring,
                &playfield->new_tiles);
  if (playfield->clean != NULL)
    mark_patches (show_bitmap (video, index, playfield->clean, _ ("Clean buffer"), view), BL_MARK_DRAWN, ring,
                  &playfield->new_tiles);
}

void
bl_memory_view_add_amiga (BlMemoryView *view, const BlAmigaDisplay *amiga)
{
  for (int i = 0; i <= amiga->video.is_dual; i++)
    show_playfield (&amiga->video, i, view);
}
