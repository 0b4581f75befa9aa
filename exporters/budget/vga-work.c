/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Counts the VGA's drawing, by running its planners on a painter that only counts. */
#include "core/engine/vga/compositor.h"
#include "core/engine/vga/page-planner.h"
#include "exporters/budget/work-counter.h"
#include "exporters/dos/block-compiler.h"

/* Setting a colour writes its index and three guns. */
#define PORT_WRITES_A_COLOUR 4

/* The copy to the card takes as many instructions for a line as a latch copy does for this many. */
#define LINES_A_CARD_LINE 3

typedef struct
{
  gboolean is_known;
  BlVgaBlockEffort effort;
} Block;

typedef struct
{
  BlPainter painter;
  gboolean is_composite;
  BlPagePlanner planner; /* the composite display uses only its surface */
  BlCompositor compositor;
  BlWork *work;
  Block *blocks;
} Counter;

static void
count_pixels (const Counter *counter, guint number)
{
  Block *block = &counter->blocks[number];
  guint32 *counts = counter->work->counts;

  if (!block->is_known)
    *block =
        (Block){ TRUE, bl_dos_block_effort (counter->planner.surface.world->pack, number,
                                            counter->is_composite ? BL_BLOCKS_CHUNKY : BL_BLOCKS_PLANAR) };
  counts[BL_WORK_PLAIN_PIXELS] += block->effort.is_pixels;
  counts[BL_WORK_BLOCK_INSTRUCTION] += block->effort.instructions;
  counts[BL_WORK_PORT_WRITE] += block->effort.port_writes;
}

static void
draw_block (BlPainter *painter, uint32_t number, uint32_t position)
{
  const Counter *counter = (Counter *) painter;

  counter->work->counts[BL_WORK_BLOCK]++;
  count_pixels (counter, number);
}

static void
fill_lines (BlPainter *painter, const BlFill *fill)
{
  const Counter *counter = (Counter *) painter;

  counter->work->counts[BL_WORK_STATUS_BAR]++;
  counter->work->counts[BL_WORK_STRING_MOVE] +=
      fill->lines * (counter->is_composite ? BL_COMPOSITE_PITCH / sizeof (guint32) : BL_WINDOW_COLUMNS);
}

static void
copy_through_latches (BlPainter *painter, const BlLatchCopy *copy)
{
  guint32 *counts = ((Counter *) painter)->work->counts;

  counts[BL_WORK_COPY]++;
  counts[BL_WORK_LINE] += copy->lines;
  counts[BL_WORK_STRING_MOVE] += copy->lines * copy->bytes;
}

static void
draw_run (BlPainter *painter, const BlPackPlayfield *playfield, const BlRun *run)
{
  const Counter *counter = (Counter *) painter;
  const BlWorld *world = counter->planner.surface.world;
  guint32 *counts = counter->work->counts;
  guint first = bl_vga_block_number (playfield->tiles);

  counts[BL_WORK_RUN]++;
  counts[BL_WORK_RUN_BLOCK] += run->count;
  for (guint i = 0; i < run->count; i++)
    {
      guint16 word = bl_far_read16 (world->pack->grids + run->map + i * sizeof word);

      counts[BL_WORK_RUN_ANIMATION] += (word & BL_MAP_ANIMATED) != 0;
      count_pixels (counter, first + bl_tile_animation_tile (&world->tile_animation, playfield, word));
    }
}

static gpointer
create (const BlWorld *world)
{
  Counter *counter = g_new0 (Counter, 1);

  counter->painter = (BlPainter){ draw_block, fill_lines, copy_through_latches, draw_run };
  counter->blocks = g_new0 (Block, bl_vga_block_count (world->pack));
  counter->is_composite = world->pack->header->display == BL_DISPLAY_COMPOSITE;
  if (counter->is_composite)
    bl_compositor_start (&counter->compositor, &counter->planner.surface, world, &counter->painter);
  else
    bl_page_planner_start (&counter->planner, world, &counter->painter);
  return counter;
}

static void
destroy (gpointer counter)
{
  g_free (((Counter *) counter)->blocks);
  g_free (counter);
}

static void
jump (gpointer data)
{
  Counter *counter = data;
  BlWork untimed = { 0 };

  counter->work = &untimed;
  if (counter->is_composite)
    {
      bl_compositor_forget (&counter->compositor);
      bl_compositor_draw (&counter->compositor);
    }
  else
    {
      bl_page_planner_start (&counter->planner, counter->planner.surface.world, &counter->painter);
      bl_page_planner_jump (&counter->planner);
    }
  counter->work = NULL;
}

static void
count_changed_run (void *counts, int16_t column, int16_t row, int16_t count)
{
  ((guint32 *) counts)[BL_WORK_CHANGED_RUN]++;
}

static void
step (gpointer data, BlWork *work)
{
  Counter *counter = data;
  const BlWorld *world = counter->planner.surface.world;
  const BlPackHeader *header = world->pack->header;
  guint32 *counts = work->counts;

  counter->work = work;
  if (bl_box_is_drawn (counter->is_composite ? &counter->compositor.box : &counter->planner.show->dialogue,
                       &world->dialogue))
    counts[BL_WORK_SHOWN_ACTOR] = counts[BL_WORK_VIEW_TEST] = 0;
  counts[BL_WORK_BOB] = counts[BL_WORK_SHOWN_ACTOR];
  if (world->pack->playfields[header->actor_playfield].close_count > 0)
    counts[BL_WORK_COVER] = counts[BL_WORK_SHOWN_ACTOR];
  counts[BL_WORK_PORT_WRITE] += PORT_WRITES_A_COLOUR * counts[BL_WORK_CYCLED_COLOUR];
  if (!counter->is_composite)
    {
      bl_page_planner_step (&counter->planner);
      bl_page_planner_update_status_bar (&counter->planner);

      BlTileWindow window = bl_page_planner_window (&counter->planner);

      bl_visit_changed_runs (world, 0, &window, count_changed_run, counts);
      return;
    }

  guint lines = bl_compositor_draw (&counter->compositor);

  counts[BL_WORK_ANIMATED_ROW] = counts[BL_WORK_ANIMATED_RUN] = 0;
  counts[BL_WORK_LINE] += LINES_A_CARD_LINE * lines;
  counts[BL_WORK_STRING_MOVE] += lines * (header->screen_width / sizeof (guint32));
}

const BlWorkCounterClass bl_vga_work_counter = { create, destroy, jump, step };
