/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The quick way through the text of a layer. Its millions of fields have few different texts, so a format's
 * parser reads each once, and says what run of numbers it stood for. After that it is looked up. */
#pragma once

#include <glib.h>

/* The numbers need room for so many more than their limit. */
#define BL_RUN_SLACK 8

typedef struct
{
  guint16 *numbers;
  gsize count;
  gsize limit;
  guint8 context;      /* all else that a field's meaning depends on */
  gboolean are_single; /* each field is one number, and the context is 0 */
} BlRuns;

typedef struct BlFieldCache BlFieldCache;

/* For fields that each end with the separator. Free it with g_free(). */
BlFieldCache *bl_field_cache_new (char separator);

/* Starts on a text, which the next two functions then go through from its start to its end. */
void bl_field_cache_start (BlFieldCache *cache, const char *text, const char *end);

/* Adds runs for as long as the fields are known, and fit. Returns where it stopped. */
const char *bl_field_cache_take (BlFieldCache *cache, const char *field, BlRuns *runs);

/* Remembers, if it can, that the field at which that stopped has added the last `count` numbers. `end` is
 * past its separator. */
void bl_field_cache_learn (BlFieldCache *cache, const char *field, const char *end, const BlRuns *runs,
                           guint count);
