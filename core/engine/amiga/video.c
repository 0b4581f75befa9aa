/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/video.h"

#include "core/engine/amiga/bobs.h"
#include "core/engine/base/inlining.h"

/* A list's tail holds the fine scroll, the pointers at the top and at the wraps, waits for two wraps and
 * for line 255, and the end. */
#define TAIL_INSTRUCTIONS (1 + 2 * 2 * BL_AMIGA_MAX_DEPTH + 3 + 1)

#define IN_PLACE_PLANES 5

static BL_COLD void
share_out (BlAmigaVideo *video, const BlPack *pack, BlArena *arena)
{
  const BlPackHeader *header = pack->header;
  bool has_status_bar = header->view_height < header->screen_height;

  bl_amiga_screen_start (&video->screen, header);
  bl_amiga_colours_start (&video->colours, pack, video->screen.top, arena);
  for (uint16_t i = 0; i < header->playfield_count; i++)
    bl_amiga_playfield_start (&video->playfields[i], pack, i, arena);
  bl_amiga_bobs_start (&video->playfields[header->actor_playfield], pack, arena);

  uint32_t instructions = BL_AMIGA_HEAD_INSTRUCTIONS + header->colour_count + TAIL_INSTRUCTIONS
                          + (2 + video->colours.has_border_gradient) * video->colours.most_moves
                          + BL_AMIGA_STATUS_INSTRUCTIONS;
  uint32_t status_bytes = BL_STATUS_GLYPH_SIZE * BL_AMIGA_STATUS_DEPTH * video->playfields[0].ring.row_bytes;

  for (BlAmigaPage *page = video->pages; page != video->pages + 2; page++)
    {
      *page = (BlAmigaPage){ .list = bl_arena_take (arena, instructions * BL_COPPER_INSTRUCTION_WORDS * 2) };
      if (has_status_bar)
        page->status_bitmap = bl_arena_take (arena, status_bytes);
    }
}

uint32_t
bl_amiga_video_measure (BlAmigaVideo *video, const BlPack *pack)
{
  BlArena arena = { NULL, 0 };

  share_out (video, pack, &arena);
  return arena.used;
}

/* A tail that is changed in place has the pointers of all five bitplanes, and a wrap even where that falls
 * below the screen, so that each frame finds its numbers in the same places. */
static void
lay_out_tail (BlAmigaPage *page, BlCopper *list, const BlCopperReload *pointers)
{
  bl_copper_reload (list, pointers);
  bl_copper_move (list, BL_BPLCON1, 0);
  page->wrap = list->next;
  bl_copper_wait_movably (list, 1);
  bl_copper_reload (list, pointers);
  bl_copper_end (list);
}

BL_COLD void
bl_amiga_video_start (BlAmigaVideo *video, const BlWorld *world, BlBlitter *blitter, uint8_t *memory,
                      uint32_t address)
{
  const BlPackHeader *header = world->pack->header;
  const BlRing *ring = &video->playfields[0].ring;

  share_out (video, world->pack, &(BlArena){ memory, 0 });
  video->world = world;
  video->blitter = blitter;
  video->chip_origin = (uintptr_t) memory - address;
  video->page = &video->pages[0];
  video->pages[0].other = &video->pages[1];
  video->pages[1].other = &video->pages[0];
  video->is_dual = header->display == BL_DISPLAY_DUAL_PLAYFIELD;
  video->is_in_place =
      !video->is_dual && video->colours.most_moves == 0 && video->page->status_bitmap == NULL;
  video->colours.camera_y = world->camera.y.position;

  /* Of two playfields, the back one has the even bitplanes. */
  BlCopperReload single = { BL_COPPER_NO_LINE, BL_BPL1PT, BL_POINTER_BYTES << video->is_dual,
                            ring->depth,       0,         ring->row_bytes };

  for (uint16_t i = 0; i < BL_AMIGA_PLAYFIELDS + 2; i++)
    video->reloads[i] = single;
  if (video->is_dual)
    video->reloads[0].target += BL_POINTER_BYTES;
  if (video->is_in_place)
    video->reloads[0].depth = IN_PLACE_PLANES;

  for (BlAmigaPage *page = video->pages; page != video->pages + 2; page++)
    {
      BlCopper list = { page->list, 0 };

      bl_amiga_screen_write_head (&video->screen, header, ring, &list);
      page->colours = list.next;
      for (uint16_t i = 0; i < header->colour_count; i++)
        bl_copper_move (&list, BL_COLOR00 + 2 * i, 0);
      page->tail = list.next;
      if (video->is_in_place)
        lay_out_tail (page, &list, &video->reloads[0]);
      page->status_bar.version = ~world->status_bar.version;
    }
}

