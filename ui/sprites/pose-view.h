/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A small picture of an actor, on a grey ground, as large as whole pixels allow. */
#pragma once

#include "core/model/game/object-pose.h"

#include <gtk/gtk.h>

GtkWidget *bl_pose_view_new (int side);

/* `pose` may be NULL. The zoom is chosen so that a pose of `longest_side` pixels would fit too, which keeps
 * an animation's frames at one zoom. It may be 0. */
void bl_pose_view_show (GtkWidget *view, const BlPose *pose, const BlPalette *palette, int longest_side);

/* Paints 0xAARRGGBB pixels at the origin, without blurring them. */
void bl_paint_pixels (cairo_t *cr, guint32 *pixels, int width, int height, double zoom);
