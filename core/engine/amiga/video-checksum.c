/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/video-checksum.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/checksum.h"

#define END_OF_LIST 0xffff

/* The rest of a bitmap with strips is as the bake drew it. */
static BL_COLD uint32_t
add_animated_tiles (uint32_t sum, const BlAmigaPlayfield *playfield)
{
  const BlPackLineScroll *layout = playfield->strips.layout;
  BlFar tile = playfield->source.grids + layout->animated_tiles;

  for (uint16_t left = layout->animated_tile_count; left > 0; left--, tile += sizeof (BlPackStripTile))
    for (uint16_t plane = 0; plane < playfield->ring.depth; plane++)
      {
        const uint8_t *word = playfield->drawn + (size_t) plane * layout->plane_bytes
                              + bl_strip_bitmap_find_tile (&playfield->strips, tile);

        for (uint16_t lines = BL_FAR_GET (tile, BlPackStripTile, height); lines > 0;
             lines--, word += BL_FAR_GET (tile, BlPackStripTile, pitch))
          sum = bl_checksum_add (sum, bl_checksum_read_word (word));
      }
  return sum;
}

/* Only what is on view counts: the window's strips may be half drawn, and a Bob may be drawn beside the view
 * or left out. What shows of a row's first word and of its last makes one word. */
static BL_NOINLINE uint32_t
add_playfield (uint32_t sum, const BlAmigaPlayfield *playfield, const BlAmigaScreen *screen)
{
  const BlRing *ring = &playfield->ring;
  uint16_t words = screen->width >> BL_TILE_SHIFT;
  uint16_t first_pixels = UINT16_MAX >> ring->phase_x;
  int16_t line = bl_ring_first_line (ring);

  if (bl_amiga_playfield_has_bands (playfield))
    return add_animated_tiles (sum, playfield);
  for (int16_t lines = screen->view_end - screen->top; lines > 0; lines--)
    {
      const uint8_t *row = playfield->drawn + ring->left + 2 + bl_multiply (ring->line_bytes, line);

      for (uint16_t planes = ring->depth; planes > 0; planes--, row += ring->row_bytes)
        {
          uint16_t edges = (bl_checksum_read_word (row) & first_pixels)
                           | (bl_checksum_read_word (row + 2 * words) & ~first_pixels);

          sum = bl_checksum_add_row (sum + edges, row + 2, words - 1);
        }
      if (++line == ring->lines)
        line = 0;
    }
  return sum;
}

static uint32_t
add_text (uint32_t sum, const uint8_t *row, uint16_t row_bytes, uint16_t lines)
{
  for (uint16_t rows = lines * BL_AMIGA_TEXT_DEPTH; rows > 0; rows--, row += row_bytes)
    sum = bl_checksum_add_row (sum, row, row_bytes >> 1);
  return sum;
}

/* An address counts from the start of the bitmap that it lies in. Neither the place of that in memory nor
 * which of two buffers has its turn is the same on the host. */
static uint32_t
find_offset (const BlAmigaVideo *video, uint32_t address)
{
  const uint8_t *bitmaps[] = { video->playfields[0].drawn, video->playfields[video->is_dual].drawn,
                               video->page->text.box, video->page->text.status };
  uint32_t least = UINT32_MAX;

  for (uint16_t i = 0; i < sizeof bitmaps / sizeof *bitmaps && bitmaps[i] != NULL; i++)
    {
      uint32_t offset = address - ((uintptr_t) bitmaps[i] - video->chip_origin);

      if (offset < least)
        least = offset;
    }
  return least;
}

static uint32_t
add_copper_list (uint32_t sum, const BlAmigaVideo *video)
{
  for (const uint16_t *next = video->page->list; next[0] != END_OF_LIST; next += BL_COPPER_INSTRUCTION_WORDS)
    {
      uint16_t target = next[0];
      uint32_t value = next[1];

      /* This bit depends on the machine. */
      if (BL_HAS (HALF_BRITE) && target == BL_BPLCON2 && !bl_pack_is_aga (video->world->pack->header))
        value &= ~BL_BPLCON2_NO_HALF_BRITE;
      /* The host has its sprites elsewhere in memory. A pointer is two moves, the high word first. */
      if (!(target & 1) && target >= BL_SPR0PT && target < BL_SPR0POS)
        value = 0;
      else if (bl_amiga_video_has_sprite_backdrop (video) && !(target & 1) && target >= BL_COP1LC
               && target < BL_COPJMP1)
        value = target == BL_COP1LC + 2 ? (uint16_t) (value - ((uintptr_t) next - video->chip_origin)) : 0;
      else if (!(target & 1) && target >= BL_BPL1PT && target < BL_BPLCON0)
        {
          /* A high word that comes alone, after a long modulo, tells nothing without the bitmap's place. */
          if ((BL_HAS (AGA) || BL_HAS (LINE_SCROLL)) && next[BL_COPPER_INSTRUCTION_WORDS] != target + 2)
            continue;
          next += BL_COPPER_INSTRUCTION_WORDS;
          sum = bl_checksum_add (sum, next[0]);
          value = find_offset (video, value << 16 | next[1]);
        }
      sum = bl_checksum_add (sum, (uint32_t) target << 16 ^ value);
    }
  return sum;
}

static uint32_t
add_sprite_backdrop (uint32_t sum, const BlAmigaSpriteBackdrop *backdrop)
{
  for (uint16_t i = 0; i < 2 * backdrop->record->routine_words; i++)
    sum = bl_checksum_add (sum, backdrop->routine[i]);
  return bl_checksum_add (sum, backdrop->origin);
}

BL_COLD uint32_t
bl_checksum_add_amiga_video (uint32_t sum, const BlAmigaVideo *video)
{
  const BlAmigaTextBitmaps *text = &video->page->text;
  const BlDialogue *dialogue = &video->world->dialogue;

  sum = add_playfield (sum, &video->playfields[0], &video->screen);
  if (video->is_dual)
    sum = add_playfield (sum, &video->playfields[1], &video->screen);
  if (text->status != NULL)
    sum = add_text (sum, text->status, text->row_bytes, BL_GLYPH_SIZE);
  if (bl_dialogue_is_shown (dialogue))
    sum = add_text (sum, text->box, text->row_bytes, bl_box_height (dialogue->rows));
  if (bl_amiga_has_sprites (&video->sprites))
    sum = bl_checksum_add_amiga_sprites (sum, &video->sprites);
  if (bl_amiga_video_has_sprite_backdrop (video))
    sum = add_sprite_backdrop (sum, video->sprite_backdrop);
  return add_copper_list (sum, video);
}
