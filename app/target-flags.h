/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A flag for each of the targets' own options. */
#pragma once

#include "core/model/project/properties.h"

/* The flags that the user gives go to `values`, which must outlive the context. */
void bl_target_flags_add (GOptionContext *context, BlProperties **values);
