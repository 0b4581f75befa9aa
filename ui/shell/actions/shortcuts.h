/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The keys of a window's actions. */
#pragma once

#include "ui/shell/window.h"

typedef struct
{
  char *action;    /* detailed, as "win.save" or "win.tool::brush" */
  const char *key; /* as "<Control>s" */
} BlShortcut;

/* Every key of the tables of actions, tools and overlays, as BlShortcut. An action's main key comes first. */
GArray *bl_actions_list_keys (void);

void bl_keys_install (BlWindow *window);
