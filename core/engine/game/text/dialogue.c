/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/game/text/dialogue.h"

#include "core/engine/base/inlining.h"
#include "core/engine/game/text/text-page.h"

static void
turn_page (BlDialogue *dialogue, const int16_t *counters)
{
  dialogue->page++;
  dialogue->shown = 0;
  dialogue->next_page =
      bl_text_write_page (dialogue->cells, sizeof dialogue->cells, dialogue->next_page, counters);
}

/* It stops before a letter or at the end, so the step with the last letter finishes the page. */
static void
show_letters (BlDialogue *dialogue)
{
  const uint8_t *cell = dialogue->cells + dialogue->shown;
  const uint8_t *end = dialogue->cells + sizeof dialogue->cells;
  int16_t letters = BL_LETTERS_A_STEP;

  while (cell != end && (*cell == BL_GLYPH_BLANK || letters-- > 0))
    cell++;
  BL_TALLY (TEXT_CELL, cell - dialogue->cells - dialogue->shown);
  dialogue->shown = cell - dialogue->cells;
}

BL_COLD void
bl_dialogue_step (BlDialogue *dialogue, const BlPack *pack, const int16_t *counters, BlKeys pressed)
{
  bool turns = (pressed & BL_KEY_FIRE) && dialogue->shown == sizeof dialogue->cells;

  if (dialogue->phase == BL_DIALOGUE_OPENING)
    {
      BlFar message =
          pack->grids
          + bl_far_read32 (pack->grids + bl_pack_text (pack)->messages + (size_t) dialogue->message * 4);

      dialogue->phase = BL_DIALOGUE_OPEN;
      dialogue->opening = (dialogue->opening + 1) | 0x8000;
      dialogue->page = 0;
      dialogue->rows = bl_far_read16 (message);
      dialogue->next_page = message + sizeof (uint16_t);
      turns = true;
    }
  else if ((turns && dialogue->next_page == 0)
           || ((pressed & BL_KEY_PAUSE) && dialogue->message == BL_PAUSE_MESSAGE))
    {
      dialogue->phase = BL_DIALOGUE_CLOSED;
      return;
    }
  if (turns)
    turn_page (dialogue, counters);
  show_letters (dialogue);
}
