/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Some names of properties meant nothing in format version 1, and now mean something in play. Where a
 * project or a map used them for its own data, these functions make them inert. */
#pragma once

#include "core/model/project/project.h"

void bl_object_keep_properties_plain (BlObject *object);
void bl_project_keep_properties_plain (BlProject *project);
