/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/video.h"

#include "core/engine/amiga/aga-wraps.h"
#include "core/engine/amiga/bobs.h"
#include "core/engine/amiga/half-brite-list.h"
#include "core/engine/amiga/sprite-channels.h"
#include "core/engine/base/inlining.h"

/* A list's tail holds the fine scroll, the pointers at the top and at the wraps, waits for two wraps and
 * for line 255, and the end. */
#define TAIL_INSTRUCTIONS (1 + 2 * 2 * BL_AGA_MAX_DEPTH + 3 + BL_AGA_WRAP_INSTRUCTIONS + 1)

/* A band, then the wait for its end and the border's colour. */
#define STATUS_INSTRUCTIONS (BL_AMIGA_BAND_INSTRUCTIONS + 3)

/* The same, then the playfields' modulos and mode, and what AGA needs after its inks. The playfields' colours
 * come on top. */
#define BOX_INSTRUCTIONS (STATUS_INSTRUCTIONS + 3 + (BL_HAS (AGA) ? 16 : 0))

#define IN_PLACE_PLANES 5

/* A move may need a wait, and on OCS one of the border's colour needs two. AGA has many moves on a line. */
static inline uint32_t
count_colour_instructions (const BlAmigaColours *colours, const BlPackHeader *header)
{
  if (bl_pack_is_aga (header))
    return colours->most_moves + bl_clamp (colours->most_moves, 0, header->view_height);
  return (2 + (colours->has_border_gradient || (BL_HAS (COLOUR_RELOADS) && colours->has_reloads)))
         * colours->most_moves;
}

static BL_COLD void
share_out (BlAmigaVideo *video, const BlPack *pack, BlArena *arena)
{
  const BlPackHeader *header = pack->header;

  video->has_sprite_backdrop = header->sprite_backdrop != 0;

  uint16_t first = bl_amiga_video_has_sprite_backdrop (video);

  bl_amiga_screen_start (&video->screen, header);
  bl_amiga_colours_start (&video->colours, pack, video->screen.top, arena);
  for (uint16_t i = first; i < header->playfield_count; i++)
    bl_amiga_playfield_start (&video->playfields[i - first], pack, i, arena);
  bl_amiga_bobs_start (&video->playfields[header->actor_playfield - first], pack, arena);

  uint32_t instructions =
      BL_AMIGA_HEAD_INSTRUCTIONS + bl_amiga_palette_instructions (header) + TAIL_INSTRUCTIONS
      + count_colour_instructions (&video->colours, header)
      + (header->text != 0 ? STATUS_INSTRUCTIONS + BOX_INSTRUCTIONS + bl_amiga_palette_instructions (header)
                           : 0);

  for (uint16_t i = 0; i < header->playfield_count - first; i++)
    if (bl_amiga_playfield_has_bands (&video->playfields[i]))
      instructions += video->playfields[i].strips.layout->most_instructions;
  if (bl_pack_is_half_brite (header))
    instructions += BL_HALVES_INSTRUCTIONS;
  if (BL_HAS (SPRITES))
    bl_amiga_sprites_start (&video->sprites, pack, &video->screen, arena);
  if (bl_amiga_has_sprites (&video->sprites) && bl_pack_is_aga (header))
    instructions += BL_AGA_SPRITE_HEAD_INSTRUCTIONS;
  if (bl_pack_has_sprite_dma (header))
    {
      video->idle_sprite = bl_arena_take (arena, BL_IDLE_SPRITE_BYTES);
      instructions += BL_SPRITE_POINTER_INSTRUCTIONS;
    }
  if (bl_amiga_video_has_sprite_backdrop (video))
    {
      instructions += bl_amiga_sprite_backdrop_instructions (pack, video->colours.most_moves);
      bl_amiga_sprite_backdrop_share_out (video->sprite_backdrop, pack,
                                          instructions * BL_COPPER_INSTRUCTION_WORDS * 2, arena);
    }
  for (BlAmigaPage *page = video->pages; page != video->pages + 2; page++)
    {
      *page = (BlAmigaPage){ 0 };
      if (!bl_amiga_video_has_sprite_backdrop (video))
        page->list = bl_arena_take (arena, instructions * BL_COPPER_INSTRUCTION_WORDS * 2);
      bl_amiga_text_start (&page->text, pack, video->playfields[0].ring.row_bytes, arena);
    }
}

