/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The palette entries that are selected: the current one, and those up to the other end of a range. */
#pragma once

#include "ui/shell/window.h"

typedef struct
{
  int entry;
  int other_end;
  int first; /* the lower of `entry` and `other_end` */
  int last;
} BlEntries;

/* All members are 0 if the palette is empty. */
BlEntries bl_current_entries (BlEditorState *state);
void bl_choose_entries (BlEditorState *state, int entry, int other_end);

/* Moves an entry as one undo step and selects it, or tells the user why it cannot be moved. */
void bl_window_move_entry (BlWindow *window, int from, int to);
