/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A target's own settings. The command line's flags and the editor's controls are made from these tables. */
#pragma once

#include "core/model/project/properties.h"

typedef struct
{
  const char *value;
  const char *label; /* marked with N_() */
  /* The defaults that this choice gives other options, as pairs of a name and a value, then NULL. May be
   * NULL. */
  const char *const *implies;
} BlChoice;

typedef struct
{
  const char *name;  /* of its flag, and in a profile */
  const char *label; /* these two are marked with N_() */
  const char *explanation;
  const BlChoice
      *choices; /* the first is the default, and an empty one ends them; NULL for a number or a word */
  const char *fallback; /* the default of a number or a word */
  int least;
  int most;           /* 0 for a word, which must be a valid identifier */
  gboolean is_switch; /* its flag takes no value, and stands for its choice "yes" */
  gboolean is_list;   /* its word is names with commas between them, which the target checks */
} BlOption;

/* Every target that has a player takes this one. */
extern const BlOption bl_test_keys_option;

/* In the functions below, `options` is a NULL-terminated table or NULL, and `values` are what the user gave.
 */

const BlOption *bl_options_find (const BlOption *const *options, const char *name);

/* Fails for a name that is no option's, and for a value that its option does not take. */
gboolean bl_options_check (const BlOption *const *options, const BlProperties *values, GError **error);

/* Returns the value in force: the one given, or else one that a choice implies, or else the default. */
const char *bl_option_get (const BlOption *const *options, const BlProperties *values,
                           const BlOption *option);

/* Returns that value as a number, or as the index of a choice. The values must have passed
 * bl_options_check(). */
int bl_option_get_number (const BlOption *const *options, const BlProperties *values, const BlOption *option);

/* Returns the values that the option takes, such as "rows|columns" or "0-255". */
char *bl_option_describe (const BlOption *option);
