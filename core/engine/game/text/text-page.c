/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/text/text-page.h"

#include "core/engine/base/arithmetic.h"
#include "core/engine/base/inlining.h"

/* Returns the cells that it has written. */
static inline uint16_t
write_number (uint8_t *cells, uint16_t width, uint16_t zero, int16_t value, bool is_padded)
{
  uint16_t sign = value < 0;
  uint16_t number = value < 0 ? -value : value;
  uint16_t length = sign + 1;

  for (uint32_t power = 10; power <= number; power = bl_multiply (power, 10))
    length++;

  bool is_too_long = length > width;

  if (is_padded || is_too_long)
    length = width;
  cells[0] = zero + BL_MINUS_GLYPH;
  for (uint8_t *cell = cells + length; cell != cells + sign;)
    {
      uint32_t both = bl_divide_both (number, 10);

      *--cell = zero + (is_too_long ? 9 : both >> 16);
      number = (uint16_t) both;
    }
  return length;
}

BL_NOINLINE uint16_t
bl_text_write_field (uint8_t *cells, BlFar field, int16_t value)
{
  uint16_t kind = BL_FAR_GET (field, BlPackField, kind);
  int16_t width = BL_FAR_GET (field, BlPackField, width);
  uint16_t glyph = BL_FAR_GET (field, BlPackField, glyph);
  int16_t length = 0;

  BL_TALLY (FIELD, 1);
  if (kind != BL_FIELD_ICONS)
    length = write_number (cells, width, glyph, value, kind == BL_FIELD_PADDED_NUMBER);
  else
    while (length < value && length < width)
      cells[length++] = glyph;
  while (width > length)
    cells[--width] = BL_GLYPH_BLANK;
  return length;
}

BL_COLD BlFar
bl_text_write_page (uint8_t *cells, uint16_t count, BlFar page, const int16_t *counters)
{
  BL_TALLY (PAGE, 1);
  for (uint8_t *cell = cells + count; cell != cells;)
    *--cell = BL_GLYPH_BLANK;
  for (uint8_t *cell = cells;;)
    {
      uint16_t word = bl_far_read16 (page);

      BL_TALLY (PAGE_WORD, 1);
      page += sizeof word;
      if (word < BL_MAX_GLYPHS)
        *cell++ = word;
      else if (word >= BL_TEXT_MOVE)
        cell = cells + (word - BL_TEXT_MOVE);
      else if (word != BL_TEXT_FIELD)
        return word == BL_TEXT_END ? 0 : page;
      else
        {
          cell += bl_text_write_field (cell, page, counters[BL_FAR_GET (page, BlPackField, counter)]);
          page += sizeof (BlPackField);
        }
    }
}
