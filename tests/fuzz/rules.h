/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The fuzz target for rules. */
#pragma once

#include "tests/fuzz/targets.h"

/* What parses must print, and parse again to the same clauses. The text is then put on an object, a type, a
 * tile and a level, and played wherever it passes the check. It is refused if it passes nowhere. */
gboolean bl_fuzz_rules (const BlFuzzTarget *target, GBytes *input, GError **error);
