/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The status line's button that counts the mistakes in the project's rules, and lists them. A click on one
 * goes there. It hides while there are none. */
#pragma once

#include "ui/shell/window.h"

GtkWidget *bl_mistake_button_new (BlWindow *window);
