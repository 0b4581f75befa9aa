/* SPDX-License-Identifier: MIT-0 */
/* The game says these, and the test has a rule say them too. A line has 36 letters. */
#pragma once

static const char *const messages[] = {
  "Grüße, Señor! ‘It’s’ 12°C — ☃",
  "Thirty-six letters fill this line up and thirty-seven do not fit in this line.",
  "  Indented\n\nSpaces   stay   within   a   line,  but go at its end\n   and start.\n",
  "Donaudampfschifffahrtsgesellschaftskapitänsmütze is cut.\fA second page\nof two lines",
  "1\n2\n3\n4\n5\n6",
};
