/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A VGA in Mode X, or the composite display's buffer. */
#include "core/engine/soft/display.h"
#include "core/engine/vga/compositor.h"
#include "core/engine/vga/page-planner.h"
#include "core/model/project/machine.h"

#include <glib/gi18n.h>

#define MEMORY_PIXELS (BL_VGA_PLANE_BYTES * BL_VGA_PLANES)

/* A box of video memory that was written. */
typedef struct
{
  BlMarkKind kind;
  guint32 position;
  int width;
  int height;
} Work;

typedef struct
{
  BlPainter painter;
  gboolean is_composite;
  BlPagePlanner planner; /* the composite display uses only its surface */
  GArray *work;          /* of the last frame, in Mode X */
  guint8 pixels[MEMORY_PIXELS];
} Vga;

static void
note_work (Vga *vga, Work work)
{
  if (!vga->is_composite)
    g_array_append_val (vga->work, work);
}

/* What would fault on a 386, or overwrite another part of its memory, passes unseen in an emulator. */
static void
check_reach (const Vga *vga, guint32 position, guint width)
{
  if (vga->is_composite)
    g_assert (position + (guint64) (BL_TILE_SIZE - 1) * BL_COMPOSITE_PITCH + width
              <= bl_composite_buffer_bytes (vga->planner.surface.world->pack->header));
  else if (position % BL_TILE_SIZE != 0)
    for (guint line = 0; line < BL_TILE_SIZE; line++)
      g_assert ((position + line * BL_PAGE_WIDTH) % MEMORY_PIXELS + width <= MEMORY_PIXELS);
}

static gboolean
is_blank (const BlVgaBlock *block)
{
  static const BlVgaBlock blank;

  return memcmp (block, &blank, sizeof blank) == 0;
}

static void
draw_block (BlPainter *painter, uint32_t number, uint32_t position)
{
  Vga *vga = (Vga *) painter;
  BlVgaBlock scratch;
  const BlVgaBlock *block = bl_vga_block_find (vga->planner.surface.world->pack, number, &scratch);

  check_reach (vga, position, BL_TILE_SIZE);
  if (is_blank (block))
    return;
  note_work (vga, (Work){ BL_MARK_DRAWN, position, BL_TILE_SIZE, BL_TILE_SIZE });
  for (guint first = 0; first < BL_VGA_BLOCK_PIXELS;
       first += BL_TILE_SIZE, position += vga->planner.surface.pitch)
    {
      guint8 *line = &vga->pixels[position % MEMORY_PIXELS];

      if ((block->mask[first / 8] & block->mask[first / 8 + 1]) == G_MAXUINT8)
        memcpy (line, &block->pixels[first], BL_TILE_SIZE);
      else
        for (guint x = 0; x < BL_TILE_SIZE; x++)
          line[x] = (bl_vga_block_is_masked (block, first + x) ? 0 : line[x]) | block->pixels[first + x];
    }
}

static void
fill_bar (BlPainter *painter, uint32_t position, uint8_t colour)
{
  Vga *vga = (Vga *) painter;

  g_assert (position % BL_TILE_SIZE == 0);
  check_reach (vga, position, BL_WINDOW_COLUMNS * BL_TILE_SIZE);
  for (int line = 0; line < BL_STATUS_HEIGHT; line++, position += vga->planner.surface.pitch)
    for (int x = 0; x < BL_WINDOW_COLUMNS * BL_TILE_SIZE; x += BL_TILE_SIZE)
      memset (&vga->pixels[(position + x) % MEMORY_PIXELS], colour, BL_TILE_SIZE);
}

static void
copy_through_latches (BlPainter *painter, const BlLatchCopy *copy)
{
  Vga *vga = (Vga *) painter;
  guint8 (*bytes)[BL_VGA_PLANES] = (gpointer) vga->pixels;

  note_work (vga,
             (Work){ BL_MARK_COPIED, copy->to * BL_VGA_PLANES, copy->bytes * BL_VGA_PLANES, copy->lines });
  for (int line = 0; line < copy->lines; line++)
    for (int offset = line * BL_PAGE_PITCH; offset < line * BL_PAGE_PITCH + copy->bytes; offset++)
      memmove (bytes[(guint16) (copy->to + offset)], bytes[(guint16) (copy->from + offset)], BL_VGA_PLANES);
}

static void
draw_run (BlPainter *painter, const BlPackPlayfield *playfield, const BlRun *run)
{
  const BlWorld *world = ((Vga *) painter)->planner.surface.world;

  for (guint i = 0; i < run->count; i++)
    {
      guint16 word = bl_far_read16 (world->pack->grids + run->map + i * sizeof word);

      draw_block (painter,
                  bl_vga_block_number (playfield->tiles)
                      + bl_tile_animation_tile (&world->tile_animation, playfield, word),
                  run->buffer + i * BL_TILE_SIZE);
    }
}

static gpointer
vga_create (const BlWorld *world)
{
  Vga *vga = g_new0 (Vga, 1);

  vga->painter = (BlPainter){ draw_block, fill_bar, copy_through_latches, draw_run };
  vga->work = g_array_new (FALSE, FALSE, sizeof (Work));
  vga->is_composite = world->pack->header->display == BL_DISPLAY_COMPOSITE;
  if (vga->is_composite)
    bl_compositor_start (&vga->planner.surface, world, &vga->painter);
  else
    bl_page_planner_start (&vga->planner, world, &vga->painter);
  return vga;
}

