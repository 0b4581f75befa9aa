/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/bitmaps/text-bitmaps.h"

#include "core/engine/amiga/bitplane-fetch.h"
#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"

typedef struct
{
  BlTextCanvas canvas;
  const BlAmigaTextBitmaps *bitmaps;
  BlBlitter *blitter;
  BlFar glyphs;
} Canvas;

BL_COLD void
bl_amiga_text_start (BlAmigaTextBitmaps *bitmaps, const BlPack *pack, uint16_t row_bytes, BlArena *arena)
{
  uint16_t line_bytes = BL_AMIGA_TEXT_DEPTH * row_bytes;

  *bitmaps = (BlAmigaTextBitmaps){ .row_bytes = row_bytes };
  if (bl_has_status_bar (pack->header))
    bitmaps->status = bl_arena_take_bitmap (arena, BL_GLYPH_SIZE * line_bytes);
  if (pack->header->text != 0)
    bitmaps->box =
        bl_arena_take_bitmap (arena, bl_multiply (bl_box_height (bl_pack_text (pack)->box_rows), line_bytes));
}

static inline BlFar
find_glyphs (const BlPack *pack)
{
  return pack->grids + bl_pack_text (pack)->glyphs;
}

static BL_NOINLINE void
copy_glyph (uint8_t *target, int16_t row_bytes, BlFar glyphs, uint8_t number)
{
  BlFar line = glyphs + (size_t) number * BL_GLYPH_SIZE * 2;

#pragma GCC unroll 8
  for (int16_t y = 0; y < BL_GLYPH_SIZE; y++, line += 2)
    {
      uint16_t planes = bl_far_read16 (line);

      *target = planes >> 8;
      target += row_bytes;
      *target = planes;
      target += row_bytes;
    }
}

BL_NOINLINE void
bl_amiga_text_draw_status_bar (BlAmigaTextBitmaps *bitmaps, const BlWorld *world)
{
  const BlStatusBar *bar = &world->status_bar;
  uint8_t *drawn = bitmaps->status_cells;

  bitmaps->status_version = bar->version;
  for (const uint8_t *cell = bar->cells, *end = cell + bar->columns; cell != end; cell++, drawn++)
    if (*drawn != *cell)
      {
        *drawn = *cell;
        copy_glyph (bitmaps->status + BL_AMIGA_TEXT_LEAD_BYTES + (cell - bar->cells), bitmaps->row_bytes,
                    find_glyphs (world->pack), *cell);
      }
}

static uint8_t *
find_line (const BlAmigaTextBitmaps *bitmaps, int y)
{
  return bitmaps->box + bl_multiply (bitmaps->row_bytes, y * BL_AMIGA_TEXT_DEPTH);
}

static void
fill (BlTextCanvas *canvas, int y, int lines, int ink)
{
  const BlAmigaTextBitmaps *bitmaps = ((Canvas *) canvas)->bitmaps;
  BlBlitter *blitter = ((Canvas *) canvas)->blitter;
  uint8_t *row = find_line (bitmaps, y);

  for (int plane = 0; plane < BL_AMIGA_TEXT_DEPTH; plane++, row += bitmaps->row_bytes)
    {
      blitter->control = ink >> plane & 1 ? BL_BLIT_ONES : BL_BLIT_ZEROS;
      blitter->d = row;
      blitter->d_modulo = bitmaps->row_bytes;
      bl_blitter_start (blitter, bl_blit_size (bitmaps->row_bytes >> 1, lines));
      bl_blitter_wait (blitter);
    }
}

static void
draw_glyph (BlTextCanvas *canvas, int x, int y, int glyph)
{
  const BlAmigaTextBitmaps *bitmaps = ((Canvas *) canvas)->bitmaps;

  copy_glyph (find_line (bitmaps, y) + BL_AMIGA_TEXT_LEAD_BYTES + (x >> 3), bitmaps->row_bytes,
              ((Canvas *) canvas)->glyphs, glyph);
}

BL_COLD void
bl_amiga_text_draw_box (BlAmigaTextBitmaps *bitmaps, const BlWorld *world, BlBlitter *blitter)
{
  Canvas canvas = { { fill, draw_glyph }, bitmaps, blitter, find_glyphs (world->pack) };

  bl_box_draw (&bitmaps->drawn_box, &world->dialogue, world->pack, &canvas.canvas);
}
