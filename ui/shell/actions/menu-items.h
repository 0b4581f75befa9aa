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

/* The BlMenuItem of all its sections, and if `is_deep` those of its submenus, each after its own item. */
GPtrArray *bl_menu_list_items (GMenuModel *menu, gboolean is_deep);