static void
vga_destroy (gpointer display)
{
  g_array_unref (((Vga *) display)->work);
  g_free (display);
}

static void
vga_jump (gpointer display)
{
  Vga *vga = display;

  g_array_set_size (vga->work, 0);
  if (!vga->is_composite)
    bl_page_planner_jump (&vga->planner);
}

static void
vga_step (gpointer display)
{
  Vga *vga = display;

  g_array_set_size (vga->work, 0);
  if (!vga->is_composite)
    bl_page_planner_step (&vga->planner);
}

static void
load_dac (const BlWorld *world, BlColour *dac)
{
  guint8 guns[BL_MAX_COLOURS][3];

  memcpy (guns, bl_pack_table (world->pack, world->pack->header->palette), sizeof guns);
  bl_vga_cycle_colours (world, (guint8 *) guns);
  for (int i = 0; i < BL_MAX_COLOURS; i++)
    dac[i] = BL_COLOUR (bl_machine_show_gun (BL_MACHINE_DOS, guns[i][0]),
                        bl_machine_show_gun (BL_MACHINE_DOS, guns[i][1]),
                        bl_machine_show_gun (BL_MACHINE_DOS, guns[i][2]));
}

/* The pixels of `size` from a position on, in the colours of the moment. */
static void
read_out (const Vga *vga, guint32 corner, int width, int height, BlColour *colours)
{
  BlColour dac[BL_MAX_COLOURS];

  load_dac (vga->planner.surface.world, dac);
  for (int y = 0; y < height; y++, corner += vga->planner.surface.pitch)
    for (int x = 0; x < width; x++)
      *colours++ = dac[vga->pixels[(corner + x) % MEMORY_PIXELS]];
}

/* A composed frame owes nothing to the last, so only those that are looked at need drawing. */
static void
compose (Vga *vga)
{
  if (vga->is_composite)
    bl_compositor_draw (&vga->planner.surface);
}

static void
vga_scan_out (gpointer display, BlColour *screen)
{
  Vga *vga = display;
  const BlPackHeader *header = vga->planner.surface.world->pack->header;
  guint32 bytes = header->screen_height * vga->planner.surface.pitch;

  /* What a card shows past the end of video memory depends on its make. */
  g_assert (vga->planner.surface.origin % MEMORY_PIXELS + bytes <= MEMORY_PIXELS);
  compose (vga);
  read_out (vga, vga->planner.surface.origin, header->screen_width, header->screen_height, screen);
}

/* Marks nothing that starts outside the buffer, whose first pixel is at `corner`. */
static void
mark_work (BlBufferView *buffer, guint32 corner, Work work)
{
  int offset = (int) ((work.position - corner) % MEMORY_PIXELS);
  int top = offset / buffer->width;

  if (top < buffer->height)
    bl_buffer_view_mark (
        buffer, work.kind,
        (BlRect){ offset % buffer->width, top, work.width, MIN (work.height, buffer->height - top) });
}

static BlBufferView *
show_buffer (const Vga *vga, BlMemoryView *view, const char *name, guint32 corner, int height)
{
  const BlSurface *surface = &vga->planner.surface;
  const BlPackHeader *header = surface->world->pack->header;
  BlBufferView *buffer = bl_memory_view_add (view, name, (int) surface->pitch, height);

  read_out (vga, corner, buffer->width, height, buffer->pixels);
  for (guint i = 0; i < vga->work->len; i++)
    mark_work (buffer, corner, g_array_index (vga->work, Work, i));
  mark_work (buffer, corner,
             (Work){ BL_MARK_SCREEN, surface->origin, header->screen_width, header->screen_height });
  return buffer;
}

/* A page is shown from its window's corner on. */
static void
show_page (const Vga *vga, BlMemoryView *view, const char *name, const BlPage *page)
{
  guint32 corner = page->base * BL_VGA_PLANES
                   + ((guint32) vga->planner.row * BL_PAGE_WIDTH + vga->planner.column) * BL_TILE_SIZE;

  mark_work (show_buffer (vga, view, name, corner, BL_PAGE_HEIGHT), corner,
             (Work){ BL_MARK_WRAP, MEMORY_PIXELS - 1, BL_PAGE_WIDTH, 1 });
}

static void
vga_show_memory (gpointer display, BlMemoryView *view)
{
  Vga *vga = display;

  compose (vga);
  if (vga->is_composite)
    {
      show_buffer (vga, view, _ ("Frame composed in RAM"), 0,
                   (int) bl_composite_buffer_bytes (vga->planner.surface.world->pack->header)
                       / BL_COMPOSITE_PITCH);
      return;
    }
  show_page (vga, view, _ ("Page on show"), vga->planner.draw);
  show_page (vga, view, _ ("Clean page, to be drawn next"), vga->planner.blank);
  show_page (vga, view, _ ("Page shown before"), vga->planner.show);
}

const BlDisplayClass bl_vga_display = {
  .create = vga_create,
  .destroy = vga_destroy,
  .jump = vga_jump,
  .step = vga_step,
  .scan_out = vga_scan_out,
  .show_memory = vga_show_memory,
};
