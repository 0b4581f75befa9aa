/* SPDX-License-Identifier: MIT-0 */
/* A message in a box, page by page. The rest of the game stands still while one is open.
 *
 * The box appears in the step after the one that opens it, and its letters a few at a time. So the work of
 * drawing it comes in place of a frame's usual work, and never on top of it. */
#pragma once

#include "core/engine/game/keys.h"
#include "core/engine/pack/pack-text.h"

#define BL_LETTERS_A_STEP 4

typedef enum
{
  BL_DIALOGUE_CLOSED,
  BL_DIALOGUE_OPENING,
  BL_DIALOGUE_OPEN,
} BlDialoguePhase;

typedef struct
{
  uint16_t phase; /* BlDialoguePhase */
  uint16_t message;
  uint16_t page;    /* from 1 */
  uint16_t shown;   /* how many of the cells have appeared */
  uint16_t rows;    /* the same for all pages */
  uint16_t opening; /* tells one box from the next, for the displays; never 0 while one is shown */
  BlFar next_page;  /* or 0 */
  uint8_t cells[BL_MAX_BOX_ROWS * BL_TEXT_COLUMNS];

  /* The world sets these. They follow the screen, so they are no part of the game's state. */
  bool is_shown;
  bool is_at_top;
} BlDialogue;

static inline void
bl_dialogue_start (BlDialogue *dialogue)
{
  dialogue->phase = BL_DIALOGUE_CLOSED;
  dialogue->opening = 0;
  dialogue->is_shown = false;
}

static inline bool
bl_dialogue_is_open (const BlDialogue *dialogue)
{
  return dialogue->phase != BL_DIALOGUE_CLOSED;
}

static inline bool
bl_dialogue_is_shown (const BlDialogue *dialogue)
{
  return dialogue->is_shown;
}

/* `message` is a number from bl_text_bake_add(). Returns false, and does nothing, if a box is open. */
static inline bool
bl_dialogue_open (BlDialogue *dialogue, uint16_t message)
{
  if (bl_dialogue_is_open (dialogue))
    return false;
  dialogue->phase = BL_DIALOGUE_OPENING;
  dialogue->message = message;
  return true;
}

/* Takes a step of an open box. Fire turns the page once all of it has appeared, so that a press that was
 * meant for the game skips nothing. */
void bl_dialogue_step (BlDialogue *dialogue, const BlPack *pack, const int16_t *counters, BlKeys pressed);
