/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small pictures of pieces. */
#pragma once

#include "core/model/project/project.h"

#include <gtk/gtk.h>

/* Returns a square image of the piece with its actors, on the backdrop of the level that it came from. */
GtkWidget *bl_prefab_thumbnail_new (const BlProject *art, const BlLevel *piece, int side);
