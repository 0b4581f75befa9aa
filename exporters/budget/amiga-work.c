/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Counts the Amiga's drawing, by running its video code on a blitter that only counts. */
#include "core/engine/amiga/video.h"
#include "core/engine/game/camera/view.h"
#include "exporters/budget/work-counter.h"

#define USES_B 0x04000000
#define USES_C 0x02000000

typedef struct
{
  BlBlitter blitter;
  const BlWorld *world;
  BlWork *work;
  guint8 *memory; /* only its copper lists and patches are ever touched */
  BlAmigaVideo video;
} Counter;

static void
count_blit (BlBlitter *blitter)
{
  const Counter *counter = (const Counter *) blitter;
  const BlAmigaPlayfield *ground = &counter->video.playfields[counter->world->pack->header->actor_playfield];
  guint32 *counts = counter->work->counts;
  guint32 control = blitter->control;
  gsize from_graphics = (uintptr_t) blitter->a - (uintptr_t) counter->world->pack->graphics;
  gboolean is_graphics = from_graphics < counter->world->pack->header->graphics_size;
  gboolean is_clean = ground->clean != NULL && (gsize) (blitter->d - ground->clean) < ground->ring.bytes;

  counts[is_clean ? BL_WORK_CLEAN_SLOT : BL_WORK_BLITTER_SLOT] +=
      (blitter->size & BL_BLIT_WORDS_MASK) * (blitter->size >> BL_BLIT_ROWS_SHIFT)
      * (2 + ((control & USES_B) != 0) + ((control & USES_C) != 0));
  if (is_clean)
    counts[BL_WORK_CLEAN_TILE]++;
  else if (control == BL_BLIT_COPY)
    counts[is_graphics ? BL_WORK_TILE_BLIT : BL_WORK_COPY]++;
  else if ((control & USES_B)
           && (uintptr_t) blitter->b - (uintptr_t) ground->source.tiles
                  < (gsize) ground->source.layout->close_count * ground->source.layout->tile_bytes)
    counts[BL_WORK_CLOSE_BLIT]++;
  else
    counts[BL_WORK_CUT_BLIT]++;
}

static gpointer
create (const BlWorld *world)
{
  Counter *counter = g_new0 (Counter, 1);

  counter->blitter.run = count_blit;
  counter->world = world;
  counter->memory = g_malloc0 (bl_amiga_video_measure (&counter->video, world->pack));
  return counter;
}

static void
destroy (gpointer counter)
{
  g_free (((Counter *) counter)->memory);
  g_free (counter);
}

/* A fade follows each jump, which leaves both pages' colours and status bars up to date. */
static void
jump (gpointer data)
{
  Counter *counter = data;
  BlWork untimed = { 0 };

  counter->work = &untimed;
  bl_amiga_video_start (&counter->video, counter->world, &counter->blitter, counter->memory, 0);
  bl_amiga_video_jump (&counter->video);
  bl_amiga_video_light (&counter->video, BL_FULL_BRIGHTNESS);
  counter->work = NULL;
}

static void
count_bobs (const Counter *counter, guint32 *counts)
{
  const BlWorld *world = counter->world;
  const BlPackHeader *header = world->pack->header;
  const BlAmigaPlayfield *ground = &counter->video.playfields[header->actor_playfield];
  gboolean has_close_terrain = ground->source.layout->close_count != 0;
  BlView view = bl_world_view (world);

  for (guint i = 0; i < world->actors.count; i++)
    {
      BlBob bob;

      if (!bl_view_find_bob (&view, world->actors.awake[i], &bob))
        continue;
      counts[BL_WORK_BOB]++;
      if (has_close_terrain)
        counts[BL_WORK_COVER] +=
            ((bob.picture->width - 1) / BL_TILE_SIZE + 2) * ((bob.picture->height - 1) / BL_TILE_SIZE + 2);
    }
}

static guint
count_patches (const BlPatches *patches)
{
  return patches->end - patches->first;
}

