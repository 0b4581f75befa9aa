/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A window's contents: the menus, the start page, the canvas with its bars, the docks and the status line. */
#pragma once

#include "ui/shell/window.h"

GtkWidget *bl_workspace_new (BlWindow *window);
