/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/vga/page-planner.h"

#include "core/engine/base/inlining.h"

#define STATUS_BYTES (BL_STATUS_HEIGHT * BL_PAGE_PITCH)

/* A third of the pages' memory, in whole tile widths, so that no line of a tile straddles the wrap. */
#define PAGE_SPACING(status_bytes)                                                                           \
  ((BL_VGA_PLANE_BYTES - (status_bytes)) / BL_PAGE_COUNT / BL_VGA_TILE_PITCH * BL_VGA_TILE_PITCH)

#define WINDOW_LINES (BL_WINDOW_ROWS * BL_TILE_SIZE)
#define WINDOW_WIDTH (BL_WINDOW_COLUMNS * BL_TILE_SIZE)

/* The memory that a frame takes: the screen, and a tile above and below it for the blocks that hang over. */
#define FRAME_LEAD (BL_TILE_SIZE * BL_PAGE_PITCH)
#define FRAME_BYTES ((200 + 2 * BL_TILE_SIZE) * BL_PAGE_PITCH)

/* A page starts this many lines below the window of the one before. Whenever a scroll of fewer lines moves
 * the window by two rows of tiles, the screen on show starts far enough down its own window to be spared. */
#define SPARE_LINES (PAGE_SPACING (0) / BL_PAGE_PITCH - WINDOW_LINES)

_Static_assert(BL_PAGE_HEIGHT *BL_PAGE_PITCH <= PAGE_SPACING (STATUS_BYTES), "the pages fit in a plane");
_Static_assert(FRAME_BYTES <= PAGE_SPACING (STATUS_BYTES),
               "the end of video memory cuts one page's frame at most");
_Static_assert(BL_STATUS_HEIGHT == BL_TILE_SIZE, "a status bar takes the place of a row of the window");
_Static_assert(WINDOW_LINES + BL_TILE_SIZE <= BL_PAGE_HEIGHT && WINDOW_WIDTH + BL_TILE_SIZE <= BL_PAGE_WIDTH,
               "a window that is a tile ahead of the one on show does not reach into it");

static inline BlPageBox
make_box (uint32_t x, uint32_t y, uint32_t width, uint32_t height)
{
  return (BlPageBox){ y * BL_PAGE_PITCH + x / BL_VGA_PLANES, y,
                      (x % BL_VGA_PLANES + width + BL_VGA_PLANES - 1) / BL_VGA_PLANES, height };
}

static inline void
add_box (BlPage *page, BlPageBox box)
{
  if (page->box_count < BL_PAGE_BOXES)
    page->boxes[page->box_count++] = box;
}

static void
damage (BlSurface *surface, int x, int y, int width, int height)
{
  const BlScroll *scroll = surface->world->scroll;

  add_box (((BlPagePlanner *) surface)->draw, make_box (scroll->x + x, scroll->y + y, width, height));
}

/* Draws tiles from RAM to the draw page, and notes that the other two pages lack them. */
static void
draw_tiles (BlPagePlanner *planner, int32_t column, int32_t row, int columns, int rows)
{
  const BlWorld *world = planner->surface.world;
  const BlPackPlayfield *playfield = world->pack->playfields;
  BlPainter *painter = planner->surface.painter;
  BlPageBox box =
      make_box (column * BL_TILE_SIZE, row * BL_TILE_SIZE, columns * BL_TILE_SIZE, rows * BL_TILE_SIZE);
  BlFar cells = bl_pack_map_cell (world->pack, playfield, column, row);
  uint32_t position = (planner->draw->base + box.address) * BL_VGA_PLANES;
  uint32_t first_tile = bl_vga_block_number (playfield->tiles);

  for (; rows > 0; rows--, cells += playfield->map_stride, position += BL_TILE_SIZE * BL_PAGE_WIDTH)
    for (int i = 0; i < columns; i++)
      painter->draw_block (
          painter,
          first_tile
              + bl_tile_animation_tile (&world->tile_animation, playfield, bl_far_read16 (cells + 2 * i)),
          position + i * BL_TILE_SIZE);
  add_box (planner->show, box);
  add_box (planner->blank, box);
}

/* Draws the tiles that were outside the window when it was `old`. */
static void
draw_new_strips (BlPagePlanner *planner, BlTileWindow old)
{
  int32_t column = planner->column;
  int32_t row = planner->row;
  int across = column - old.left;
  int down = row - old.top;
  int columns = bl_clamp (across < 0 ? -across : across, 0, BL_WINDOW_COLUMNS);
  int rows = bl_clamp (down < 0 ? -down : down, 0, planner->rows);

  if (rows != 0)
    draw_tiles (planner, column, down < 0 ? row : row + planner->rows - rows, BL_WINDOW_COLUMNS, rows);
  if (columns != 0)
    draw_tiles (planner, across < 0 ? column : column + BL_WINDOW_COLUMNS - columns,
                down < 0 ? row + rows : row, columns, planner->rows - rows);
}

