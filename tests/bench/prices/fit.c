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

/* A trial's longest frames are chosen again after so many rounds. Only they are timed in between. */
#define ROUNDS_A_CHOICE 10
#define CANDIDATES 6

typedef struct
{
  const BlWork *work;
  double last_end;
  double time;
} Candidate;

typedef struct
{
  const BlTrial *trial;
  Candidate candidates[CANDIDATES]; /* the longest first */
  double error;
} Sample;

/* Frames that take equally long are the same work again, and only the first is kept. */
static void
choose_candidates (Sample *sample, const BlPrice *prices)
{
  const BlTrial *trial = sample->trial;
  BlFrameTimeModel model = { trial->computer, prices, &trial->header };

  memset (sample->candidates, 0, sizeof sample->candidates);
  for (guint i = 0; i < trial->frames; i++)
    {
      Candidate next = { &trial->work[i], model.last_end };

      next.time = bl_estimate_frame_time (&model, next.work).time;
      for (Candidate *each = sample->candidates;
           each != sample->candidates + CANDIDATES && each->time != next.time; each++)
        if (next.time > each->time)
          {
            Candidate shorter = *each;

            *each = next;
            next = shorter;
          }
    }
}

double
bl_trial_compare (const BlTrial *trial, const BlPrice *prices)
{
  Sample sample = { trial };

  choose_candidates (&sample, prices);
  return sample.candidates[0].time / trial->reading;
}

static double
measure_error (const Sample *sample, const BlPrice *prices)
{
  double worst = 0;

  for (const Candidate *each = sample->candidates;
       each != sample->candidates + CANDIDATES && each->work != NULL; each++)
    {
      BlFrameTimeModel model = { sample->trial->computer, prices, &sample->trial->header, each->last_end };

      worst = fmax (worst, bl_estimate_frame_time (&model, each->work).time);
    }
  return pow (log (worst / sample->trial->reading), 2);
}

gboolean
bl_work_has (const BlWork *work, BlWorkKind kind)
{
  return work->counts[kind] != 0 || (kind >= BL_WORK_PLANE_STALL && kind <= BL_WORK_BLITTER_STALL);
}

static gboolean
has_work (const Sample *sample, BlWorkKind kind)
{
  for (int i = 0; i < CANDIDATES && sample->candidates[i].work != NULL; i++)
    if (bl_work_has (sample->candidates[i].work, kind))
      return TRUE;
  return FALSE;
}

/* Keeps the new price, and returns TRUE, if it makes the errors smaller. */
static gboolean
try_price (Sample *samples, guint count, BlPrice *prices, BlWorkKind kind, double price, double old)
{
  g_autofree double *errors = g_new (double, count);
  double before = prices[kind].price;
  double change = INERTIA * (pow (log (price / old), 2) - pow (log (before / old), 2));

  prices[kind].price = price;
  for (guint i = 0; i < count; i++)
    {
      errors[i] = has_work (&samples[i], kind) ? measure_error (&samples[i], prices) : samples[i].error;
      change += errors[i] - samples[i].error;
    }
  prices[kind].price = change < 0 ? price : before;
  for (guint i = 0; change < 0 && i < count; i++)
    samples[i].error = errors[i];
  return change < 0;
}

/* It changes one price at a time, by a step that grows while it helps and turns round when it does not. */
void
bl_fit_prices (const BlTrial *trials, guint count, BlPrice *prices)
{
  g_autofree Sample *samples = g_new (Sample, count);
  BlPrices old;
  double steps[BL_WORK_KINDS] = { 0 };

  memcpy (old, prices, sizeof old);
  for (int round = 0; round < ROUNDS; round++)
    {
      for (guint i = 0; round % ROUNDS_A_CHOICE == 0 && i < count; i++)
        {
          samples[i].trial = &trials[i];
          choose_candidates (&samples[i], prices);
          samples[i].error = measure_error (&samples[i], prices);
        }
      for (BlWorkKind kind = 0; kind < BL_WORK_KINDS; kind++)
        if (prices[kind].name != NULL)
          {
            double step = fabs (steps[kind]) < LEAST_STEP ? FIRST_STEP : steps[kind];
            double price = prices[kind].price * exp (step);

            steps[kind] =
                step * (try_price (samples, count, prices, kind, price, old[kind].price) ? 1.5 : -0.6);
          }
    }
}