static void
count_playfield (const BlAmigaPlayfield *playfield, guint32 *counts)
{
  counts[BL_WORK_CHANGED_RUN] += playfield->first_strip - playfield->new_tiles.first;
  counts[BL_WORK_RUN] += playfield->new_tiles.end - playfield->first_strip;
  if (playfield->other == NULL)
    return;
  counts[BL_WORK_TURN]++;
  counts[BL_WORK_PATCH] += count_patches (&playfield->new_tiles);
  if (playfield->has_bobs && playfield->clean == NULL)
    counts[BL_WORK_PATCH] += count_patches (&playfield->old_tiles);
}

static guint
count_instructions (const guint16 *list)
{
  guint count = 1;

  for (; list[0] != G_MAXUINT16; list += BL_COPPER_INSTRUCTION_WORDS)
    count++;
  return count;
}

static guint
count_bands (const BlCopperMove *moves)
{
  guint count = 0;

  while (moves[count].line != BL_COPPER_NO_LINE)
    count++;
  return count;
}

/* Under a box, a page gets only what it lacks of the box. `before` is the page as it was. */
static void
count_box (const BlAmigaVideo *video, const BlAmigaPage *before, guint32 *counts)
{
  const BlDialogue *dialogue = &video->world->dialogue;
  const BlDrawnBox *drawn = &before->text.drawn_box;
  gboolean is_drawn = bl_box_is_drawn (drawn, dialogue);
  gboolean has_page = is_drawn && drawn->page == dialogue->page;

  counts[BL_WORK_SHOWN_ACTOR] = counts[BL_WORK_VIEW_TEST] = 0;
  counts[BL_WORK_BOX_ROW] = has_page ? 0 : dialogue->rows + 2;
  for (guint i = has_page ? drawn->shown : 0; i < dialogue->shown; i++)
    counts[BL_WORK_GLYPH] += dialogue->cells[i] != BL_GLYPH_BLANK;
  if (is_drawn && !before->has_old_colours)
    return;
  counts[BL_WORK_COPPER_INSTRUCTION] = count_instructions (video->page->tail);
  counts[BL_WORK_COLOUR_MOVE] = video->world->pack->header->colour_count;
}

static void
step (gpointer data, BlWork *work)
{
  Counter *counter = data;
  const BlWorld *world = counter->world;
  BlAmigaVideo *video = &counter->video;
  const BlAmigaPlayfield *ground = &video->playfields[world->pack->header->actor_playfield];
  BlAmigaPage page = *video->page->other;
  gint32 camera_y = video->colours.camera_y;
  guint32 *counts = work->counts;
  guint wiped = ground->clean == NULL ? count_patches (&ground->other_bobs) : 0;

  counter->work = work;
  bl_amiga_video_step (video);
  for (int i = 0; i < BL_TEXT_COLUMNS; i++)
    counts[BL_WORK_GLYPH] += page.text.status_cells[i] != video->page->text.status_cells[i];
  if (bl_dialogue_is_shown (&world->dialogue))
    {
      count_box (video, &page, counts);
      return;
    }
  counts[BL_WORK_WIPED_BOB] = wiped;
  count_bobs (counter, counts);
  for (int i = 0; i <= video->is_dual; i++)
    count_playfield (&video->playfields[i], counts);
  counts[BL_WORK_COPPER_INSTRUCTION] = count_instructions (video->page->tail);
  /* The status bar's instructions are written only when they have moved. */
  if (page.status_split != NULL && page.status_split == video->page->status_split && !page.has_old_colours
      && !world->cycles.has_moved)
    counts[BL_WORK_COPPER_INSTRUCTION] -= count_instructions (page.status_split);
  if (page.has_old_colours || world->cycles.has_moved)
    counts[BL_WORK_COLOUR_MOVE] = world->pack->header->colour_count;
  if (camera_y != video->colours.camera_y)
    counts[BL_WORK_BAND] = count_bands (video->colours.moves);
}

const BlWorkCounterClass bl_amiga_work_counter = { create, destroy, jump, step };
