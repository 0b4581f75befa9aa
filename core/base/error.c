/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/error.h"

GQuark
bl_error_quark (void)
{
  return g_quark_from_static_string ("bl-error");
}

gboolean
bl_fail (GError **error, BlError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (BL_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}
