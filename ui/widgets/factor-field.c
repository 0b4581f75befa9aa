/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/factor-field.h"

#include "core/base/size-limits.h"

#include <math.h>

#define DIGITS 3
#define STEPS 1000

GtkSpinButton *
bl_factor_field_new (double factor, gboolean can_be_negative)
{
  GtkSpinButton *field = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (
      can_be_negative ? -BL_MAX_PARALLAX : 0, BL_MAX_PARALLAX, BL_FACTOR_STEP));

  gtk_spin_button_set_digits (field, DIGITS);
  gtk_spin_button_set_increments (field, BL_FACTOR_STEP, 1);
  gtk_spin_button_set_value (field, factor);
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (field)), "activates-default", TRUE, NULL);
  return field;
}

double
bl_factor_round (double factor)
{
  /* Adding 0 turns -0 into 0. */
  return round (factor * STEPS) / STEPS + 0.0;
}

double
bl_factor_field_read (GtkSpinButton *field, double old)
{
  gtk_spin_button_update (field);

  double typed = bl_factor_round (gtk_spin_button_get_value (field));

  return fabs (typed - old) * STEPS < 0.6 ? old : typed;
}