/* Draws the tiles that changed in skipped frames, when the window was `old`, if they are still in it. */
static BL_COLD void
draw_skipped_changes (BlPagePlanner *planner, BlTileWindow old)
{
  planner->has_skipped = false;
  for (int32_t row = old.top; row < old.top + planner->rows; row++)
    {
      uint32_t *bits = &planner->skipped[row - old.top];

      for (int32_t column = old.left; *bits != 0; *bits >>= 1, column++)
        if ((*bits & 1) && (uint32_t) (column - planner->column) < BL_WINDOW_COLUMNS
            && (uint32_t) (row - planner->row) < planner->rows)
          draw_tiles (planner, column, row, 1, 1);
    }
}

static inline void
draw_changed_run (void *data, int16_t column, int16_t row, int16_t count)
{
  BlPagePlanner *planner = data;

  draw_tiles (planner, planner->column + column, planner->row + row, count, 1);
}

/* Returns how far the window lies from the level's top left corner, in the bytes of a page. */
static inline uint32_t
find_window_offset (const BlPagePlanner *planner)
{
  return (uint32_t) planner->row * BL_TILE_SIZE * BL_PAGE_PITCH
         + (uint32_t) planner->column * BL_VGA_TILE_PITCH;
}

static inline int32_t
wrap_past_status_bar (int32_t address)
{
  const int32_t ring = BL_VGA_PLANE_BYTES - STATUS_BYTES;

  return address < STATUS_BYTES ? address + ring : address >= BL_VGA_PLANE_BYTES ? address - ring : address;
}

/* Divides a copy at the end of video memory, where the processor's own wrap would lead into the bar. */
static BL_NOINLINE void
copy_past_status_bar (BlPainter *painter, int32_t from, int32_t to, int bytes, int lines)
{
  while (lines > 0)
    {
      from = wrap_past_status_bar (from);
      to = wrap_past_status_bar (to);

      int room = BL_VGA_PLANE_BYTES - (from > to ? from : to);
      int count = room < bytes ? 1 : bl_clamp ((room - bytes) / BL_PAGE_PITCH + 1, 1, lines);

      painter->copy (painter, &(BlLatchCopy){ from, to, room < bytes ? room : bytes, count });
      if (room < bytes)
        painter->copy (painter, &(BlLatchCopy){ wrap_past_status_bar (from + room),
                                                wrap_past_status_bar (to + room), bytes - room, 1 });
      from += count * BL_PAGE_PITCH;
      to += count * BL_PAGE_PITCH;
      lines -= count;
    }
}

/* Copies a page's boxes from the draw page. Boxes are cut off above and below the window, where the other
 * pages lie. Beside it, a box only wraps into the window's next line, where a copy from a clean page does
 * no harm. */
static __attribute__ ((noinline)) void
repair (BlPagePlanner *planner, BlPage *page)
{
  BlPainter *painter = planner->surface.painter;
  uint16_t window_top = planner->row * BL_TILE_SIZE;
  int window_lines = planner->rows * BL_TILE_SIZE;
  uint16_t corner = find_window_offset (planner);
  uint16_t from = planner->draw->base + corner;
  uint16_t to = page->base + corner;

  if (page->box_count == BL_PAGE_BOXES)
    {
      page->box_count = 0;
      add_box (page, make_box (planner->column * BL_TILE_SIZE, planner->row * BL_TILE_SIZE, WINDOW_WIDTH,
                               window_lines));
    }
  for (const BlPageBox *box = page->boxes, *end = box + page->box_count; box != end; box++)
    {
      int top = (int16_t) (box->top - window_top);
      int bottom = top + box->lines;
      int offset = (int16_t) (box->address - corner);

      if (top < 0)
        {
          offset -= top * BL_PAGE_PITCH;
          top = 0;
        }
      if (bottom > window_lines)
        bottom = window_lines;
      if (top >= bottom)
        continue;
      if (planner->status_bytes == 0)
        painter->copy (painter, &(BlLatchCopy){ from + offset, to + offset, box->bytes, bottom - top });
      else
        copy_past_status_bar (painter, from + offset, to + offset, box->bytes, bottom - top);
    }
  page->box_count = 0;
}

/* Takes the window to the scroll, and finds it in each page. */
static void
move_window (BlPagePlanner *planner)
{
  const BlScroll *scroll = planner->surface.world->scroll;
  uint32_t ring = BL_VGA_PLANE_BYTES - planner->status_bytes;
  uint32_t spacing = PAGE_SPACING (planner->status_bytes);

  planner->column = scroll->x >> BL_TILE_SHIFT;
  planner->row = scroll->y >> BL_TILE_SHIFT;

  uint32_t offset = find_window_offset (planner);

  for (uint32_t i = 0; i < BL_PAGE_COUNT; i++)
    planner->pages[i].base = planner->status_bytes + (offset + i * spacing) % ring - offset;
}

/* Once the blank page is repaired it is like the draw page, so either can take the frame. That goes to one
 * that the end of video memory does not cut: many cards show other memory past 64K instead of wrapping, a 386
 * faults on a block's write that straddles the end of a segment, and a block cannot step over the status bar.
 */
