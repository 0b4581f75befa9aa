/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A menu model as a plain list. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  char *label;
  char *action;        /* detailed, as "win.tool::brush", or NULL */
  GMenuModel *submenu; /* or NULL */
} BlMenuItem;

/* Lists a BlMenuItem for each item of the menu's sections. With `is_deep`, a submenu's items follow its own.
 */
GPtrArray *bl_menu_list_items (GMenuModel *menu, gboolean is_deep);

/* Returns the label without the underscore of its mnemonic. */
char *bl_menu_label_dup_plain (const char *label);
