/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/soft/vga-display.h"

#include "core/engine/game/session.h"
#include "core/engine/vga/screen-checksum.h"

#define DAC_COLOURS 256

/* The composite display's card lies this far after its buffer, in the same layout. */
#define CARD_OFFSET (BL_VGA_MEMORY_PIXELS / 2)

static BlVgaDisplay *
from_painter (BlPainter *painter)
{
  return (void *) ((uint8_t *) painter - offsetof (BlVgaDisplay, painter));
}

static void
log_write (BlVgaDisplay *vga, BlVgaWrite write)
{
  if (!vga->is_composite && vga->write_count < BL_VGA_LOGGED_WRITES)
    vga->writes[vga->write_count++] = write;
}

/* Returns whether the player can write such a box there, and reports a fault if not. In Mode X
 * each line's address wraps, but no line may be cut by the end of memory. */
static bool
check_reach (BlVgaDisplay *vga, uint32_t position, unsigned width, unsigned lines)
{
  bool fits = true;

  if (vga->is_composite)
    fits = position + (uint64_t) (lines - 1) * BL_COMPOSITE_PITCH + width
           <= bl_composite_buffer_bytes (vga->display.world->pack->header);
  else if (position % BL_TILE_SIZE != 0)
    for (unsigned line = 0; line < lines; line++)
      fits &= (position + line * BL_PAGE_WIDTH) % BL_VGA_MEMORY_PIXELS + width <= BL_VGA_MEMORY_PIXELS;
  if (!fits)
    bl_soft_display_report (&vga->display, BL_FAULT_WRITE_PAST_END);
  return fits;
}

static bool
is_blank (const BlVgaBlock *block)
{
  /* The mask comes last, and nearly always settles it. */
  for (size_t end = sizeof *block; end > 0; end -= sizeof (uint64_t))
    {
      uint64_t bytes;

      __builtin_memcpy (&bytes, (const uint8_t *) block + end - sizeof bytes, sizeof bytes);
      if (bytes != 0)
        return false;
    }
  return true;
}

static void
draw_block (BlPainter *painter, uint32_t number, uint32_t position)
{
  BlVgaDisplay *vga = from_painter (painter);
  const BlVgaBlock *block = bl_vga_block_get (vga->display.world->pack, number);

  if (!check_reach (vga, position, BL_TILE_SIZE, BL_TILE_SIZE) || is_blank (block))
    return;
  log_write (vga, (BlVgaWrite){ position, BL_TILE_SIZE, BL_TILE_SIZE, false });
  for (unsigned first = 0; first < BL_VGA_BLOCK_PIXELS;
       first += BL_TILE_SIZE, position += vga->planner.surface.pitch)
    {
      uint8_t *line = &vga->pixels[position % BL_VGA_MEMORY_PIXELS];

      if ((block->mask[first / 8] & block->mask[first / 8 + 1]) == UINT8_MAX)
        __builtin_memcpy (line, &block->pixels[first], BL_TILE_SIZE);
      else
        for (unsigned x = 0; x < BL_TILE_SIZE; x++)
          line[x] = (bl_vga_block_is_masked (block, first + x) ? 0 : line[x]) | block->pixels[first + x];
    }
}

static void
fill_lines (BlPainter *painter, const BlFill *fill)
{
  BlVgaDisplay *vga = from_painter (painter);
  uint32_t position = fill->position;

  if (position % BL_TILE_SIZE != 0)
    {
      bl_soft_display_report (&vga->display, BL_FAULT_UNALIGNED_BAR);
      return;
    }
  if (!check_reach (vga, position, BL_FILL_WIDTH, fill->lines))
    return;
  for (int line = 0; line < fill->lines; line++, position += vga->planner.surface.pitch)
    for (int x = 0; x < BL_FILL_WIDTH; x += BL_TILE_SIZE)
      __builtin_memset (&vga->pixels[(position + x) % BL_VGA_MEMORY_PIXELS], fill->colour, BL_TILE_SIZE);
}

static void
copy_through_latches (BlPainter *painter, const BlLatchCopy *copy)
{
  BlVgaDisplay *vga = from_painter (painter);
  uint8_t (*bytes)[BL_VGA_PLANES] = (void *) vga->pixels;

  log_write (vga, (BlVgaWrite){ copy->to * BL_VGA_PLANES, copy->bytes * BL_VGA_PLANES, copy->lines, true });
  for (int line = 0; line < copy->lines; line++)
    for (int offset = line * BL_PAGE_PITCH; offset < line * BL_PAGE_PITCH + copy->bytes; offset++)
      {
        uint8_t latches[BL_VGA_PLANES];

        __builtin_memcpy (latches, bytes[(uint16_t) (copy->from + offset)], sizeof latches);
        __builtin_memcpy (bytes[(uint16_t) (copy->to + offset)], latches, sizeof latches);
      }
}

static void
draw_run (BlPainter *painter, const BlPackPlayfield *playfield, const BlRun *run)
{
  const BlWorld *world = from_painter (painter)->display.world;

  for (unsigned i = 0; i < run->count; i++)
    {
      uint16_t word = bl_far_read16 (world->pack->grids + run->map + i * sizeof word);

      draw_block (painter,
                  bl_vga_block_number (playfield->tiles)
                      + bl_tile_animation_tile (&world->tile_animation, playfield, word),
                  run->position + i * BL_TILE_SIZE);
    }
}

static uint32_t
measure (const BlPack *pack)
{
  return sizeof (BlVgaDisplay);
}

