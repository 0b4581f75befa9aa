/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Counts the Amiga's drawing, by running its video code on a blitter that only counts. */
#include "core/engine/amiga/video.h"
#include "core/engine/game/camera/view.h"
#include "exporters/budget/work-counter.h"

#define USES_B 0x04000000
#define USES_C 0x02000000

/* On each line of a sprite backdrop: the skip and the jump that call its routine, and a channel's data. */
#define SLOTS_A_CALL 6
#define SLOTS_A_SPRITE 2

typedef struct
{
  BlBlitter blitter;
  const BlWorld *world;
  BlWork *work;
  guint8 *memory; /* only its copper lists and patches are ever touched */
  BlAmigaVideo video;
} Counter;

static const BlAmigaPlayfield *
find_ground (const Counter *counter)
{
  const BlAmigaVideo *video = &counter->video;

  return &video->playfields[counter->world->pack->header->actor_playfield - video->has_sprite_backdrop];
}

static gboolean
is_in_graphics (const BlPack *pack, const guint8 *address)
{
  return (uintptr_t) address - (uintptr_t) pack->graphics < pack->header->graphics_size;
}

static void
count_blit (BlBlitter *blitter)
{
  const Counter *counter = (const Counter *) blitter;
  const BlAmigaPlayfield *ground = find_ground (counter);
  guint32 *counts = counter->work->counts;
  guint32 control = blitter->control;
  gboolean is_clean = ground->clean != NULL && (gsize) (blitter->d - ground->clean) < ground->ring.bytes;
  guint slots = (blitter->size & BL_BLIT_WORDS_MASK) * (blitter->size >> BL_BLIT_ROWS_SHIFT)
                * (2 + ((control & USES_B) != 0) + ((control & USES_C) != 0));

  counts[is_clean ? BL_WORK_CLEAN_SLOT : BL_WORK_BLITTER_SLOT] += slots;
  if (control & USES_C)
    counter->work->bob_slots += slots;
  if (is_clean)
    counts[BL_WORK_CLEAN_TILE]++;
  else if (is_in_graphics (counter->world->pack, blitter->d))
    counts[BL_WORK_STRIP_BLIT]++;
  else if (control == BL_BLIT_COPY)
    counts[is_in_graphics (counter->world->pack, blitter->a) ? BL_WORK_TILE_BLIT : BL_WORK_COPY]++;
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
  const BlPackSprites *sprites = counter->video.sprites.layout;
  const BlAmigaPlayfield *ground = find_ground (counter);
  gboolean has_close_terrain = ground->source.layout->close_count != 0;
  BlView view = bl_world_view (world);

  for (guint i = 0; i < world->actors.count; i++)
    {
      BlBob bob;

      if ((sprites != NULL && world->actors.awake[i]->picture >= sprites->pictures)
          || !bl_view_find_bob (&view, world->actors.awake[i], &bob))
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
  if (bl_amiga_playfield_has_bands (playfield))
    {
      counts[BL_WORK_BANDED_PLAYFIELD]++;
      return;
    }
  counts[BL_WORK_RING]++;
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
count_moves (const BlCopperMove *moves)
{
  guint count = 0;

  while (moves[count].line != BL_COPPER_NO_LINE)
    count++;
  return count;
}

/* On AGA a step can have two halves, with a change of bank between them. Only its last move counts. */
static guint
count_gradient_turns (const BlPack *pack, const BlCopperMove *moves)
{
  const BlPackGradient *gradients = bl_pack_table (pack, pack->header->gradients);
  guint count = 0;

  for (guint i = 0; i < pack->header->gradient_count; i++)
    {
      guint16 target = bl_aga_colour_register (gradients[i].target);

      for (const BlCopperMove *move = moves; move->line != BL_COPPER_NO_LINE; move++)
        count += move->target == target && (move == moves || move[-1].target != target)
                 && !(move[1].line == move->line && move[2].line == move->line && move[2].target == target);
    }
  return count;
}

static void
count_palette (const BlPackHeader *header, guint32 *counts)
{
  counts[BL_WORK_COLOUR_MOVE] = header->colour_count;
  counts[BL_WORK_HALVED_COLOUR] = bl_pack_is_half_brite (header) ? BL_HALF_BRITE_REGISTERS : 0;
}

/* Each way of writing a list's tail has its own prices. The engine tallies the lines of scroll bands. */
static void
count_tail (const BlAmigaVideo *video, guint instructions, guint32 *counts)
{
  if (video->has_bands)
    counts[BL_WORK_BANDED_MOVE] = count_moves (video->colours.moves);
  else
    counts[video->has_sprite_backdrop ? BL_WORK_BACKDROP_INSTRUCTION : BL_WORK_COPPER_INSTRUCTION] =
        instructions;
  counts[BL_WORK_FLOOR_MOVE] = counts[BL_WORK_BANDED_MOVE] * bl_tally ()->counts[BL_WORK_FLOOR_LINE]
                               / video->world->pack->header->view_height;
  counts[BL_WORK_BACKDROP] = video->has_sprite_backdrop;
}

/* The list that was last written has so many instructions in its tail. */
static void
measure_bus (const BlAmigaVideo *video, guint instructions, BlBusLoad *bus)
{
  const BlAmigaSpriteBackdrop *backdrop = video->sprite_backdrop;
  int top = video->screen.top;

  /* The copper takes a slot for each word. */
  bus->head = video->page->tail - video->page->list;
  bus->tail = instructions * BL_COPPER_INSTRUCTION_WORDS;
  if (!video->has_sprite_backdrop || backdrop->top == backdrop->end)
    return;
  bus->routine = backdrop->record->routine_words + SLOTS_A_CALL;
  bus->sprites = SLOTS_A_SPRITE * backdrop->channels;
  for (const BlPackBackdropStrip *strip = backdrop->first_strip;
       strip->top < backdrop->end - backdrop->origin; strip++)
    for (int y = MAX (backdrop->origin + strip->top, backdrop->top) - top,
             end = MIN (backdrop->origin + strip->end, backdrop->end) - top, lines;
         y < end; y += lines)
      {
        lines = MIN (end - y, BL_ZONE_LINES - y % BL_ZONE_LINES);
        bus->backdrop_lines[y / BL_ZONE_LINES] += lines;
      }
}

/* Under a box, a page gets only what it lacks of the box. `before` is the page as it was. */
static void
count_box (const BlAmigaVideo *video, const BlAmigaPage *before, guint instructions, guint32 *counts)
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
  count_tail (video, instructions, counts);
  count_palette (video->world->pack->header, counts);
}

static void
step (gpointer data, BlWork *work)
{
  Counter *counter = data;
  const BlWorld *world = counter->world;
  BlAmigaVideo *video = &counter->video;
  const BlAmigaPlayfield *ground = find_ground (counter);
  BlAmigaPage page = *video->page->other;
  gint32 camera_y = video->colours.camera_y;
  guint32 *counts = work->counts;
  guint wiped = ground->clean == NULL ? count_patches (&ground->other_bobs) : 0;

  counter->work = work;
  bl_amiga_video_step (video);

  guint instructions = count_instructions (video->page->tail);

  measure_bus (video, instructions, &work->bus);
  if (world->pack->header->picture_rate != BL_STEPS_A_SECOND)
    counts[BL_WORK_PACED_PLAYFIELD] = world->pack->header->playfield_count;
  if (world->lag.time != 0)
    counts[BL_WORK_LAGGED_ACTOR] = world->actors.count;
  for (int i = 0; i < BL_TEXT_COLUMNS; i++)
    counts[BL_WORK_GLYPH] += page.text.status_cells[i] != video->page->text.status_cells[i];
  if (bl_dialogue_is_shown (&world->dialogue))
    {
      count_box (video, &page, instructions, counts);
      return;
    }
  counts[BL_WORK_WIPED_BOB] = wiped;
  count_bobs (counter, counts);
  for (int i = 0; i <= video->is_dual; i++)
    count_playfield (&video->playfields[i], counts);
  if (bl_amiga_has_sprites (&video->sprites))
    {
      counts[BL_WORK_SPRITE_FRAME] = 1;
      counts[BL_WORK_SPRITE_CHANNEL] = video->sprites.layout->channel_count;
    }
  /* A change of the palette in this step has left the other page behind too. */
  if (page.has_old_colours || video->page->other->has_old_colours)
    count_palette (world->pack->header, counts);
  /* Otherwise the status bar's instructions are written only when they have moved. */
  else if (page.status_split != NULL && page.status_split == video->page->status_split)
    instructions -= count_instructions (page.status_split);
  if (video->is_in_place)
    counts[BL_WORK_KEPT_LIST] = 1;
  else
    count_tail (video, instructions, counts);
  if (camera_y == video->colours.camera_y)
    return;
  counts[BL_WORK_LISTED_MOVE] = count_moves (video->colours.moves);
  counts[BL_WORK_GRADIENT_TURN] = count_gradient_turns (world->pack, video->colours.moves);
  counts[BL_WORK_RELOAD_LIST] = video->colours.has_reloads;
}

const BlWorkCounterClass bl_amiga_work_counter = { create, destroy, jump, step };
