/* SPDX-License-Identifier: MIT-0 */
#include "core/engine/base/tally.h"

BlTally *
bl_tally (void)
{
  static _Thread_local BlTally tally;

  return &tally;
}
