/* SPDX-License-Identifier: MIT-0 */
/* The state of all cells as a string of bits: each switch, list by list, and then each cell's cover. */
#include "core/engine/base/inlining.h"
#include "core/engine/game/cells/cells.h"
#include "core/engine/game/cells/covers.h"
#include "core/engine/game/cells/switches.h"

/* Each list starts on a new word, and its numbers divide a word evenly, so that none straddles two. */
#define WORD_BITS 16

static inline uint32_t
align (uint32_t position)
{
  return (position + WORD_BITS - 1) & -WORD_BITS;
}

static BL_COLD void
write_bits (uint16_t *words, uint32_t position, uint16_t value)
{
  uint16_t *word = &words[position / WORD_BITS];

  *word = position % WORD_BITS == 0 ? value : *word | value << position % WORD_BITS;
}

static BL_COLD uint16_t
read_bits (const uint16_t *words, uint32_t position, uint16_t bits)
{
  return !BL_HAS (LEVEL_MEMORY) || words == NULL
             ? 0
             : words[position / WORD_BITS] >> position % WORD_BITS & ((1u << bits) - 1);
}

/* Returns 0 if the covers are not saved. */
static BL_COLD uint16_t
count_cover_rows (const BlCells *cells)
{
  return cells->layout->cover_bits == 0 ? 0
                                        : bl_divide (cells->collision->height, cells->collision->cell_height);
}

BL_COLD void
bl_cells_save (const BlCells *cells, uint16_t *words)
{
  uint32_t position = 0;

  if (cells->layout == NULL)
    return;
  for (const BlPackSwitchList *list = cells->lists; list != cells->lists + cells->layout->list_count;
       list++, position = align (position))
    for (BlFar record = cells->grids + list->switches, end = bl_switches_end (cells, list); record != end;
         record += sizeof (BlPackSwitch), position += list->bits)
      write_bits (words, position, BL_FAR_GET (record, BlPackSwitch, state));
  for (uint16_t row = count_cover_rows (cells); row-- > 0;)
    for (uint16_t column = cells->collision->columns; column-- > 0; position += cells->layout->cover_bits)
      {
        uint16_t cover = bl_covers_read (cells, column, row);

        write_bits (words, position, cover >= BL_COVER_ALL ? bl_covers_get_tile (cells, cover) + 1 : 0);
      }
}

/* Returns the position after the switches. */
static BL_COLD uint32_t
restore_switches (BlCells *cells, const uint16_t *words)
{
  uint32_t position = 0;

  for (const BlPackSwitchList *list = cells->lists; list != cells->lists + cells->layout->list_count;
       list++, position = align (position))
    for (BlFar record = cells->grids + list->switches, end = bl_switches_end (cells, list); record != end;
         record += sizeof (BlPackSwitch), position += list->bits)
      bl_switch_set (cells, list, record, read_bits (words, position, list->bits));
  return position;
}

BL_COLD void
bl_cells_restore (BlCells *cells, const uint16_t *words)
{
  if (cells->layout == NULL)
    return;
  restore_switches (cells, NULL);
  for (uint16_t row = count_cover_rows (cells); row-- > 0;)
    for (uint16_t column = cells->collision->columns; column-- > 0;)
      if (bl_covers_read (cells, column, row) >= BL_COVER_PICTURE)
        bl_covers_remove (cells, column, row);
  cells->checksum = 0;
  if (!BL_HAS (LEVEL_MEMORY) || words == NULL)
    return;

  uint32_t position = restore_switches (cells, words);

  for (uint16_t row = count_cover_rows (cells); row-- > 0;)
    for (uint16_t column = cells->collision->columns; column-- > 0; position += cells->layout->cover_bits)
      {
        uint16_t value = read_bits (words, position, cells->layout->cover_bits);

        if (value != 0)
          bl_covers_set (cells, column, row, value - 1, BL_COVER_ALL);
      }
}
