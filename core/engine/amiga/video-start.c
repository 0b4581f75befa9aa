/* SPDX-License-Identifier: MIT-0 */
/* Shares out the video's chip memory for a level, and writes the parts of its copper lists that stay. */
#include "core/engine/amiga/aga-wraps.h"
#include "core/engine/amiga/bitmaps/bobs.h"
#include "core/engine/amiga/colours/half-brite-list.h"
#include "core/engine/amiga/list-tail.h"
#include "core/engine/amiga/sprites/sprite-channels.h"
#include "core/engine/amiga/video.h"
#include "core/engine/base/inlining.h"

/* A list's tail holds the fine scroll, the pointers at the top and at the wraps, waits for two wraps and
 * for line 255, and the end. */
#define TAIL_INSTRUCTIONS (1 + 2 * 2 * BL_AGA_MAX_DEPTH + 3 + BL_AGA_WRAP_INSTRUCTIONS + 1)

/* A band, then the wait for its end and the border's colour. */
#define STATUS_INSTRUCTIONS (BL_AMIGA_BAND_INSTRUCTIONS + 3)

/* The same, then the playfields' modulos and mode, and what AGA needs after its inks. The playfields' colours
 * come on top. */
#define BOX_INSTRUCTIONS (STATUS_INSTRUCTIONS + 3 + (BL_HAS (AGA) ? 16 : 0))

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
  video->is_in_place = header->display == BL_DISPLAY_SINGLE_PLAYFIELD && !bl_amiga_video_has_bands (video)
                       && video->colours.most_moves == 0 && !bl_has_status_bar (header)
                       && header->depth <= BL_IN_PLACE_PLANES && !bl_pack_is_aga (header);

  /* Of two playfields, the back one has the even bitplanes. */
  BlCopperReload single = { BL_COPPER_NO_LINE, BL_BPL1PT, BL_POINTER_BYTES << video->is_dual,
                            ring->depth,       0,         ring->row_bytes };

  for (uint16_t i = 0; i < BL_AMIGA_PLAYFIELDS + 2; i++)
    video->reloads[i] = single;
  if (video->is_dual)
    video->reloads[0].target += BL_POINTER_BYTES;
  if (video->is_in_place)
    video->reloads[0].depth = BL_IN_PLACE_PLANES;
  if (bl_amiga_video_has_bands (video))
    start_line_scroll (video);
  if (bl_amiga_video_has_sprite_backdrop (video))
    bl_amiga_sprite_backdrop_start (video->sprite_backdrop, world->pack, &video->screen, ring,
                                    video->chip_origin,
                                    bl_sprite_align (bl_amiga_video_address (video, video->idle_sprite)));

  for (BlAmigaPage *page = video->pages; page != video->pages + 2; page++)
    {
      if (bl_amiga_video_has_sprite_backdrop (video))
        page->list = bl_amiga_sprite_backdrop_take_list (video->sprite_backdrop);

      BlCopper list = { page->list, 0 };

      bl_amiga_screen_write_head (&video->screen, header, ring, &list);
      if (bl_amiga_has_sprites (&video->sprites) && bl_pack_is_aga (header))
        bl_copper_set_aga_sprites (&list, header, 1 << video->sprites.layout->width_shift,
                                   video->sprites.layout->colour_bank);
      if (bl_amiga_video_has_sprite_backdrop (video))
        bl_amiga_sprite_backdrop_write_head (video->sprite_backdrop, header, &list);
      if (bl_pack_has_sprite_dma (header))
        {
          page->sprite_pointers = list.next;
          bl_copper_point_sprites (&list,
                                   bl_sprite_align (bl_amiga_video_address (video, video->idle_sprite)));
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
        bl_amiga_tail_lay_out (page, &video->reloads[0]);
    }
}

BL_COLD void
bl_amiga_video_use_aga (BlAmigaVideo *video)
{
  for (BlAmigaPage *page = video->pages; page != video->pages + 2; page++)
    bl_half_brite_turn_off (page->list, page->colours);
}
