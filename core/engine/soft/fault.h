/* SPDX-License-Identifier: MIT-0 */
/* What the models catch the engine doing that real hardware would not forgive. An emulator often would. */
#pragma once

typedef enum
{
  BL_FAULT_NONE,
  BL_FAULT_EMPTY_BLIT,       /* the blitter takes a size of 0 to mean its largest */
  BL_FAULT_WRONG_WINDOW,     /* the copper list's display window is not the size of the screen */
  BL_FAULT_WRITE_PAST_END,   /* a 386 would fault, or another part of its memory would be overwritten */
  BL_FAULT_UNALIGNED_BAR,    /* the player fills the status bar only from a multiple of 16 pixels */
  BL_FAULT_DISPLAY_PAST_END, /* what a VGA shows past the end of video memory depends on its make */
} BlFault;
