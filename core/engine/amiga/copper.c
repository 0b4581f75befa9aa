/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/copper.h"

/* A wait's first word is a line, a place on it and a set bit 0. This place is just after the widest fetch,
 * and so late that the next instruction is read on the next line. */
#define WAIT_END_OF_LINE 0x00df
/* Six bitplanes' pointers and two colours fit between two lines only from the very end of the fetch. */
#define WAIT_END_OF_FETCH 0x00d9
/* Here the beam is between the right border and the left one. */
#define WAIT_BLANKING 0x0011
#define WAIT_FOR_EVER 0xffff
#define WAIT_COMPARE_ALL 0xfffe

#define LINES_IN_A_BYTE 256
#define MOVE_CLOCKS 4

static inline void
wait_out_line (BlCopper *list, int16_t line, uint16_t place)
{
  bl_copper_move (list, (uint16_t) (line << 8) | place, WAIT_COMPARE_ALL);
}

/* The copper compares only eight bits of the line, so a wait past 255 needs a wait for the end of 255 first.
 * That one must not come twice: on line 256 it would wait for ever. */
static inline void
wait_before_line (BlCopper *list, int16_t line, uint16_t place)
{
  if (line == list->line)
    return;
  if (line > LINES_IN_A_BYTE && list->line < LINES_IN_A_BYTE)
    wait_out_line (list, LINES_IN_A_BYTE - 1, WAIT_END_OF_LINE);
  wait_out_line (list, line - 1, place);
  list->line = line;
}

void
bl_copper_wait_line (BlCopper *list, int16_t line)
{
  wait_before_line (list, line, WAIT_END_OF_LINE);
}

void
bl_copper_wait_fetch (BlCopper *list, int16_t line, int16_t fetch_end, int16_t moves)
{
  int16_t place = WAIT_END_OF_LINE - moves * MOVE_CLOCKS;

  wait_before_line (list, line, place > fetch_end ? place : fetch_end | 1);
}

void
bl_copper_wait_blanking (BlCopper *list, int16_t line)
{
  bl_copper_wait_line (list, line);
  wait_out_line (list, line, WAIT_BLANKING);
}

void
bl_copper_wait_movably (BlCopper *list, int16_t line)
{
  wait_out_line (list, line > LINES_IN_A_BYTE ? LINES_IN_A_BYTE - 1 : 0, WAIT_END_OF_LINE);
  wait_out_line (list, line - 1, WAIT_END_OF_LINE);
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
      *next++ = target;
      *next++ = address >> 16;
      target += 2;
      *next++ = target;
      *next++ = address;
    }
  list->next = next;
}

void
bl_copper_merge (BlCopper *list, const BlCopperReload *reloads, const BlCopperMove *moves)
{
  /* The border shows colour 0 for a while after a line's fetch, so that colour waits longer. After a reload
   * it is late enough, and there may be no time to wait. */
  for (int16_t reloaded_line = 0;; reloaded_line = reloads++->line)
    {
      for (; moves->line < reloads->line; moves++)
        {
          bl_copper_wait_line (list, moves->line);
          if (moves->target == BL_COLOR00 && moves->line != reloaded_line)
            wait_out_line (list, moves->line, WAIT_BLANKING);
          bl_copper_move (list, moves->target, moves->value);
        }
      if (reloads->line == BL_COPPER_NO_LINE)
        return;
      wait_before_line (list, reloads->line,
                        reloads[1].line == reloads->line || reloads->depth == BL_AMIGA_MAX_DEPTH
                            ? WAIT_END_OF_FETCH
                            : WAIT_END_OF_LINE);
      bl_copper_reload (list, reloads);
    }
}

void
bl_copper_end (BlCopper *list)
{
  bl_copper_move (list, WAIT_FOR_EVER, WAIT_COMPARE_ALL);
}
