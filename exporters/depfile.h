/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes the depfile that tells make and ninja what an export read. */
#pragma once

#include <glib.h>

/* Returns a rule that `targets` depend on `inputs`, both NULL-terminated. The last target is the depfile,
 * which make also remakes when another is missing. Fails for a name that a rule cannot hold. */
GBytes *bl_depfile_new (const char *const *targets, const char *const *inputs, GError **error);
