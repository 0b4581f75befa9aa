/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws objects on the canvas. Positions are in level pixels. */
#pragma once

#include "core/canvas/actor-picture.h"
#include "ui/canvas/overlays/drawing.h"

/* Draws the actors among `geometries`, an array of BlObjectGeometry. `colours` may be NULL. */
void bl_draw_actors (GtkSnapshot *snapshot, const BlViewport *viewport, const GArray *geometries,
                     const BlProject *project, const BlLevel *level, const BlActorColours *colours);

/* Draws a region, a path or a point with its name. For an actor, it draws the line that the actor patrols. */
void bl_draw_object (GtkSnapshot *snapshot, const BlViewport *viewport, const BlObjectGeometry *geometry,
                     gboolean is_selected);

/* `points` are BlPoint records. */
void bl_draw_line (GtkSnapshot *snapshot, const BlViewport *viewport, const GArray *points,
                   const GdkRGBA *colour);
void bl_draw_handle (GtkSnapshot *snapshot, const BlViewport *viewport, BlPoint pixel, gboolean is_small);

typedef struct
{
  BlRect from;
  BlRect to;
  gboolean is_bright;
} BlArrow;

/* Draws each from the edge of one box to the edge of the other. */
void bl_draw_arrows (GtkSnapshot *snapshot, const BlViewport *viewport, const BlArrow *arrows, guint count);
