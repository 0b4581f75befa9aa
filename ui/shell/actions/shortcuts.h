/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The keys of a window's actions. */
#pragma once

#include "ui/shell/window.h"

typedef struct
{
  char *action;    /* detailed, as "win.save" or "win.tool::brush" */
  const char *key; /* as "<Control>s" */
} BlShortcut;

/* Takes `keys`, an array of BlShortcut in which each action's main key comes first. Call it only once. */
void bl_window_set_shortcuts (BlWindow *window, GArray *keys);
const GArray *bl_window_get_shortcuts (BlWindow *window);

/* Returns the keys of a detailed action as the user reads them, or NULL if it has none. */
char *bl_window_describe_keys (BlWindow *window, const char *action);