uint32_t
bl_amiga_video_measure (BlAmigaVideo *video, const BlPack *pack)
{
  BlArena arena = { NULL, 0 };

  share_out (video, pack, &arena);
  return arena.used;
}

static inline uint32_t
chip_address (const BlAmigaVideo *video, const uint8_t *bitmap)
{
  return (uintptr_t) bitmap - video->chip_origin;
}

/* A tail that is changed in place has the pointers of all five bitplanes, and a wrap even where that falls
 * below the screen, so that each frame finds its numbers in the same places. */
static BL_COLD void
lay_out_tail (BlAmigaPage *page, const BlCopperReload *pointers)
{
  BlCopper *list = &(BlCopper){ page->tail, 0 };

  page->is_laid_out = true;
  bl_copper_reload (list, pointers);
  bl_copper_move (list, BL_BPLCON1, 0);
  page->wrap = list->next;
  bl_copper_wait_movably (list, 1);
  bl_copper_reload (list, pointers);
  bl_copper_end (list);
}

static inline bool
has_bands (const BlAmigaVideo *video)
{
  return BL_HAS (LINE_SCROLL) && video->has_bands;
}

static void
start_line_scroll (BlAmigaVideo *video)
{
  const BlPackHeader *header = video->world->pack->header;

  bl_line_scroll_start (video->line_scroll, &video->screen, header);
  for (uint16_t i = 0; i < header->playfield_count; i++)
    if (bl_amiga_playfield_has_bands (&video->playfields[i]))
      bl_line_scroll_add (video->line_scroll, i, &video->playfields[i].strips, &video->reloads[i],
                          video->is_dual);
    else
      video->line_scroll->ring = &video->playfields[i].ring;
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
  video->has_bands = bl_pack_count_banded_playfields (world->pack) != 0;
  video->is_in_place = header->display == BL_DISPLAY_SINGLE_PLAYFIELD && !has_bands (video)
                       && video->colours.most_moves == 0 && !bl_has_status_bar (header)
                       && header->depth <= IN_PLACE_PLANES && !bl_pack_is_aga (header);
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
  if (has_bands (video))
    start_line_scroll (video);
  if (bl_amiga_video_has_sprite_backdrop (video))
    bl_amiga_sprite_backdrop_start (video->sprite_backdrop, world->pack, &video->screen, ring,
                                    video->chip_origin,
                                    bl_sprite_align (chip_address (video, video->idle_sprite)));

  for (BlAmigaPage *page = video->pages; page != video->pages + 2; page++)
    {
      if (bl_amiga_video_has_sprite_backdrop (video))
        page->list = bl_amiga_sprite_backdrop_take_list (video->sprite_backdrop);

      BlCopper list = { page->list, 0 };

      bl_amiga_screen_write_head (&video->screen, header, ring, &list);
      if (bl_amiga_has_sprites (&video->sprites) && bl_pack_is_aga (header))
        bl_aga_sprites_write_head (&video->sprites, header, &list);
      if (bl_amiga_video_has_sprite_backdrop (video))
        bl_amiga_sprite_backdrop_write_head (video->sprite_backdrop, header, &list);
      if (bl_pack_has_sprite_dma (header))
        {
          page->sprite_pointers = list.next;
          bl_copper_point_sprites (&list, bl_sprite_align (chip_address (video, video->idle_sprite)));
        }
      if (bl_pack_is_half_brite (header))
        list.next += BL_HALVES_INSTRUCTIONS * BL_COPPER_INSTRUCTION_WORDS;
      page->colours = list.next;
      if (bl_pack_is_aga (header))
        list.next = bl_aga_palette_write (list.next, video->colours.bplcon3, video->colours.palette,
                                          header->colour_count);
      else
        for (uint16_t i = 0; i < header->colour_count; i++)
          bl_copper_move (&list, BL_COLOR00 + 2 * i, 0);
      page->tail = list.next;
      if (video->is_in_place)
        lay_out_tail (page, &video->reloads[0]);
    }
  if (bl_pack_is_aga (header))
    bl_amiga_video_use_aga (video);
}

BL_COLD void
bl_amiga_video_use_aga (BlAmigaVideo *video)
{
  for (BlAmigaPage *page = video->pages; page != video->pages + 2; page++)
    bl_half_brite_turn_off (page->list, page->colours);
}