static void
choose_draw_page (BlPagePlanner *planner)
{
  const BlScroll *scroll = planner->surface.world->scroll;
  uint32_t corner = (uint32_t) scroll->y * BL_PAGE_WIDTH + scroll->x;
  BlPage *page = planner->draw;

  if ((uint16_t) (page->base + corner / BL_VGA_PLANES - FRAME_LEAD - planner->status_bytes)
      > BL_VGA_PLANE_BYTES - planner->status_bytes - FRAME_BYTES)
    {
      repair (planner, planner->blank);
      planner->draw = planner->blank;
      planner->blank = page;
    }
  planner->surface.origin = planner->draw->base * BL_VGA_PLANES + corner;
}

/* Bobs that hang over the top can reach the last row of the window on show, but only when the window has just
 * moved up and off that row, so that it will be drawn afresh before it is seen again. */
static void
draw_over_tiles (BlPagePlanner *planner)
{
  BlSurface *surface = &planner->surface;

  planner->shown_y = surface->world->scroll->y;
  bl_surface_draw_actors (surface);
  if (bl_dialogue_is_shown (&surface->world->dialogue))
    bl_vga_text_draw_box (surface, &planner->draw->dialogue);
}

/* The game stands still under a dialogue box. So once two pages have it, they take turns, and get nothing but
 * its letters. Returns false until then. */
static inline bool
draw_only_dialogue (BlPagePlanner *planner)
{
  const BlDialogue *dialogue = &planner->surface.world->dialogue;
  BlPage *page = planner->show;

  if (!bl_box_is_drawn (&page->dialogue, dialogue))
    return false;
  planner->surface.origin += (page->base - planner->draw->base) * BL_VGA_PLANES;
  planner->show = planner->draw;
  planner->draw = page;
  bl_vga_text_draw_box (&planner->surface, &page->dialogue);
  return true;
}

void
bl_page_planner_start (BlPagePlanner *planner, const BlWorld *world, BlPainter *painter)
{
  planner->surface = (BlSurface){ world, painter, 0, BL_PAGE_WIDTH, damage };
  planner->draw = &planner->pages[0];
  planner->show = &planner->pages[1];
  planner->blank = &planner->pages[2];
  planner->rows = BL_WINDOW_ROWS - bl_has_status_bar (world->pack->header);
  planner->status_bytes = bl_has_status_bar (world->pack->header) ? STATUS_BYTES : 0;
}

void
bl_page_planner_jump (BlPagePlanner *planner)
{
  for (int i = 0; i < BL_PAGE_COUNT; i++)
    planner->pages[i].box_count = planner->pages[i].dialogue.opening = 0;
  planner->has_skipped = false;
  move_window (planner);
  choose_draw_page (planner);
  draw_tiles (planner, planner->column, planner->row, BL_WINDOW_COLUMNS, planner->rows);
  repair (planner, planner->blank);
  repair (planner, planner->show);
  draw_over_tiles (planner);
  planner->status_version = planner->surface.world->status_bar.version - 1;
  bl_page_planner_update_status_bar (planner);
}

void
bl_page_planner_step (BlPagePlanner *planner)
{
  const BlWorld *world = planner->surface.world;
  BlPage *clean = planner->blank;
  BlTileWindow old = bl_page_planner_window (planner);

  if (draw_only_dialogue (planner))
    return;
  planner->blank = planner->show;
  planner->show = planner->draw;
  planner->draw = clean;
  move_window (planner);
  choose_draw_page (planner);
  draw_new_strips (planner, old);
  if (planner->has_skipped)
    draw_skipped_changes (planner, old);

  BlTileWindow window = bl_page_planner_window (planner);

  if (bl_has_changed_tiles (world))
    bl_visit_changed_runs (world, 0, &window, draw_changed_run, planner);
  repair (planner, planner->blank);
  draw_over_tiles (planner);
}

bool
bl_page_planner_can_skip (const BlPagePlanner *planner)
{
  const BlWorld *world = planner->surface.world;
  const BlPackHeader *header = world->pack->header;
  int32_t lines = world->scroll->y - planner->shown_y;
  uint16_t speed = world->pack->playfields->speed_y;
  /* A step's way is spread over its pictures. Rounding can add a pixel, and so can the division. */
  int32_t next = header->hero == 0 ? speed : speed * BL_STEPS_A_SECOND / header->picture_rate + 2;

  return (lines < 0 ? -lines : lines) + next < SPARE_LINES;
}

static inline void
note_skipped_run (void *data, int16_t column, int16_t row, int16_t count)
{
  ((BlPagePlanner *) data)->skipped[row] |= ((1u << count) - 1) << column;
}

BL_COLD void
bl_page_planner_skip (BlPagePlanner *planner)
{
  BlTileWindow window = bl_page_planner_window (planner);

  if (!planner->has_skipped)
    __builtin_memset (planner->skipped, 0, sizeof planner->skipped);
  planner->has_skipped = true;
  bl_visit_changed_runs (planner->surface.world, 0, &window, note_skipped_run, planner);
}
