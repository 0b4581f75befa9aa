/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A window's actions, "win.NAME". Each group of them is a file, and a row of the table in actions.c; each
 * action also belongs in data/ui/menus.ui. Whether one is enabled, and its state, follow the editor state. */
#pragma once

#include "ui/shell/window.h"

#define BL_MAX_ACTION_KEYS 3

typedef struct
{
  const char *name;                     /* NULL ends a group */
  const char *keys[BL_MAX_ACTION_KEYS]; /* menus show the first */

  /* An action sets exactly one of these three. */
  void (*activate) (BlWindow *window);
  void (*activate_with) (BlWindow *window, GVariant *parameter);
  const char *option; /* the action is a switch for this option of the editor state */

  const char *parameter_type;
  GVariant *(*get_state) (BlWindow *window); /* for a switch or a radio group */
  gboolean (*is_enabled) (BlWindow *window); /* NULL for always */
  gboolean works_when_blank;
} BlAction;

void bl_actions_install (BlWindow *window);
