/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A list of typed, named values in the order that they were set. NULL is the empty list. */
#pragma once

#include "core/base/shared.h"

typedef enum
{
  BL_PROPERTY_STRING,
  BL_PROPERTY_INT,
  BL_PROPERTY_FLOAT,
  BL_PROPERTY_BOOL,
  BL_PROPERTY_COLOUR,
  BL_PROPERTY_FILE,
  BL_PROPERTY_OBJECT,
} BlPropertyType;

typedef struct
{
  char *name;
  BlPropertyType type;
  char *value; /* as text in the C locale; a boolean is "true" or "false" */
  /* It is only data, though its name means something in play: it is from a project that is older than that
   * meaning. Setting the property ends this. */
  gboolean is_inert;
  /* It counts in play, but is none of the user's data: it was added to keep an older project playing as it
   * did. Setting the property ends this too. */
  gboolean is_implied;
} BlProperty;

typedef struct BlProperties BlProperties;

guint bl_properties_count (const BlProperties *properties);
const BlProperty *bl_properties_get (const BlProperties *properties, guint index);
const BlProperty *bl_properties_find (const BlProperties *properties, const char *name);
void bl_properties_set (BlProperties **properties, const char *name, BlPropertyType type, const char *value);
void bl_properties_remove (BlProperties **properties, const char *name);

/* Changes only the value, so that an inert property stays so. */
void bl_properties_set_value (BlProperties **properties, guint index, const char *value);

/* Returns NULL for an inert property too. */
const BlProperty *bl_properties_find_active (const BlProperties *properties, const char *name);

/* These do nothing if there is no property of that name. */
void bl_properties_make_inert (BlProperties **properties, const char *name);
void bl_properties_make_implied (BlProperties **properties, const char *name);

/* Adds an implied property, unless there is one of that name already, or the list is full. */
void bl_properties_imply (BlProperties **properties, const char *name, BlPropertyType type,
                          const char *value);

/* Returns a new reference, which may be NULL. */
BlProperties *bl_properties_without_implied (const BlProperties *properties);

/* Returns FALSE unless the value is a number, or a boolean, which gives 0 or 1. */
gboolean bl_property_to_number (const BlProperty *property, double *number);

/* Whether the property has that value, in any letter case. */
gboolean bl_properties_has_value (const BlProperties *properties, const char *name, const char *value);

/* Sets the property unless there is one of that name already, or the list is full. */
void bl_properties_set_default (BlProperties **properties, const char *name, BlPropertyType type,
                                const char *value);

/* Returns the value that a user's text stands for, or NULL if it is not of that type. A colour is #rrggbb or
 * #aarrggbb. */
char *bl_property_parse (BlPropertyType type, const char *text);

/* Returns the value that a new property of that type starts with. */
const char *bl_property_first_value (BlPropertyType type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlProperties, bl_shared_unref)