static void
start (BlSoftDisplay *display)
{
  BlVgaDisplay *vga = (BlVgaDisplay *) display;

  vga->painter = (BlPainter){ draw_block, fill_lines, copy_through_latches, draw_run };
  vga->brightness = BL_FULL_BRIGHTNESS;
  vga->is_composite = display->world->pack->header->display == BL_DISPLAY_COMPOSITE;
  if (vga->is_composite)
    bl_compositor_start (&vga->compositor, &vga->planner.surface, display->world, &vga->painter);
  else
    bl_page_planner_start (&vga->planner, display->world, &vga->painter);
}

static void
jump (BlSoftDisplay *display)
{
  BlVgaDisplay *vga = (BlVgaDisplay *) display;

  vga->write_count = 0;
  vga->has_jumped = true;
  vga->is_held = false;
  if (vga->is_composite)
    bl_compositor_forget (&vga->compositor);
  else
    bl_page_planner_jump (&vga->planner);
}

static void
step (BlSoftDisplay *display)
{
  BlVgaDisplay *vga = (BlVgaDisplay *) display;

  vga->write_count = 0;
  vga->has_jumped = vga->is_held = false;
  if (!vga->is_composite)
    bl_page_planner_step (&vga->planner);
}

static void
load_guns (const BlWorld *world, uint8_t guns[DAC_COLOURS][3])
{
  __builtin_memcpy (guns, bl_pack_table (world->pack, world->pack->header->palette),
                    DAC_COLOURS * sizeof *guns);
  bl_vga_cycle_colours (world, (uint8_t *) guns);
}

static int
show_gun (const BlVgaDisplay *vga, int level)
{
  return bl_hardware_show_gun (vga->display.hardware, level * vga->brightness / BL_FULL_BRIGHTNESS);
}

static void
load_dac (const BlVgaDisplay *vga, BlColour *dac)
{
  uint8_t guns[DAC_COLOURS][3];

  load_guns (vga->display.world, guns);
  for (int i = 0; i < DAC_COLOURS; i++)
    dac[i] = BL_COLOUR (show_gun (vga, guns[i][0]), show_gun (vga, guns[i][1]), show_gun (vga, guns[i][2]));
}

void
bl_vga_display_read (const BlVgaDisplay *vga, uint32_t corner, int width, int height, BlColour *colours)
{
  BlColour dac[DAC_COLOURS];

  load_dac (vga, dac);
  for (int y = 0; y < height; y++, corner += vga->planner.surface.pitch)
    for (int x = 0; x < width; x++)
      *colours++ = dac[vga->pixels[(corner + x) % BL_VGA_MEMORY_PIXELS]];
}

void
bl_vga_display_compose (BlVgaDisplay *vga)
{
  if (vga->is_composite)
    __builtin_memcpy (&vga->pixels[CARD_OFFSET + BL_COMPOSITE_ORIGIN], &vga->pixels[BL_COMPOSITE_ORIGIN],
                      (size_t) bl_compositor_draw (&vga->compositor) * BL_COMPOSITE_PITCH);
  else
    bl_page_planner_update_status_bar (&vga->planner);
}

static void
hold (BlSoftDisplay *display, uint16_t brightness)
{
  BlVgaDisplay *vga = (BlVgaDisplay *) display;

  if (vga->has_jumped)
    bl_vga_display_compose (vga);
  vga->has_jumped = false;
  vga->is_held = true;
  vga->brightness = brightness;
}

/* Returns the position that a line of the monitor shows. */
static uint32_t
find_shown_line (const BlVgaDisplay *vga, int y)
{
  return vga->is_composite ? CARD_OFFSET + bl_surface_position (&vga->planner.surface, 0, y)
                           : bl_page_planner_shown_line (&vga->planner, y);
}

static void
scan_out (BlSoftDisplay *display, BlColour *screen)
{
  BlVgaDisplay *vga = (BlVgaDisplay *) display;
  const BlSurface *surface = &vga->planner.surface;
  const BlPackHeader *header = display->world->pack->header;

  if (surface->origin % BL_VGA_MEMORY_PIXELS + header->screen_height * surface->pitch > BL_VGA_MEMORY_PIXELS)
    bl_soft_display_report (display, BL_FAULT_DISPLAY_PAST_END);
  if (!vga->is_held)
    bl_vga_display_compose (vga);
  bl_vga_display_read (vga, find_shown_line (vga, 0), header->screen_width, header->view_height, screen);
  bl_vga_display_read (vga, find_shown_line (vga, header->view_height), header->screen_width,
                       header->screen_height - header->view_height,
                       screen + (size_t) header->view_height * header->screen_width);
}

/* A VGA's border is always black. */
static void
scan_border (BlSoftDisplay *display, BlColour *border)
{
  __builtin_memset (border, 0, (display->world->pack->header->screen_height + 2) * sizeof *border);
}

static void
read_plane (const BlSurface *surface, int x, int y, int count, uint8_t *pixels)
{
  const BlVgaDisplay *vga = from_painter (surface->painter);
  uint32_t position = find_shown_line (vga, y) + x;

  for (int i = 0; i < count; i++, position += BL_VGA_PLANES)
    pixels[i] = vga->pixels[position % BL_VGA_MEMORY_PIXELS];
}

static uint32_t
add_to_checksum (BlSoftDisplay *display, uint32_t sum)
{
  BlVgaDisplay *vga = (BlVgaDisplay *) display;
  _Alignas(uint16_t) uint8_t guns[DAC_COLOURS][3];

  bl_vga_display_compose (vga);
  load_guns (display->world, guns);
  return bl_checksum_add_vga_screen (sum, &vga->planner.surface, read_plane, (const uint8_t *) guns);
}

const BlDisplayClass bl_vga_display = { measure, start,    jump,        step,
                                        hold,    scan_out, scan_border, add_to_checksum };
