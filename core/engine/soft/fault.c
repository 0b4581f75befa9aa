/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/soft/fault.h"

static const char *const descriptions[] = {
  [BL_FAULT_NONE] = "no fault",
  [BL_FAULT_EMPTY_BLIT] = "a blit has a size of 0, which the blitter takes to mean its largest",
  [BL_FAULT_WRONG_WINDOW] = "the copper list's display window is not the size of the screen",
  [BL_FAULT_WRONG_FETCH] = "DDFSTRT or DDFSTOP is outside the hardware's limits",
  [BL_FAULT_UNALIGNED_FETCH] = "a bitplane or a sprite is not aligned for its wide fetch",
  [BL_FAULT_UNKNOWN_MODE] = "the copper list uses something that the model does not have",
  [BL_FAULT_LATE_POINTER] = "a bitplane pointer is written during the line's fetch",
  [BL_FAULT_LATE_SCROLL] = "BPLCON1 changes while the line still needs it",
  [BL_FAULT_LATE_MODULO] = "a modulo changes just as it is added",
  [BL_FAULT_LATE_MODE] = "the display mode or the fetch changes while the line needs it",
  [BL_FAULT_LATE_COLOUR] = "a colour changes between two pixels of a line that show it",
  [BL_FAULT_LATE_SPRITE] =
      "a sprite's register changes just as its DMA needs it, or too soon after the beam has passed it",
  [BL_FAULT_LATE_MOVE] = "a move is held up for a whole line by a fetch that takes every slot",
  [BL_FAULT_LATE_WAIT] = "the copper waits for a line that has gone by",
  [BL_FAULT_WAIT_IN_DOUBT] =
      "a wait or a skip has one outcome after a long NTSC line, and another after a short one",
  [BL_FAULT_ENDLESS_LIST] = "the copper list has not ended when the frame or chip memory does",
  [BL_FAULT_STRAY_BANK] = "the next frame's first colours would go to the bank that this one ends with",
  [BL_FAULT_STRAY_SPRITE] = "a sprite uses a pointer or a register that is left from the frame before",
  [BL_FAULT_SPRITE_WITHOUT_SLOTS] = "a sprite needs DMA slots that the bitplanes' fetch takes",
  [BL_FAULT_SPRITE_RESTARTED] = "a sprite starts again before its last pixel",
  [BL_FAULT_WRITE_PAST_END] =
      "a write passes the end of a buffer, where a 386 would fault or overwrite something",
  [BL_FAULT_UNALIGNED_BAR] = "the status bar is filled from a place that is no multiple of 16 pixels",
  [BL_FAULT_DISPLAY_PAST_END] =
      "the display passes the end of video memory, where each make of VGA shows something else",
};

const char *
bl_fault_describe (BlFault fault)
{
  return descriptions[fault];
}
