/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The target for the browser, for callers that choose its machine. */
#pragma once

#include "exporters/targets.h"

/* Returns new values of the target's options, with which it looks like that machine. */
BlProperties *bl_web_options_for_machine (BlMachine machine);
