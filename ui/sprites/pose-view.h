/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A small picture of an actor, on a grey ground, as large as whole pixels allow. */
#pragma once

#include "core/model/game/actor.h"

#include <gtk/gtk.h>

GtkWidget *bl_pose_view_new (int side);

/* `pose` may be NULL. `room` is the side, in its pixels, of the largest pose that should fit at the same
 * size; or 0. */
void bl_pose_view_show (GtkWidget *view, const BlPose *pose, const BlPalette *palette, int room);

/* Paints 0xAARRGGBB pixels at the origin, without blurring them. */
void bl_paint_pixels (cairo_t *cr, guint32 *pixels, int width, int height, double zoom);
