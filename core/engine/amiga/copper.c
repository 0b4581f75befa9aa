/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/copper.h"

/* Six bitplanes' pointers and two colours fit between two lines only from the very end of the fetch. */
#define WAIT_END_OF_FETCH 0x00d9
#define WAIT_FOR_EVER 0xffff

#define LINES_IN_A_BYTE 256
#define MOVE_CLOCKS 4

static inline void
wait_out_line (BlCopper *list, int16_t line, uint16_t place)
{
  bl_copper_move (list, (uint16_t) (line << 8) | place, BL_COPPER_COMPARE_ALL);
}

/* The copper compares only eight bits of the line, so a wait past 255 needs a wait for the end of 255 first.
 * That one must not come twice: on line 256 it would wait for ever. */
static inline void
wait_before_line (BlCopper *list, int16_t line, uint16_t place)
{
  if (line == list->line)
    return;
  if (line > LINES_IN_A_BYTE && list->line < LINES_IN_A_BYTE)
    wait_out_line (list, LINES_IN_A_BYTE - 1, BL_COPPER_END_OF_LINE);
  wait_out_line (list, line - 1, place);
  list->line = line;
}

void
bl_copper_wait_line (BlCopper *list, int16_t line)
{
  wait_before_line (list, line, BL_COPPER_END_OF_LINE);
}

void
bl_copper_wait_pixels (BlCopper *list, int16_t line)
{
  wait_before_line (list, line, BL_COPPER_END_OF_PIXELS);
}

void
bl_copper_wait_fetch (BlCopper *list, int16_t line, int16_t fetch_end, int16_t moves)
{
  int16_t place = BL_COPPER_END_OF_PIXELS - moves * MOVE_CLOCKS;

  wait_before_line (list, line, place > fetch_end ? place : fetch_end | 1);
}

void
bl_copper_wait_blanking (BlCopper *list, int16_t line)
{
  bl_copper_wait_line (list, line);
  wait_out_line (list, line, BL_COPPER_BLANKING);
}

void
bl_copper_wait_movably (BlCopper *list, int16_t line)
{
  wait_out_line (list, line > LINES_IN_A_BYTE ? LINES_IN_A_BYTE - 1 : 0, BL_COPPER_END_OF_LINE);
  wait_out_line (list, line - 1, BL_COPPER_END_OF_LINE);
}

void
bl_copper_reload (BlCopper *list, const BlCopperReload *reload)
{
  uint16_t *next = list->next;
  uint32_t address = reload->address;
  uint16_t target = reload->target;
  uint16_t target_step = reload->target_step - 2;
  uint16_t planes = reload->depth;

  for (; planes > 0; planes--, address += reload->row_bytes, target += target_step)
    {
      next = bl_copper_put (bl_copper_put (next, target), address >> 16);
      target += 2;
      next = bl_copper_put (bl_copper_put (next, target), address);
    }
  list->next = next;
}

void
bl_copper_reload_high_words (BlCopper *list, const BlCopperReload *reload)
{
  uint32_t address = reload->address;
  uint16_t target = reload->target;

  for (uint16_t planes = reload->depth; planes > 0; planes--)
    {
      bl_copper_move (list, target, address >> 16);
      address += reload->row_bytes;
      target += reload->target_step;
    }
}

/* The inner loop stops at line 256, so that it needs no second wait. */
const BlCopperMove *
bl_copper_add_moves (BlCopper *list, const BlCopperMove *move, int16_t end, uint16_t late_target)
{
  BlCopper at = *list;

  while (move->line < end)
    {
      bl_copper_wait_pixels (&at, move->line);

      int16_t stop = at.line < LINES_IN_A_BYTE && end > LINES_IN_A_BYTE ? LINES_IN_A_BYTE : end;
      int16_t line = at.line;

      do
        {
          uint16_t upper_byte = line << 8;

          if (line != at.line)
            bl_copper_move (&at, upper_byte + (BL_COPPER_END_OF_PIXELS - BL_COPPER_ONE_LINE),
                            BL_COPPER_COMPARE_ALL);
          at.line = line;
          bl_copper_write_move (&at, move, upper_byte, late_target);
        }
      while ((line = (++move)->line) < stop);
    }
  *list = at;
  return move;
}

void
bl_copper_merge (BlCopper *list, const BlCopperReload *reloads, const BlCopperMove *moves)
{
  for (;; reloads++)
    {
      moves = bl_copper_add_moves (list, moves, reloads->line, BL_COLOR00);
      if (reloads->line == BL_COPPER_NO_LINE)
        return;

      bool has_another = reloads[1].line == reloads->line;

      wait_before_line (list, reloads->line,
                        has_another || reloads->depth == BL_AMIGA_MAX_DEPTH ? WAIT_END_OF_FETCH
                                                                            : BL_COPPER_END_OF_LINE);
      bl_copper_reload (list, reloads);
      /* After a reload it is late enough for colour 0, and there may be no time to wait. */
      for (; moves->line == reloads->line && !has_another; moves++)
        bl_copper_move (list, moves->target, moves->value);
    }
}

void
bl_copper_end (BlCopper *list)
{
  bl_copper_move (list, WAIT_FOR_EVER, BL_COPPER_COMPARE_ALL);
}