static BL_NOINLINE void
write_colours (const BlAmigaVideo *video, BlAmigaPage *page)
{
  const uint16_t *colour = video->colours.palette;

  for (uint16_t *move = page->colours, *end = page->tail; move != end; move += BL_COPPER_INSTRUCTION_WORDS)
    move[1] = *colour++;
  if (video->colours.has_border_gradient)
    page->colours[1] = 0;
  page->has_old_colours = false;
}

static BL_NOINLINE void
draw_status_bar (const BlAmigaVideo *video, BlAmigaPage *page)
{
  const BlStatusBar *bar = &video->world->status_bar;
  uint16_t row_bytes = video->playfields[0].ring.row_bytes;

  page->status_bar.version = bar->version;
  for (uint16_t i = 0; i < BL_STATUS_GLYPHS; i++)
    {
      const BlGlyph *glyph = bar->glyphs[i];
      uint8_t *target = page->status_bitmap + BL_AMIGA_STATUS_LEAD_BYTES + BL_STATUS_GLYPH_X / 8 + i;

      if (page->status_bar.glyphs[i] == glyph)
        continue;
      page->status_bar.glyphs[i] = glyph;
      for (uint16_t y = 0; y < BL_STATUS_GLYPH_SIZE; y++)
        for (uint16_t plane = 0; plane < BL_AMIGA_STATUS_DEPTH; plane++, target += row_bytes)
          *target = glyph->planes[plane][y];
    }
}

static inline BlAmigaPointers
find_pointers (const BlAmigaVideo *video, const BlAmigaPlayfield *playfield)
{
  return bl_amiga_screen_find_pointers (&video->screen, &playfield->ring,
                                        (uintptr_t) playfield->drawn - video->chip_origin);
}

static inline void
point_in_place (const BlAmigaVideo *video, const BlAmigaPage *page)
{
  const BlRing *ring = &video->playfields[0].ring;
  BlAmigaPointers pointers = find_pointers (video, &video->playfields[0]);
  BlCopper list = { page->wrap, 0 };

  bl_copper_change_reload (page->tail, IN_PLACE_PLANES, pointers.top, ring->row_bytes);
  list.next[-1] = pointers.fine_scroll << 4 | pointers.fine_scroll;
  bl_copper_wait_movably (&list, bl_amiga_screen_wrap_line (&video->screen, ring));
  bl_copper_change_reload (list.next, IN_PLACE_PLANES, pointers.wrap, ring->row_bytes);
}

/* Points a playfield's bitplanes at the screen's top, and makes its reload the one for the wrap. Returns the
 * fine scroll. */
static inline uint16_t
point_at (BlAmigaVideo *video, uint16_t index, BlCopper *list)
{
  const BlAmigaPlayfield *playfield = &video->playfields[index];
  BlAmigaPointers pointers = find_pointers (video, playfield);
  BlCopperReload *reload = &video->reloads[index];
  int16_t wrap_line = bl_amiga_screen_wrap_line (&video->screen, &playfield->ring);

  reload->address = pointers.top;
  bl_copper_reload (list, reload);
  reload->address = pointers.wrap;
  reload->line = wrap_line < video->screen.view_end ? wrap_line : BL_COPPER_NO_LINE;
  return pointers.fine_scroll;
}

