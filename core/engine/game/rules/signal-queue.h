/* SPDX-License-Identifier: MIT-0 */
/* The signals that rules and a kit's game have sent, until they are delivered. */
#pragma once

#include "core/engine/game/rules/rule-state.h"

/* A signal that is on its way already is not sent twice. Returns it, or NULL if there is no room. */
static inline BlSignal *
bl_rules_queue_signal (BlRuleState *state, uint32_t receiver, uint16_t number)
{
  BlSignal *signal = state->signals;

  for (; signal != state->signals + state->signal_count; signal++)
    if (signal->signal == number && signal->receiver == receiver)
      return signal;
  if (state->signal_count == BL_MAX_SIGNALS)
    return NULL;
  *signal = (BlSignal){ receiver, number };
  state->signal_count++;
  return signal;
}