static BL_NOINLINE void
write_colours (const BlAmigaVideo *video, BlAmigaPage *page)
{
  const uint16_t *colour = video->colours.palette;

  if (bl_pack_is_aga (video->world->pack->header))
    bl_aga_palette_change (page->colours, colour, video->world->pack->header->colour_count);
  else
    for (uint16_t *move = page->colours, *end = page->tail; move != end; move += BL_COPPER_INSTRUCTION_WORDS)
      move[1] = *colour++;
  if (bl_pack_is_half_brite (video->world->pack->header))
    bl_half_brite_write_halves (page->colours, video->world->pack->header, video->colours.palette);
  if (video->colours.has_border_gradient)
    page->colours[1] = 0;
  page->has_old_colours = false;
  page->status_split = NULL;
}

static inline BlAmigaPointers
find_pointers (const BlAmigaVideo *video, const BlAmigaPlayfield *playfield)
{
  return bl_amiga_screen_find_pointers (&video->screen, &playfield->ring,
                                        chip_address (video, playfield->drawn));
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

/* Points a playfield's bitplanes at the screen's line `skipped`, and makes its reload the one for the wrap,
 * if that is above the raster line `end`. Returns the fine scroll. */
static inline uint16_t
point_at (BlAmigaVideo *video, uint16_t index, int16_t skipped, int16_t end, BlCopper *list)
{
  const BlAmigaPlayfield *playfield = &video->playfields[index];

  if (bl_amiga_playfield_has_bands (playfield))
    {
      video->line_scroll->end = end;
      return bl_line_scroll_point (video->line_scroll, index, video->world->pack,
                                   chip_address (video, playfield->drawn), skipped, list);
    }

  BlAmigaPointers pointers = find_pointers (video, playfield);
  BlCopperReload *reload = &video->reloads[index];
  int16_t wrap_line = bl_amiga_screen_wrap_line (&video->screen, &playfield->ring);

  if (skipped != 0 && wrap_line <= video->screen.top + skipped)
    {
      pointers.top = pointers.wrap;
      skipped -= wrap_line - video->screen.top;
      wrap_line = BL_COPPER_NO_LINE;
    }
  reload->address = pointers.top + (skipped != 0 ? bl_multiply (playfield->ring.line_bytes, skipped) : 0);
  bl_copper_reload (list, reload);
  reload->address = pointers.wrap;
  reload->line = wrap_line < end ? wrap_line : BL_COPPER_NO_LINE;
  return pointers.fine_scroll;
}

/* Does that for all bitplanes, and returns the reloads for the wraps, sorted by line. */
static inline const BlCopperReload *
point_at_playfields (BlAmigaVideo *video, int16_t skipped, int16_t end, BlCopper *list)
{
  BlCopperReload *reloads = video->reloads;
  uint16_t back = point_at (video, 0, skipped, end, list);

  if (!video->is_dual)
    {
      bl_copper_move (list, BL_BPLCON1, back << 4 | back);
      return reloads;
    }

  uint16_t front = point_at (video, 1, skipped, end, list);

  bl_copper_move (list, BL_BPLCON1, back << 4 | front);
  if (has_bands (video))
    video->line_scroll->delay = back << 4 | front;
  if (reloads[0].line <= reloads[1].line)
    {
      reloads[2].line = BL_COPPER_NO_LINE;
      return reloads;
    }
  reloads[2] = reloads[0];
  return reloads + 1;
}

static inline void
merge_wraps (BlAmigaVideo *video, BlCopper *list, const BlCopperReload *reloads, const BlCopperMove *moves)
{
  if (has_bands (video))
    bl_line_scroll_merge (video->line_scroll, list, reloads, moves);
  else if (bl_amiga_video_has_sprite_backdrop (video))
    bl_amiga_sprite_backdrop_merge (video->sprite_backdrop, list, reloads, moves);
  else if (bl_pack_is_aga (video->world->pack->header))
    bl_aga_merge_wraps (list, &video->screen, &video->playfields[0].ring, reloads, moves);
  else
    bl_copper_merge (list, reloads, moves);
}

/* Starts a tail in which the playfields show from the raster line `top` to above `end`. */
static inline void
begin_tail (BlAmigaVideo *video, int16_t top, int16_t end, BlCopper *list)
{
  if (bl_amiga_video_has_sprite_backdrop (video))
    bl_amiga_sprite_backdrop_begin (video->sprite_backdrop, &video->world->scroll[0], top, end, list);
}

static inline void
end_list (const BlAmigaVideo *video, BlCopper *list)
{
  if (bl_amiga_video_has_sprite_backdrop (video))
    bl_amiga_sprite_backdrop_end (video->sprite_backdrop, list);
  bl_copper_end (list);
}

/* A sprite backdrop starts below a band at the top, but runs on behind any other. */
static inline uint16_t
count_sprites_behind_band (const BlAmigaVideo *video, int16_t top)
{
  return bl_amiga_video_has_sprite_backdrop (video) && top != video->screen.top
             ? video->sprite_backdrop->channels
             : 0;
}

/* Writes the rest of the list, which has waited for the end of the view. */
static BL_NOINLINE void
write_status_split (const BlAmigaVideo *video, BlAmigaPage *page, BlCopper list)
{
  const BlAmigaScreen *screen = &video->screen;

  page->status_split = list.next;
  bl_amiga_screen_write_band (screen,
                              &(BlAmigaBand){ screen->view_end, BL_STATUS_GLYPH_Y, BL_GLYPH_SIZE,
                                              page->text.row_bytes, chip_address (video, page->text.status),
                                              video->colours.inks, video->colours.bplcon3,
                                              count_sprites_behind_band (video, screen->view_end) },
                              &list);
  if (video->colours.inks[0] != 0)
    {
      bl_copper_wait_blanking (&list, screen->top + screen->height);
      bl_copper_move (&list, BL_COLOR00, 0);
    }
  end_list (video, &list);
}

/* The tail is mostly as long as it was, and the status bar's instructions are then in place already. */
static inline void
end_tail (const BlAmigaVideo *video, BlAmigaPage *page, BlCopper *list)
{
  if (page->text.status == NULL)
    {
      end_list (video, list);
      return;
    }
  if (page->text.status_version != video->world->status_bar.version)
    bl_amiga_text_draw_status_bar (&page->text, video->world);
  bl_copper_wait_line (list, video->screen.view_end);
  if (list->next != page->status_split)
    write_status_split (video, page, *list);
}

/* This is compiled as one function so that the list can stay in registers. */
static BL_FLATTEN void
write_tail (BlAmigaVideo *video, BlAmigaPage *page)
{
  BlCopper list = { page->tail, 0 };

  begin_tail (video, video->screen.top, video->screen.view_end, &list);
  merge_wraps (video, &list, point_at_playfields (video, 0, video->screen.view_end, &list),
               video->colours.moves);
  end_tail (video, page, &list);
}

static void
write_box_band (const BlAmigaVideo *video, const BlAmigaPage *page, int16_t top, int16_t height,
                BlCopper *list)
{
  uint16_t row_bytes = page->text.row_bytes;
  const uint8_t *bitmap = page->text.box + (size_t) row_bytes * BL_BOX_MARGIN * BL_AMIGA_TEXT_DEPTH;

  bl_amiga_screen_write_band (
      &video->screen,
      &(BlAmigaBand){ top, BL_BOX_MARGIN, height - 2 * BL_BOX_MARGIN, row_bytes, chip_address (video, bitmap),
                      video->colours.inks, video->colours.bplcon3, count_sprites_behind_band (video, top) },
      list);
}

/* The box's lower margin is too short for all of AGA's colours, so they are set above the screen, as the
 * moves under the box would leave them. Only the inks' registers are set again after it. */
static void
write_aga_box_at_top (BlAmigaVideo *video, const BlAmigaPage *page, int16_t height, BlCopper *list)
{
  const BlAmigaScreen *screen = &video->screen;
  const BlAmigaColours *colours = &video->colours;
  const BlPackHeader *header = video->world->pack->header;
  const BlCopperMove *move = colours->moves;
  uint16_t *palette = list->next;
  uint16_t words[2 * BL_TEXT_INKS] = { 0 };

  while (move->line <= screen->top + height)
    move++;
  list->next = bl_aga_palette_write (palette, colours->bplcon3, colours->palette, header->colour_count);

  uint16_t bplcon3 = bl_aga_palette_apply (palette, header->colour_count, colours->moves, move);

  begin_tail (video, screen->top + height, screen->view_end, list);
  write_box_band (video, page, screen->top, height, list);
  bl_aga_palette_read (palette, header->colour_count, words, BL_TEXT_INKS);
  words[0] = colours->inks[0];
  words[BL_TEXT_INKS] = colours->inks[BL_TEXT_INKS];
  list->next = bl_aga_palette_write (list->next, colours->bplcon3, words, BL_TEXT_INKS);
  bl_amiga_screen_write_modulos (screen, video->playfields[0].ring.line_bytes, list);

  const BlCopperReload *reloads = point_at_playfields (video, height, screen->view_end, list);

  bl_copper_wait_pixels (list, screen->top + height);
  bl_amiga_screen_write_mode (header, list);
  bl_aga_palette_read (palette, header->colour_count, words, 1);
  list->next = bl_aga_palette_write (list->next, colours->bplcon3, words, 1);
  list->next[-1] = bplcon3;
  merge_wraps (video, list, reloads, move);
}

/* The box's lower margin gives time to set all that the playfields need, as the colour moves have left it. */
static void
write_box_at_top (BlAmigaVideo *video, const BlAmigaPage *page, int16_t height, BlCopper *list)
{
  const BlAmigaScreen *screen = &video->screen;
  const BlPackHeader *header = video->world->pack->header;
  const BlCopperMove *move = video->colours.moves;
  uint16_t colours[BL_AMIGA_COLOURS];

  begin_tail (video, screen->top + height, screen->view_end, list);
  write_box_band (video, page, screen->top, height, list);
  for (uint16_t i = 0; i < BL_AMIGA_COLOURS; i++)
    colours[i] = video->colours.palette[i];
  for (; move->line <= screen->top + height; move++)
    colours[(move->target - BL_COLOR00) >> 1] = move->value;
  for (uint16_t i = 1; i < header->colour_count; i++)
    bl_copper_move (list, BL_COLOR00 + 2 * i, colours[i]);
  bl_amiga_screen_write_modulos (screen, video->playfields[0].ring.line_bytes, list);

  const BlCopperReload *reloads = point_at_playfields (video, height, screen->view_end, list);

  bl_copper_wait_blanking (list, screen->top + height);
  bl_copper_move (list, BL_COLOR00, colours[0]);
  bl_amiga_screen_write_mode (header, list);
  merge_wraps (video, list, reloads, move);
}

static void
write_box_at_bottom (BlAmigaVideo *video, const BlAmigaPage *page, int16_t height, BlCopper *list)
{
  int16_t top = video->screen.view_end - height;
  BlCopperMove *hidden = video->colours.moves;
  bool is_aga = bl_pack_is_aga (video->world->pack->header);

  while (hidden->line < top)
    hidden++;

  /* For the moment, the gradients' moves end at the box. */
  int16_t line = hidden->line;

  hidden->line = BL_COPPER_NO_LINE;
  begin_tail (video, video->screen.top, top, list);
  merge_wraps (video, list, point_at_playfields (video, 0, top, list), video->colours.moves);
  hidden->line = line;
  if (is_aga)
    bl_copper_move (list, BL_BPLCON3, video->colours.bplcon3);
  write_box_band (video, page, top, height, list);
  if (page->text.status != NULL)
    return;
  bl_copper_wait_blanking (list, video->screen.view_end);
  bl_copper_move (list, BL_COLOR00, is_aga ? 0 : page->colours[1]);
}

static BL_NOINLINE void
point_at_sprites (const BlAmigaVideo *video, BlAmigaPage *page, const uint8_t *chains)
{
  const BlPackSprites *layout = video->sprites.layout;

  page->sprite_chains = chains;
  for (uint16_t i = 0; i < layout->channel_count; i++)
    bl_copper_change_sprite (page->sprite_pointers, i, chip_address (video, chains) + layout->chains[i]);
}

/* The game stands still under a box, so a page that has it needs only the new letters. */
static BL_COLD const uint16_t *
write_page_with_box (BlAmigaVideo *video)
{
  const BlDialogue *dialogue = &video->world->dialogue;
  BlAmigaPage *page = video->page->other;
  BlCopper list = { page->tail, 0 };

  video->page = page;
  if (page->has_old_colours || !bl_box_is_drawn (&page->text.drawn_box, dialogue))
    {
      write_colours (video, page);
      page->is_laid_out = false;
      if (dialogue->is_at_top && bl_pack_is_aga (video->world->pack->header))
        write_aga_box_at_top (video, page, bl_box_height (dialogue->rows), &list);
      else if (dialogue->is_at_top)
        write_box_at_top (video, page, bl_box_height (dialogue->rows), &list);
      else
        write_box_at_bottom (video, page, bl_box_height (dialogue->rows), &list);
      end_tail (video, page, &list);
    }
  if (bl_amiga_has_sprites (&video->sprites))
    point_at_sprites (video, page, bl_amiga_sprites_show_with_box (&video->sprites, dialogue));
  bl_amiga_text_draw_box (&page->text, video->world, video->blitter);
  return page->list;
}

static inline const uint16_t *
write_page (BlAmigaVideo *video)
{
  BlAmigaPage *page = video->page->other;

  video->page = page;
  if (page->has_old_colours)
    write_colours (video, page);
  if (bl_amiga_has_sprites (&video->sprites)
      && bl_amiga_sprites_show (&video->sprites) != page->sprite_chains)
    point_at_sprites (video, page, video->sprites.drawn->chains);
  if (!video->is_in_place)
    write_tail (video, page);
  else
    {
      if (!page->is_laid_out)
        lay_out_tail (page, &video->reloads[0]);
      point_in_place (video, page);
    }
  return page->list;
}

/* Returns false if no playfield has Bobs. */
static inline bool
draw_bobs (BlAmigaVideo *video)
{
  if (video->playfields[0].has_bobs)
    bl_amiga_bobs_draw (&video->playfields[0], &video->sprites, video->world);
  else if (video->is_dual && video->playfields[1].has_bobs)
    bl_amiga_bobs_draw (&video->playfields[1], &video->sprites, video->world);
  else
    return false;
  return true;
}

static inline void
draw_actors (BlAmigaVideo *video)
{
  BlAmigaSprites *sprites = &video->sprites;

  if (bl_amiga_has_sprites (sprites))
    bl_amiga_sprites_begin (sprites, video->world);

  bool has_bobs = draw_bobs (video);

  if (!bl_amiga_has_sprites (sprites))
    return;
  for (BlActor *const *slot = video->world->actors.awake; !has_bobs && slot != sprites->actors_end; slot++)
    bl_amiga_sprites_place (sprites, slot);
  bl_amiga_sprites_end (sprites);
}

BL_COLD const uint16_t *
bl_amiga_video_light (BlAmigaVideo *video, uint16_t brightness)
{
  bl_amiga_colours_light (&video->colours, video->world, brightness);
  video->pages[0].has_old_colours = video->pages[1].has_old_colours = true;
  return bl_dialogue_is_shown (&video->world->dialogue) ? write_page_with_box (video) : write_page (video);
}

BL_COLD const uint16_t *
bl_amiga_video_jump (BlAmigaVideo *video)
{
  const BlWorld *world = video->world;
  uint16_t first = bl_amiga_video_has_sprite_backdrop (video);

  for (uint16_t i = first; i < world->pack->header->playfield_count; i++)
    bl_amiga_playfield_jump (&video->playfields[i - first], video->blitter, world, &world->scroll[i]);
  draw_actors (video);
  bl_blitter_wait (video->blitter);
  for (BlAmigaPage *page = video->pages; page != video->pages + 2; page++)
    {
      page->text.status_version = world->status_bar.version - 1;
      page->text.drawn_box.opening = 0;
    }
  video->colours.camera_y = world->camera.y.position;
  return bl_amiga_video_light (video, video->colours.brightness);
}

void
bl_amiga_video_plan (BlAmigaVideo *video)
{
  const BlWorld *world = video->world;

  if (bl_dialogue_is_shown (&world->dialogue))
    return;
  bl_amiga_playfield_plan (&video->playfields[0], world, bl_amiga_video_has_sprite_backdrop (video));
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
      if (bl_amiga_colours_list_moves (&video->colours, world) && BL_HAS (COLOUR_RELOADS))
        video->pages[0].has_old_colours = video->pages[1].has_old_colours = true;
    }
}

const uint16_t *
bl_amiga_video_draw (BlAmigaVideo *video)
{
  if (bl_dialogue_is_shown (&video->world->dialogue))
    return write_page_with_box (video);
  bl_amiga_playfield_draw (&video->playfields[0]);
  if (video->is_dual)
    bl_amiga_playfield_draw (&video->playfields[1]);
  draw_actors (video);

  const uint16_t *list = write_page (video);

  bl_blitter_wait (video->blitter);
  return list;
}
