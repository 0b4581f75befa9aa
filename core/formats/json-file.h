/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Parses a JSON file with json-glib, within limits. */
#pragma once

#include "core/base/task.h"

#include <json-glib/json-glib.h>

/* `number_lists` names members, and ends with NULL. Where such a member is an array of whole numbers without
 * signs, it becomes a string of CSV. As nodes they would take some hundred bytes each, before any limit was
 * checked. */
JsonParser *bl_json_load (const char *path, const char *const *number_lists, BlTask *task, GError **error);
