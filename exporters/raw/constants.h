/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sizes, offsets and names of an export, and the include files that hold them. */
#pragma once

#include "exporters/output.h"

typedef GArray BlConstants;

BlConstants *bl_constants_new (void);

/* Names are made into identifiers when they are written. */
void bl_constants_add (BlConstants *constants, gint64 value, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Adds a constant whose name has the user's text in it. If that gives the same identifier as another, this
 * one gets a number after it. */
void bl_constants_add_named (BlConstants *constants, gint64 value, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* `declarations` are lines for the C header alone. */
void bl_constants_write (BlConstants *constants, const char *prefix, const char *declarations,
                         BlOutput *output);

/* Returns an identifier in lower case, with nothing but letters, digits and single underscores between them.
 */
char *bl_identifier (const char *prefix, const char *text);
