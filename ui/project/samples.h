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

/* The table ends with a row whose id is NULL. */
extern const BlSample bl_samples[];

GdkPaintable *bl_sample_draw (const BlSample *sample, int width, int height, int scale);

/* Opens a copy of the sample, so Save will ask where to put it. */
void bl_window_open_sample (BlWindow *window, const char *id);
