/* SPDX-License-Identifier: MIT-0 */
/* The strip below the view, with one row of text. Its first lines are empty, which gives the Amiga's copper
 * time to change the display. */
#pragma once

#include "core/engine/pack/pack-text.h"

#define BL_STATUS_HEIGHT 16
#define BL_STATUS_GLYPH_Y 4
#define BL_STATUS_MARGIN 1 /* the cells at each end that stay blank */
#define BL_STATUS_MAX_LIVES 99
#define BL_STATUS_MAX_PICKUPS 999

typedef struct
{
  uint16_t version; /* changes whenever the cells do */
  uint16_t columns; /* the cells past these are blank */
  uint16_t field_count;
  BlFar fields;
  int16_t values[BL_MAX_STATUS_FIELDS]; /* that the fields show */
  uint8_t cells[BL_TEXT_COLUMNS];
} BlStatusBar;

static inline bool
bl_has_status_bar (const BlPackHeader *header)
{
  return header->view_height < header->screen_height;
}

/* A display redraws the bar only if this has changed it. */
static inline void
bl_status_bar_set_cell (BlStatusBar *bar, uint16_t cell, uint8_t glyph)
{
  if (bar->cells[cell] == glyph)
    return;
  bar->cells[cell] = glyph;
  bar->version++;
  if (cell >= bar->columns)
    bar->columns = cell + 1;
}

/* Writes all the cells from a page and from the bar's fields. */
void bl_status_bar_write (BlStatusBar *bar, BlFar page, const int16_t *counters);

/* Any pack will do: one without a status bar leaves it empty. */
void bl_status_bar_start (BlStatusBar *bar, const BlPack *pack, const int16_t *counters);

/* Call this after a counter has changed. It costs little if the bar does not show that one. */
void bl_status_bar_update (BlStatusBar *bar, const int16_t *counters);
