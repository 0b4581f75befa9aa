/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/preview/amiga-memory-view.h"

#include <glib/gi18n.h>

static BlBufferView *
add_buffer (const BlAmigaVideo *video, int index, const char *name, int width, int height, BlMemoryView *view)
{
  g_autofree char *full_name = !video->is_dual ? g_strdup (name)
                               : index == 0    ? g_strdup_printf (_ ("%s, back playfield"), name)
                                               : g_strdup_printf (_ ("%s, front playfield"), name);

  return bl_memory_view_add (view, full_name, width, height);
}

static void
set_register (BlAmigaColours *colours, const BlPackHeader *header, int number, guint16 high, guint16 low)
{
  colours->palette[number] = high;
  if (bl_pack_is_aga (header))
    colours->palette[header->colour_count + number] = low;
}

/* Returns the colours of a playfield `y` lines below the view's top, as its reloads leave them. */
static BlAmigaColours
find_line_colours (const BlAmigaVideo *video, int index, int y)
{
  const BlPackHeader *header = video->world->pack->header;
  BlAmigaColours colours = video->colours;
  int in_pack = index + bl_amiga_video_has_sprite_backdrop (video);
  const BlPackColourReload *reload = colours.next_reloads[in_pack];
  int time = 2 * MAX (video->world->scroll[in_pack].y + y, 0) + 1;

  for (; reload->time <= time; reload++)
    set_register (&colours, header, reload->target, reload->colour, reload->low);
  for (reload--; reload->time > time; reload--)
    set_register (&colours, header, reload->target, reload->colour_above, reload->low_above);
  return colours;
}

/* `row` is in the playfield's first bitplane, and the next is `plane_bytes` further on. */
static BlColour
read_pixel (const BlAmigaVideo *video, int index, const BlAmigaColours *colours, const guint8 *row,
            gsize plane_bytes, int x)
{
  int depth = video->playfields[index].ring.depth;
  int first_register = video->is_dual && index == 0 ? 1 << depth : 0;
  int value = 0;

  for (int plane = 0; plane < depth; plane++)
    value |= (row[plane * plane_bytes + x / 8] >> (7 - x % 8) & 1) << plane;
  return bl_amiga_colours_get (colours, video->world->pack->header, value == 0 ? 0 : first_register + value);
}

/* Shows the whole row of each line that is on the screen, with a mark on the part that shows. */
static void
show_strips (const BlAmigaVideo *video, int index, BlMemoryView *view)
{
  const BlAmigaPlayfield *playfield = &video->playfields[index];
  const BlStripBitmap *bitmap = &playfield->strips;
  int fetch_pixels = bl_amiga_screen_fetch_mask (&video->screen) + 1;
  int width = 0;
  int view_height = video->screen.view_end - video->screen.top;
  BlStripCursor cursor;
  int line = bl_strip_cursor_find (&cursor, video->world->pack, bitmap->layout, bitmap->y);

  for (const BlPackStrip *strip = cursor.first; strip != cursor.end; strip++)
    width = MAX (width,
                 strip->pitch != 0 ? 8 * strip->pitch : fetch_pixels + strip->period + video->screen.width);

  BlBufferView *buffer = add_buffer (video, index, _ ("Scroll bands"), width, view_height, view);

  for (int y = 0; y < view_height; y++)
    {
      const BlPackStrip *strip = cursor.strip;
      const guint8 *row =
          playfield->drawn + strip->rows + (strip->twin & bitmap->twin_mask) + (gsize) line * strip->pitch;
      int left =
          fetch_pixels
          + (int) (bl_strip_position (bitmap->camera_x, bl_strip_factor (strip, line), strip->period) >> 16);
      BlAmigaColours colours = find_line_colours (video, index, y);

      for (int x = 0; x < MAX (8 * strip->pitch, left + video->screen.width); x++)
        buffer->pixels[y * width + x] =
            read_pixel (video, index, &colours, row, bitmap->layout->plane_bytes, x);
      if (y == 0 || line == 0 || strip->factor_step != 0)
        bl_buffer_view_mark (
            buffer, BL_MARK_SCREEN,
            (BlRect){ left, y, video->screen.width,
                      strip->factor_step != 0 ? 1 : MIN (strip->height - line, view_height - y) });
      if (++line < strip->height)
        continue;
      line = 0;
      bl_strip_cursor_advance (&cursor);
    }
}

/* Adds one bitmap of a playfield's ring to the view. The columns that have wrapped round really lie one
 * bitplane's row further on in memory, but are shown in line with the others. */
static BlBufferView *
show_bitmap (const BlAmigaVideo *video, int index, const guint8 *bitmap, const char *name, BlMemoryView *view)
{
  const BlRing *ring = &video->playfields[index].ring;
  BlBufferView *buffer =
      add_buffer (video, index, name, 8 * ring->row_bytes, ring->rows * BL_TILE_SIZE, view);
  const guint8 *line = bitmap + ring->left;
  int above_view = BL_TILE_SIZE + ring->phase_y;

  for (int y = 0; y < buffer->height; y++, line += ring->line_bytes)
    {
      int in_window = bl_floor_mod (y - bl_ring_first_line (ring) + above_view, buffer->height);
      BlAmigaColours colours = find_line_colours (video, index, in_window - above_view);

      for (int x = 0; x < buffer->width; x++)
        buffer->pixels[y * buffer->width + (x + 8 * ring->left) % buffer->width] =
            read_pixel (video, index, &colours, line, ring->row_bytes, x);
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

/* Shows the sprites' columns side by side, with a mark on the rows that are on the screen. */
static void
show_sprite_backdrop (const BlAmigaVideo *video, BlMemoryView *view)
{
  const BlPack *pack = video->world->pack;
  const BlAmigaSpriteBackdrop *backdrop = video->sprite_backdrop;
  const BlPackBackdrop *record = backdrop->record;
  gsize plane_bytes = record->column_width / 8;
  BlBufferView *buffer = bl_memory_view_add (view, _ ("Sprite backdrop"), record->width,
                                             (int) (record->channel_bytes / (2 * plane_bytes)));

  for (int y = 0; y < buffer->height; y++)
    for (int x = 0; x < buffer->width; x++)
      {
        const guint8 *byte =
            pack->graphics + record->image
            + (gsize) (x / record->column_width) * record->column_channels * record->channel_bytes
            + 2 * plane_bytes * y + x % record->column_width / 8;
        int value = 0;

        for (int plane = 0; plane < 2 * record->column_channels; plane++)
          value |=
              (byte[(gsize) (plane / 2) * record->channel_bytes + plane % 2 * plane_bytes] >> (7 - x % 8) & 1)
              << plane;
        buffer->pixels[y * buffer->width + x] = bl_amiga_colours_get (
            &video->colours, pack->header, value == 0 ? 0 : record->first_colour + value);
      }
  if (backdrop->top < backdrop->end)
    bl_buffer_view_mark (
        buffer, BL_MARK_SCREEN,
        (BlRect){ 0, backdrop->top - backdrop->origin, buffer->width, backdrop->end - backdrop->top });
}

void
bl_memory_view_add_amiga (BlMemoryView *view, const BlAmigaDisplay *amiga)
{
  for (int i = 0; i <= amiga->video.is_dual; i++)
    (bl_amiga_playfield_has_bands (&amiga->video.playfields[i]) ? show_strips
                                                                : show_playfield) (&amiga->video, i, view);
  if (bl_amiga_video_has_sprite_backdrop (&amiga->video))
    show_sprite_backdrop (&amiga->video, view);
}
