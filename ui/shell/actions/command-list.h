/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every item of a window's menus, to be found by the words of its name and of its menus. */
#pragma once

#include "ui/shell/window.h"

typedef struct
{
  char *name;
  char *path;   /* as "Layer ▸ Playfield" */
  char *keys;   /* or NULL */
  char *action; /* as "win.tool" */
  GVariant *target;
  gboolean is_enabled;
  gboolean is_checked;
} BlCommand;

/* Returns a BlCommand for each item, as it is now. */
GPtrArray *bl_commands_list (BlWindow *window, GMenuModel *menus);

/* Returns those that have all of the query's words, whatever their case and accents, with the best first. The
 * array does not own them. */
GPtrArray *bl_commands_find (const GPtrArray *commands, const char *query);
