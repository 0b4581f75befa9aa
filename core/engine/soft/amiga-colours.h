/* SPDX-License-Identifier: MIT-0 */
/* The chip model's colour registers, and the choice among playfields and sprites for each pixel. */
#pragma once

#include "core/engine/soft/amiga-bitplanes.h"
#include "core/engine/soft/amiga-sprites.h"

/* The copper cannot make more moves than this on a line. */
#define BL_MOST_LINE_MOVES (BL_LINE_CLOCKS / 4 + 1)

/* It starts as all 0. */
typedef struct
{
  BlColour registers[BL_AGA_COLOURS];

  /* For each value of the bitplanes, in the mode that `mode` stands for: */
  uint64_t mode;
  bool is_plain;                    /* each value is its own register, at full brightness */
  bool has_half_brite;              /* values from 32 on are darker */
  uint8_t numbers[BL_AGA_COLOURS];  /* its register */
  uint8_t in_front[BL_AGA_COLOURS]; /* how many pairs of sprites are in front of it */

  /* For this line: */
  BlColour *row;                  /* of the screen, or NULL */
  int shown;                      /* the pixels before this one are done */
  uint8_t pixels[BL_BEAM_PIXELS]; /* the bitplanes' values, and once they are shown their registers */
  int change_count;
  struct
  {
    int16_t x;
    uint8_t number;
  } changes[BL_MOST_LINE_MOVES]; /* of registers, inside the window */
} BlSoftColours;

void bl_soft_colours_start_line (BlSoftColours *colours, const BlChipBus *bus, BlColour *row);

/* Shows the line up to a pixel. */
void bl_soft_colours_show (BlSoftColours *colours, BlChipBus *bus, const BlSoftFetch *fetch,
                           BlSoftSprites *sprites, int until);

/* Carries out a write to a colour register, once the line is shown that far. */
void bl_soft_colours_write (BlSoftColours *colours, const BlChipBus *bus, const BlChipWrite *write);

/* Reports a register that the finished line shows in two colours. */
void bl_soft_colours_check_line (const BlSoftColours *colours, BlChipBus *bus);

BlColour bl_soft_colours_get_border (const BlSoftColours *colours, const BlChipBus *bus);
