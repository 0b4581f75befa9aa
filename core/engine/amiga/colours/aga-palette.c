/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/amiga/colours/aga-palette.h"

#include "core/engine/base/inlining.h"

static inline uint16_t
count_bank (uint16_t first, uint16_t count)
{
  return count - first < BL_AMIGA_COLOURS ? count - first : BL_AMIGA_COLOURS;
}

BL_NOINLINE uint16_t *
bl_aga_palette_write (uint16_t *instructions, uint16_t bplcon3, const uint16_t *words, uint16_t count)
{
  BlCopper *list = &(BlCopper){ instructions, 0 };

  for (uint16_t first = 0; first < count; first += BL_AMIGA_COLOURS)
    for (uint16_t is_low = 0; is_low < 2; is_low++)
      {
        bl_copper_move (list, BL_BPLCON3, bplcon3 | bl_aga_bank (first) | (is_low ? BL_AGA_LOW_BITS : 0));
        for (uint16_t i = 0; i < count_bank (first, count); i++)
          bl_copper_move (list, bl_aga_colour_register (i), words[(is_low ? count : 0) + first + i]);
      }
  bl_copper_move (list, BL_BPLCON3, bplcon3);
  return list->next;
}

/* Passes the move of BPLCON3, and returns the end of the colours after it. */
static inline uint16_t *
change_half (uint16_t *move, const uint16_t *words, uint16_t count)
{
  move += BL_COPPER_INSTRUCTION_WORDS;
  for (const uint16_t *end = words + count; words != end; move += BL_COPPER_INSTRUCTION_WORDS)
    move[1] = *words++;
  return move;
}

BL_NOINLINE void
bl_aga_palette_change (uint16_t *instructions, const uint16_t *words, uint16_t count)
{
  for (uint16_t first = 0; first < count; first += BL_AMIGA_COLOURS)
    {
      instructions = change_half (instructions, words + first, count_bank (first, count));
      instructions = change_half (instructions, words + count + first, count_bank (first, count));
    }
}

/* Returns the word of the instructions that has a colour's upper bits, or its lower bits. */
static uint16_t
find_word (uint16_t count, uint16_t number, bool is_low)
{
  uint16_t first = number - number % BL_AMIGA_COLOURS;
  uint16_t instruction =
      bl_aga_palette_instructions (first) + (is_low ? count_bank (first, count) + 1 : 0) + number - first;

  return BL_COPPER_INSTRUCTION_WORDS * instruction + 1;
}

BL_COLD uint16_t
bl_aga_palette_apply (uint16_t *instructions, uint16_t count, const BlCopperMove *move,
                      const BlCopperMove *end)
{
  uint16_t bplcon3 = instructions[1];

  for (; move != end; move++)
    {
      uint16_t number = (bplcon3 >> BL_AGA_BANK_SHIFT) * BL_AMIGA_COLOURS + (move->target - BL_COLOR00) / 2;

      if (move->target == BL_BPLCON3)
        {
          bplcon3 = move->value;
          continue;
        }
      instructions[find_word (count, number, true)] = move->value;
      instructions[find_word (count, number, bplcon3 & BL_AGA_LOW_BITS)] = move->value;
    }
  return bplcon3;
}

BL_COLD void
bl_aga_palette_read (const uint16_t *instructions, uint16_t count, uint16_t *words, uint16_t wanted)
{
  for (uint16_t i = 0; i < wanted && i < count; i++)
    {
      words[i] = instructions[find_word (count, i, false)];
      words[wanted + i] = instructions[find_word (count, i, true)];
    }
}
