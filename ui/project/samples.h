/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sample projects, which are built into the program. */
#pragma once

#include "ui/shell/window.h"

typedef struct
{
  const char *id;
  const char *title; /* both marked with N_() */
  const char *description;
  BlPoint corner; /* of the part of its first level that stands for it */
} BlSample;

/* One without an id ends them. */
extern const BlSample bl_samples[];

GdkPaintable *bl_sample_draw (const BlSample *sample, int width, int height, int scale);

/* Save will ask for a place of the user's own. */
void bl_window_open_sample (BlWindow *window, const char *id);
