/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/bench/prices/fit.h"

#include <math.h>

#define ROUNDS 70

/* How much a price's distance from its old value weighs, against a trial's error. It settles prices that the
 * trials cannot tell apart. */
#define INERTIA 0.004

/* Steps are in the logarithm of a price. */
#define FIRST_STEP 0.04
#define LEAST_STEP 0.002

double
bl_trial_compare (const BlTrial *trial, const BlPrice *prices)
{
  BlFrameTimeModel model = { trial->computer, prices, &trial->header };
  double worst = 0;

  for (guint i = 0; i < trial->frames; i++)
    worst = fmax (worst, bl_estimate_frame_time (&model, &trial->work[i]).time);
  return worst / trial->reading;
}

static double
measure_error (const BlTrial *trials, guint count, const BlPrice *prices, const BlPrice *old)
{
  double sum = 0;

  for (guint i = 0; i < count; i++)
    sum += pow (log (bl_trial_compare (&trials[i], prices)), 2);
  for (int kind = 0; kind < BL_WORK_KINDS; kind++)
    if (old[kind].name != NULL)
      sum += INERTIA * pow (log (prices[kind].price / old[kind].price), 2);
  return sum;
}

/* It changes one price at a time, by a step that grows while it helps and turns round when it does not. */
void
bl_fit_prices (const BlTrial *trials, guint count, BlPrice *prices)
{
  BlPrices old;
  double steps[BL_WORK_KINDS] = { 0 };

  memcpy (old, prices, sizeof old);

  double best = measure_error (trials, count, prices, old);

  for (int i = 0; i < ROUNDS * BL_WORK_KINDS; i++)
    {
      BlPrice *row = &prices[i % BL_WORK_KINDS];
      double *step = &steps[i % BL_WORK_KINDS];
      double before = row->price;

      if (row->name == NULL)
        continue;
      if (fabs (*step) < LEAST_STEP)
        *step = FIRST_STEP;
      row->price *= exp (*step);

      double tried = measure_error (trials, count, prices, old);

      row->price = tried < best ? row->price : before;
      *step *= tried < best ? 1.5 : -0.6;
      best = fmin (best, tried);
    }
}
