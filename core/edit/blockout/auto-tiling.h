/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps auto layers up to date, whatever an edit was. A document calls this after each of its edits. */
#pragma once

#include "core/model/project/project.h"

/* `project` is the address of a reference to what an edit has made of `before`, whose auto layers were up to
 * date. The cells of an auto layer that the edit changed count as painted by hand from now on, and the rules
 * are run again near each change. Nothing is copied that does not change. */
void bl_project_update_auto_layers (BlProject **project, const BlProject *before);
