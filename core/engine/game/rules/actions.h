/* SPDX-License-Identifier: MIT-0 */
/* What a rule does at once. */
#pragma once

#include "core/engine/game/rules/operands.h"

/* Reads the operands of an instruction from BL_OP_ADD on, and does it. */
void bl_call_act (BlRuleCall *call, BlOp op);
