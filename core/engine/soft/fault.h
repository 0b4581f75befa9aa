/* SPDX-License-Identifier: MIT-0 */
/* What the models catch the engine doing that real hardware would not forgive. An emulator often would. */
#pragma once

typedef enum
{
  BL_FAULT_NONE,
  BL_FAULT_EMPTY_BLIT,
  BL_FAULT_WRONG_WINDOW,
  BL_FAULT_WRONG_FETCH,
  BL_FAULT_UNALIGNED_FETCH,
  BL_FAULT_UNKNOWN_MODE,
  BL_FAULT_LATE_POINTER,
  BL_FAULT_LATE_SCROLL,
  BL_FAULT_LATE_MODULO,
  BL_FAULT_LATE_MODE,
  BL_FAULT_LATE_COLOUR,
  BL_FAULT_LATE_SPRITE,
  BL_FAULT_LATE_MOVE,
  BL_FAULT_LATE_WAIT,
  BL_FAULT_WAIT_IN_DOUBT,
  BL_FAULT_ENDLESS_LIST,
  BL_FAULT_STRAY_BANK,
  BL_FAULT_STRAY_SPRITE,
  BL_FAULT_SPRITE_WITHOUT_SLOTS,
  BL_FAULT_SPRITE_RESTARTED,
  BL_FAULT_WRITE_PAST_END,
  BL_FAULT_UNALIGNED_BAR,
  BL_FAULT_DISPLAY_PAST_END,
} BlFault;

/* Says what each means. It is for programmers, since a fault is a bug in the engine or the bake. */
const char *bl_fault_describe (BlFault fault);
