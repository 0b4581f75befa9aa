/* SPDX-License-Identifier: MIT-0 */
#include "exporters/dos/player/video/video.h"

#include "core/engine/vga/screen-checksum.h"
#include "exporters/dos/player/footprint.h"
#include "exporters/dos/player/hardware.h"
#include "exporters/dos/player/sound/sound.h"
#include "exporters/dos/player/video/frame.h"
#include "exporters/dos/player/video/painters.h"
#include "exporters/dos/player/video/palette.h"
#include "exporters/dos/player/video/raster-bar.h"
#include "exporters/dos/player/video/vga-registers.h"
#include "exporters/dos/player/video/vga.h"

/* Lines here are those of the picture, each of which the monitor scans twice. */
#define TICKS_A_LINE 76u
#define LINES_BEFORE_PICTURE 19 /* from the start of the retrace */
#define BEAM_MARGIN 4

static BlPagePlanner planner; /* the composite display uses only its surface */
static BlSurface *const surface = &planner.surface;
static BlCompositor compositor;
static uint32_t copy_ticks; /* that the last copy to the card took, for each VGA_HEIGHT lines */
static bool has_cycled;     /* colours have moved since the last picture that was shown */

static void
chunky_draw_run (BlPainter *painter, const BlPackPlayfield *playfield, const BlRun *run)
{
  painter_playfield = playfield;
  chunky_draw_row (&(ChunkyRow){ surface->world->pack->grids + run->map, run->position,
                                 bl_vga_block_number (playfield->tiles), run->count });
}

static BlPainter planar_painter = { planar_draw_block, planar_fill, .copy = planar_copy };
static BlPainter chunky_painter = { chunky_draw_block, chunky_fill, .draw_run = chunky_draw_run };

static bool
is_composite (void)
{
  return painter_buffer != 0;
}

/* A small screen lies in the middle of the card's. Returns the address of its corner in mode 13h. */
static uint32_t
screen_corner (void)
{
  const BlPackHeader *header = surface->world->pack->header;

  return (VGA_HEIGHT - header->screen_height) / 2 * VGA_WIDTH + (VGA_WIDTH - header->screen_width) / 2;
}

/* Returns how long a copy to the card will take if it can stay ahead of the beam, or else 0. */
static uint32_t
time_fast_copy (uint16_t lines)
{
  uint32_t ticks = copy_ticks * lines / VGA_HEIGHT + 1;

  return ticks <= (lines + BEAM_MARGIN) * TICKS_A_LINE ? ticks : 0;
}

/* Mode 13h has one page, so the copy must never cross the beam. A fast one
 * starts in the retrace and stays ahead, so no mixing may delay it. A slow one starts just behind, and has
 * until the beam comes round.
 */
static void
copy_to_card (uint16_t lines)
{
  const BlPackHeader *header = surface->world->pack->header;
  uint32_t top = (VGA_HEIGHT - header->screen_height) / 2;

  if (lines == 0)
    return;
  if (copy_ticks == 0)
    sound_hold (2 * BL_DOS_TICKS_A_FRAME);
  else if (time_fast_copy (lines) != 0)
    sound_hold (time_fast_copy (lines));
  else
    while (frame_ticks () < (LINES_BEFORE_PICTURE + top + BEAM_MARGIN) * TICKS_A_LINE)
      ;

  uint32_t start = frame_ticks ();

  chunky_copy_to_card (screen_corner (), header->screen_width, lines);
  copy_ticks = (frame_ticks () - start) * VGA_HEIGHT / lines;
  sound_release ();
}

static void
jump_composite (const BlWorld *world)
{
  vga_clear (world->pack->header->black_register);
  bl_compositor_start (&compositor, surface, world, &chunky_painter);
  copy_to_card (bl_compositor_draw (&compositor));
  frame_flip (0, 0);
}

static void
jump_planar (const BlWorld *world)
{
  vga_set_layout (true, BL_PAGE_WIDTH);
  vga_set_split (world->pack->header->view_height);
  painter_is_latched = false;
  bl_page_planner_start (&planner, world, &planar_painter);
  bl_page_planner_jump (&planner);
  frame_flip (bl_page_planner_start_address (&planner), bl_page_planner_panning (&planner));
}

void
video_jump (const BlWorld *world, BlFar buffer)
{
  painter_blocks = world->pack->graphics / BL_DOS_PARAGRAPH;
  painter_buffer = buffer / BL_DOS_PARAGRAPH;
  painter_animation = &world->tile_animation;
  palette_load (world);
  if (is_composite ())
    jump_composite (world);
  else
    jump_planar (world);
}

static void
draw_raster_bar (void)
{
  int height = raster_bar_draw (surface, painter_buffer * BL_DOS_PARAGRAPH);

  if (surface->damage != NULL)
    surface->damage (surface, 0, 0, RASTER_BAR_WIDTH, height);
  else
    bl_compositor_forget (&compositor);
}

static bool
skip_picture (BlSession *session)
{
  if (is_composite ())
    return bl_session_skip_picture (session);
  if (session->late_pictures == 0 || !bl_page_planner_can_skip (&planner))
    return false;
  bl_page_planner_skip (&planner);
  return bl_session_skip_picture (session);
}

/* The copy to the card and Mode X's status bar come after the retrace, so their time goes to the next frame's
 * work. */
void
video_show_picture (BlSession *session)
{
  uint16_t lines = 0;

  has_cycled |= surface->world->cycles.has_moved;
  if (skip_picture (session))
    return;
  if (is_composite ())
    lines = bl_compositor_draw (&compositor);
  else
    bl_page_planner_step (&planner);
  if (session->has_raster_bar && !bl_dialogue_is_shown (&surface->world->dialogue))
    draw_raster_bar ();
  sound_plan_hold (time_fast_copy (lines));
  if (is_composite ())
    frame_show (0, 0, session);
  else
    frame_show (bl_page_planner_start_address (&planner), bl_page_planner_panning (&planner), session);
  if (has_cycled)
    palette_cycle (surface->world);
  has_cycled = false;
  if (is_composite ())
    copy_to_card (lines);
  else
    bl_page_planner_update_status_bar (&planner);
}

static void
read_plane (const BlSurface *shown, int x, int y, int count, uint8_t *pixels)
{
  if (is_composite ())
    far_gather (VGA_SEGMENT, screen_corner () + y * VGA_WIDTH + x, BL_VGA_PLANES, count, pixels);
  else
    {
      uint32_t position = bl_page_planner_shown_line (&planner, y) + x;

      port_write_indexed (VGA_GRAPHICS, GRAPHICS_READ_MAP, position % BL_VGA_PLANES);
      far_gather (VGA_SEGMENT, position / BL_VGA_PLANES, 1, count, pixels);
    }
}

uint32_t
video_add_to_checksum (uint32_t sum)
{
  _Alignas(uint16_t) uint8_t guns[3 * VGA_COLOURS];

  port_write (VGA_DAC_READ_INDEX, 0);
  for (int i = 0; i < 3 * VGA_COLOURS; i++)
    guns[i] = port_read (VGA_DAC_DATA);
  return bl_checksum_add_vga_screen (sum, surface, read_plane, guns);
}
