/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Blitloom's GError domain. */
#pragma once

#include <glib.h>

#define BL_ERROR (bl_error_quark ())

typedef enum
{
  BL_ERROR_DAMAGED,     /* the input is not what its format says */
  BL_ERROR_UNSUPPORTED, /* the input is valid, but Blitloom cannot use it */
  BL_ERROR_LIMIT,       /* the input is past one of Blitloom's limits */
  BL_ERROR_NOT_FOUND,
  BL_ERROR_SETTING,      /* a setting that the target does not have */
  BL_ERROR_DOES_NOT_FIT, /* the machine or its disk is too small for the level */
  BL_ERROR_NO_EMULATOR,
} BlError;

GQuark bl_error_quark (void);

/* Sets the error and returns FALSE, for `return bl_fail (…)`. */
gboolean bl_fail (GError **error, BlError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
