/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the signals of a level that nobody hears, such as that of a switch whose door has been deleted. */
#pragma once

#include "core/base/task.h"
#include "core/model/game/rules/rule-owner.h"

typedef struct BlSignalCheck BlSignalCheck;

BlSignalCheck *bl_signal_check_new (void);
void bl_signal_check_free (BlSignalCheck *check);

/* Takes any clause that can run in the level. It must outlast the check. */
void bl_signal_check_add (BlSignalCheck *check, const BlRuleOwner *owner, const BlClause *clause);

/* Warns once for each signal. A kit's game can hear all that are sent. */
void bl_signal_check_warn (const BlSignalCheck *check, gboolean is_kit, BlTask *task);

/* Has the next warning or error lead to the owner, if that is an object. */
void bl_task_point_at_owner (BlTask *task, const BlRuleOwner *owner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BlSignalCheck, bl_signal_check_free)
