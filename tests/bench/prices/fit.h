/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the prices with which the budget's estimates come nearest to what the emulators reported. */
#pragma once

#include "exporters/budget/frame-time.h"

#define BL_TRIAL_FRAMES 160

/* One level, played on one computer. */
typedef struct
{
  char name[64];
  const BlComputer *computer;
  BlPackHeader header;
  int reading; /* the player's report of its worst frame */
  guint frames;
  BlWork work[BL_TRIAL_FRAMES];
} BlTrial;

/* Returns whether the kind's price bears on the frame's time. */
gboolean bl_work_has (const BlWork *work, BlWorkKind kind);

/* Returns the estimate of the worst frame, as a fraction of the reading. */
double bl_trial_compare (const BlTrial *trial, const BlPrice *prices);

/* Changes `prices`, which start as the old ones. A price that no trial tells anything about stays. */
void bl_fit_prices (const BlTrial *trials, guint count, BlPrice *prices);
