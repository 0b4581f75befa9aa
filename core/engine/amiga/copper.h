/* SPDX-License-Identifier: MIT-0 */
/* Builds copper lists. A list is words in the byte order of whatever runs the engine. */
#pragma once

#include "core/engine/amiga/registers.h"

#include <stdbool.h>
#include <stdint.h>

#define BL_COPPER_INSTRUCTION_WORDS 2

/* Ends an array of events. */
#define BL_COPPER_NO_LINE 0x7fff

/* A wait's first word is a line, a place on it and a set bit 0. This place is just after the widest fetch,
 * and so late that the next instruction is read on the next line. */
#define BL_COPPER_END_OF_LINE 0x00df
/* Every other NTSC line is a clock longer, and there a colour that came first after that would catch the
 * widest screen's last pixel. */
#define BL_COPPER_END_OF_PIXELS 0x00e1
/* Here the beam is between the right border and the left one. */
#define BL_COPPER_BLANKING 0x0011
#define BL_COPPER_ONE_LINE 0x0100
#define BL_COPPER_COMPARE_ALL 0xfffe

typedef struct
{
  uint16_t *next;
  int16_t line; /* the last that was waited for, or 0 */
} BlCopper;

/* A register takes a value, from a raster line on. */
typedef struct
{
  int16_t line;
  uint16_t target;
  uint16_t value;
} BlCopperMove;

/* Bitplane pointers take the rows of an interleaved bitmap, from a raster line on. */
typedef struct
{
  int16_t line;
  uint16_t target;      /* the first bitplane's pointer register */
  uint16_t target_step; /* bytes to the next plane's register; a dual playfield skips every other one */
  uint16_t depth;
  uint32_t address;
  uint32_t row_bytes;
} BlCopperReload;

static inline int16_t
bl_earlier_line (int16_t a, int16_t b)
{
  return a < b ? a : b;
}

/* Writes a word, and returns the place of the next. */
static inline uint16_t *
bl_copper_put (uint16_t *next, uint16_t word)
{
  *next++ = word;
#ifdef __m68k__
  /* This keeps gcc to the 68000's (An)+, which is cheaper than the offsets that it would choose. */
  __asm__("" : "+a"(next));
#endif
  return next;
}

static inline void
bl_copper_move (BlCopper *list, uint16_t target, uint16_t value)
{
  list->next = bl_copper_put (bl_copper_put (list->next, target), value);
}

/* What follows happens between that line and the one before. Lines must not go down. */
void bl_copper_wait_line (BlCopper *list, int16_t line);

/* The same, where the first move changes the picture at once. */
void bl_copper_wait_pixels (BlCopper *list, int16_t line);

/* The same, for so many moves that nobody sees. They start early, but not before the clock `fetch_end`. */
void bl_copper_wait_fetch (BlCopper *list, int16_t line, int16_t fetch_end, int16_t moves);

/* The same, but out of sight, where colour 0 can change without a step in the border. */
void bl_copper_wait_blanking (BlCopper *list, int16_t line);

/* Waits for a line in two instructions, of which only the first bytes depend on the line. The list must
 * have no other wait. */
void bl_copper_wait_movably (BlCopper *list, int16_t line);

/* Writes the pointers at once, whatever the reload's line. */
void bl_copper_reload (BlCopper *list, const BlCopperReload *reload);

/* The same, for pointers whose low words a modulo has set. */
void bl_copper_reload_high_words (BlCopper *list, const BlCopperReload *reload);

/* Changes only the addresses in what bl_copper_reload() has written at `moves`. */
static inline void
bl_copper_change_reload (uint16_t *moves, uint16_t depth, uint32_t address, uint32_t row_bytes)
{
#pragma GCC unroll 5
  for (; depth > 0; depth--, address += row_bytes)
    {
      moves[1] = address >> 16;
      moves[3] = address;
      moves += 4;
    }
}

/* Writes a move at once. If the border shows colour 0, which it does for a while after a line's fetch, that
 * colour is the `late_target` and waits longer. `line` is the move's, in a wait's upper byte. */
static inline void
bl_copper_write_move (BlCopper *list, const BlCopperMove *move, uint16_t line, uint16_t late_target)
{
  if (move->target == late_target)
    bl_copper_move (list, line | BL_COPPER_BLANKING, BL_COPPER_COMPARE_ALL);
  bl_copper_move (list, move->target, move->value);
}

/* Adds the moves above the line `end` with their waits, and returns the next. `late_target` may be 0. */
const BlCopperMove *bl_copper_add_moves (BlCopper *list, const BlCopperMove *move, int16_t end,
                                         uint16_t late_target);

/* Adds two arrays of events, each sorted by line and ended by BL_COPPER_NO_LINE. On one line the reloads come
 * first: a late pointer garbles the line, while a late colour is hardly seen. */
void bl_copper_merge (BlCopper *list, const BlCopperReload *reloads, const BlCopperMove *moves);

void bl_copper_end (BlCopper *list);
