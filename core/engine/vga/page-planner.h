/* SPDX-License-Identifier: MIT-0 */
/* The Mode X scroller, after Steve Eisner: three pages that wander together through the 64K of each VGA
 * plane.
 *
 * A pixel of the level has a fixed address in each page, base + y * pitch + x / 4, wrapping at 64K. So
 * nothing is ever moved: a page only gains the tiles that come into view, over memory that the view has left.
 *
 * With each frame the pages rotate. The blank page, which is clean and a frame old, becomes the draw page and
 * takes the new and the changed tiles from RAM. The page that has just left the screen becomes the blank one,
 * and is repaired from the draw page by latch copies. Only then does the draw page get its Bobs. The third
 * is on show, and is left alone.
 *
 * Only the processor's addresses ever wrap. While the end of video memory cuts a page, that page stays the
 * blank one, and the other two take turns on the screen.
 *
 * A status bar is shown by a split screen, which always starts at address 0. So it keeps the first lines of
 * video memory, and the pages wrap round to the address after it. */
#pragma once

#include "core/engine/game/changed-tiles.h"
#include "core/engine/vga/vga-text.h"

#define BL_VGA_PLANES 4
#define BL_VGA_PLANE_BYTES 0x10000
#define BL_VGA_TILE_PITCH (BL_TILE_SIZE / BL_VGA_PLANES)

#define BL_PAGE_COUNT 3
#define BL_PAGE_WIDTH 352
#define BL_PAGE_HEIGHT 240
#define BL_PAGE_PITCH (BL_PAGE_WIDTH / BL_VGA_PLANES)

/* The window is the tiles that a 320×200 screen can touch, and has a row less over a status bar. The rest of
 * a page is room to move into. */
#define BL_WINDOW_COLUMNS 21
#define BL_WINDOW_ROWS 14

/* Repairing more boxes than this would take about as long as copying the window, which is done instead. */
#define BL_PAGE_BOXES 224

/* A part of the level, in the terms of video memory. */
typedef struct
{
  uint16_t address; /* from a page's base */
  uint16_t top;     /* the low bits of the level's line */
  uint16_t bytes;
  uint16_t lines;
} BlPageBox;

typedef struct
{
  uint16_t base; /* the address of the level's top left corner, counted back from the window */
  uint16_t box_count;
  BlDrawnBox dialogue;
  BlPageBox boxes[BL_PAGE_BOXES]; /* where it may differ from a clean page; anywhere, if they are all used */
} BlPage;

typedef struct
{
  BlSurface surface; /* the draw page. It comes first, so that its address is the planner's */
  BlPage *draw;
  BlPage *show;
  BlPage *blank;
  int32_t column; /* the window's top left tile */
  int32_t row;
  uint16_t rows;           /* of the window */
  uint16_t status_bytes;   /* of each plane, that the status bar keeps */
  uint16_t status_version; /* that the card shows */
  int32_t shown_y;         /* the scroll of the last frame */
  bool has_skipped;
  uint32_t skipped[BL_WINDOW_ROWS]; /* a bit for each tile of the window that changed in a skipped frame */
  BlPage pages[BL_PAGE_COUNT];
} BlPagePlanner;

/* Call bl_page_planner_jump() after this, before the first step. */
void bl_page_planner_start (BlPagePlanner *planner, const BlWorld *world, BlPainter *painter);

/* Fills all three pages, the one on show too, so the screen should be blanked. */
void bl_page_planner_jump (BlPagePlanner *planner);

/* Draws the world's next frame. The last one must be on show. */
void bl_page_planner_step (BlPagePlanner *planner);

/* There is only one status bar, so call this as soon as the frame is on show, ahead of the beam. */
static inline void
bl_page_planner_update_status_bar (BlPagePlanner *planner)
{
  bl_vga_text_draw_status_bar (&planner->surface, 0, &planner->status_version);
}

/* Returns the position in video memory that a line of the screen shows. */
static inline uint32_t
bl_page_planner_shown_line (const BlPagePlanner *planner, int y)
{
  int status_line = y - planner->surface.world->pack->header->view_height;

  return status_line >= 0 ? (uint32_t) status_line * BL_PAGE_WIDTH
                          : bl_surface_position (&planner->surface, 0, y);
}

/* Returns whether the frame after this one could still be drawn without writing to the page on show. That
 * limits only the scroll up and down, since the pages lie above each other. */
bool bl_page_planner_can_skip (const BlPagePlanner *planner);

/* Call this in place of bl_page_planner_step() for a frame that is left out. */
void bl_page_planner_skip (BlPagePlanner *planner);

static inline BlTileWindow
bl_page_planner_window (const BlPagePlanner *planner)
{
  return (BlTileWindow){ planner->column, planner->row, BL_WINDOW_COLUMNS, planner->rows };
}

/* These two put the draw page on show. */
static inline uint16_t
bl_page_planner_start_address (const BlPagePlanner *planner)
{
  return planner->surface.origin / BL_VGA_PLANES;
}

static inline uint16_t
bl_page_planner_panning (const BlPagePlanner *planner)
{
  return planner->surface.origin % BL_VGA_PLANES;
}
