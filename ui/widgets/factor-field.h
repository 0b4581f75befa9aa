/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A field for a factor of parallax. */
#pragma once

#include <gtk/gtk.h>

#define BL_FACTOR_STEP 0.05

GtkSpinButton *bl_factor_field_new (double factor, gboolean can_be_negative);

/* Takes in what has been typed. Returns `old` if the field still shows it, since that may have more digits.
 */
double bl_factor_field_read (GtkSpinButton *field, double old);

/* Returns the factor with only the digits that the field shows. */
double bl_factor_round (double factor);