/* Points all bitplanes at the screen's top, and returns the reloads for the wraps, sorted by line. */
static inline const BlCopperReload *
point_at_playfields (BlAmigaVideo *video, BlCopper *list)
{
  BlCopperReload *reloads = video->reloads;
  uint16_t back = point_at (video, 0, list);

  if (!video->is_dual)
    {
      bl_copper_move (list, BL_BPLCON1, back << 4 | back);
      return reloads;
    }

  uint16_t front = point_at (video, 1, list);

  bl_copper_move (list, BL_BPLCON1, back << 4 | front);
  if (reloads[0].line <= reloads[1].line)
    {
      reloads[2].line = BL_COPPER_NO_LINE;
      return reloads;
    }
  reloads[2] = reloads[0];
  return reloads + 1;
}

/* This is compiled as one function so that the list can stay in registers. */
static BL_FLATTEN void
write_tail (BlAmigaVideo *video, BlAmigaPage *page)
{
  BlCopper list = { page->tail, 0 };

  bl_copper_merge (&list, point_at_playfields (video, &list), video->colours.moves);
  if (page->status_bitmap != NULL)
    {
      BlCopper rest = list;

      if (page->status_bar.version != video->world->status_bar.version)
        draw_status_bar (video, page);
      bl_amiga_screen_write_status_bar (&video->screen, (uintptr_t) page->status_bitmap - video->chip_origin,
                                        video->playfields[0].ring.row_bytes, video->colours.status, &rest);
      list = rest;
    }
  bl_copper_end (&list);
}

static inline const uint16_t *
write_page (BlAmigaVideo *video)
{
  BlAmigaPage *page = video->page->other;

  video->page = page;
  if (page->has_old_colours)
    write_colours (video, page);
  if (video->is_in_place)
    point_in_place (video, page);
  else
    write_tail (video, page);
  return page->list;
}

static inline void
draw_bobs (BlAmigaVideo *video)
{
  if (video->playfields[0].has_bobs)
    bl_amiga_bobs_draw (&video->playfields[0], video->world);
  else if (video->is_dual && video->playfields[1].has_bobs)
    bl_amiga_bobs_draw (&video->playfields[1], video->world);
}

BL_COLD const uint16_t *
bl_amiga_video_light (BlAmigaVideo *video, uint16_t brightness)
{
  bl_amiga_colours_light (&video->colours, video->world, brightness);
  video->pages[0].has_old_colours = video->pages[1].has_old_colours = true;
  return write_page (video);
}

BL_COLD const uint16_t *
bl_amiga_video_jump (BlAmigaVideo *video)
{
  const BlWorld *world = video->world;

  for (uint16_t i = 0; i < world->pack->header->playfield_count; i++)
    bl_amiga_playfield_jump (&video->playfields[i], video->blitter, world, &world->scroll[i]);
  draw_bobs (video);
  bl_blitter_wait (video->blitter);
  video->colours.camera_y = world->camera.y.position;
  return bl_amiga_video_light (video, video->colours.brightness);
}

void
bl_amiga_video_plan (BlAmigaVideo *video)
{
  const BlWorld *world = video->world;

  bl_amiga_playfield_plan (&video->playfields[0], world, 0);
  if (video->is_dual)
    bl_amiga_playfield_plan (&video->playfields[1], world, 1);
  if (world->cycles.has_moved)
    {
      bl_amiga_colours_cycle (&video->colours, world);
      video->pages[0].has_old_colours = video->pages[1].has_old_colours = true;
    }
  if (video->colours.follows_camera && video->colours.camera_y != world->camera.y.position)
    {
      video->colours.camera_y = world->camera.y.position;
      bl_amiga_colours_list_moves (&video->colours, world->pack);
    }
}

const uint16_t *
bl_amiga_video_draw (BlAmigaVideo *video)
{
  bl_amiga_playfield_draw (&video->playfields[0]);
  if (video->is_dual)
    bl_amiga_playfield_draw (&video->playfields[1]);
  draw_bobs (video);

  const uint16_t *list = write_page (video);

  bl_blitter_wait (video->blitter);
  return list;
}
